#include "solve/replay/dodges.h"

#include "check/search/maneuver.h"
#include "solve/engine/sites.h"
#include "world/abilities/ability_rules.h"

namespace diorama::solver {

Input Dodge::inputAt(int tick, const World& world, Vec3 ahead) const {
    Input input = direction == Vec3{} ? Input{} : direction ? pushing(world, *direction) : homingOn(world, ahead);
    // The first tick leaves room to let go of the jump before, and a dash needs it to get going.
    if (jumps && tick >= (world.leader().body.footing && !ability ? 0 : 1) && tick + 1 < ticks) {
        input.held.add(Action::Jump);
    }
    if (ability) {
        input.held.add(ability->second);
    }
    return input;
}

std::vector<Dodge> dodgesFor(const World& world, bool triesEveryJump) {
    const bool isStanding = world.leader().body.footing.has_value();
    std::vector<Dodge> dodges{{}, {.direction = Vec3{}, .ticks = isStanding ? 30 : 8}};
    if (isStanding) {
        dodges.insert(dodges.end(), {{.ticks = 4}, {.jumps = true}});
    }
    for (int number = 0; number < 8 && isStanding; ++number) {
        dodges.push_back({directionOf(45.0 * number)});
        if (triesEveryJump) {
            dodges.push_back({.direction = directionOf(45.0 * number), .ticks = 30, .jumps = true});
        }
    }
    for (const AbilityRules& rules : allAbilities()) {
        const AbilityTraits& traits = rules.traits;
        const auto member = memberWith(world, nameOf(rules.ability));
        if (!member || !world.progress.vehicle.empty() || !(traits.charges || traits.goesUnder || traits.hovers) ||
            !(isStanding || world.isUsing(rules.ability))) {
            continue;
        }
        dodges.push_back({.ability = member});
        if (traits.charges && isStanding) {
            dodges.insert(dodges.end(), {{.ticks = 4, .ability = member}, {.jumps = true, .ability = member}});
        }
        for (int number = 0; number < 8 && traits.goesUnder; ++number) {
            dodges.push_back({.direction = directionOf(45.0 * number), .ability = member});
        }
    }
    return dodges;
}

} // namespace diorama::solver
