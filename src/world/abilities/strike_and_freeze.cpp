#include "world/abilities/ability_rules.h"
#include "world/abilities/blows.h"

namespace diorama {
namespace {

/// The blow lands on the first of these ticks, and the leader is rooted until the second.
constexpr int blowTick = 4;
constexpr int swingTicks = 16;

bool swing(World& world, Stride& stride, double reach, Effect::Kind effect) {
    stride = {.fullSpeed = stride.fullSpeed};
    if (world.ability->ticks == blowTick) {
        const Entity& leader = world.leader();
        world.show(effect, leader.body.capsule.centre() + directionOf(leader.heading) * 1.2);
        swingAt(world, reach, *rulesOf(world.ability->ability).blow);
    } else if (world.ability->ticks >= swingTicks) {
        endAbility(world);
    }
    return false;
}

} // namespace

AbilityRules strikeAbility() {
    return {.ability = Ability::Strike,
            .blow = Blow::Strike,
            .step = [](World& world, const Controls&,
                       Stride& stride) { return swing(world, stride, 1.5, Effect::Kind::Sparks); },
            .mime = [](double, double lunge) { return Mime{34 * lunge}; }};
}

AbilityRules freezeAbility() {
    return {.ability = Ability::Freeze,
            .blow = Blow::Freeze,
            .step = [](World& world, const Controls&,
                       Stride& stride) { return swing(world, stride, 2, Effect::Kind::Frost); },
            .mime = [](double, double lunge) { return Mime{-10 * lunge, 0.16 * lunge}; }};
}

} // namespace diorama
