#include "world/abilities/abilities.h"

#include "world/abilities/ability_rules.h"
#include "world/motion.h"
#include "world/party/trail.h"

/// Declares and calls the function that makes an ability's rules, so that only the list below names it.
#define DIORAMA_ABILITY(make)                                                                                          \
    [] {                                                                                                               \
        extern AbilityRules make();                                                                                    \
        return make();                                                                                                 \
    }()

namespace diorama {

std::span<const AbilityRules> allAbilities() {
    static const std::array<AbilityRules, namesOf(Ability{}).size()> abilities{
        // clang-format off
        DIORAMA_ABILITY(throwAbility),
        DIORAMA_ABILITY(strikeAbility),
        DIORAMA_ABILITY(freezeAbility),
        DIORAMA_ABILITY(dashAbility),
        DIORAMA_ABILITY(digAbility),
        DIORAMA_ABILITY(flyAbility),
        // clang-format on
    };
    return abilities;
}

namespace {

void tryToStart(World& world, const Controls& controls) {
    const Entity& leader = world.leader();
    const auto character = world.game->characters.find(leader.character);
    const bool isOccupied = world.ability && !world.ability->traits.fetches;
    if (isOccupied || !leader.body.footing || !world.progress.vehicle.empty() ||
        character == world.game->characters.end()) {
        return;
    }
    const std::vector<AbilitySlot>& slots = character->second.abilities;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const Action action = i == 0 ? Action::Ability : Action::Ability2;
        const AbilityRules* rules = controls.pressed.has(action) ? &rulesOf(abilityIn(world, slots[i])) : nullptr;
        if (rules != nullptr && (rules->canStart == nullptr || rules->canStart(world))) {
            world.ability = AbilityUse{.ability = rules->ability,
                                       .traits = rules->traits,
                                       .action = action,
                                       .mark = leader.position(),
                                       .name = slots[i].name.name};
            if (rules->ability != Ability::Scripted || world.game->sounds.contains(world.ability->name)) {
                world.reports.sound(world.ability->name);
            }
            return;
        }
    }
}

} // namespace

const AbilityRules& rulesOf(Ability ability) {
    // The scripts run and end their own, and choose what the leader shows. The world only keeps it standing.
    static const AbilityRules scripted{.ability = Ability::Scripted,
                                       .step =
                                           [](World&, const Controls&, Stride& stride) {
                                               stride = {.fullSpeed = stride.fullSpeed};
                                               return false;
                                           },
                                       .shownTicks = -1};
    return ability == Ability::Scripted ? scripted
                                        : *std::ranges::find(allAbilities(), ability, &AbilityRules::ability);
}

Ability abilityIn(const World& world, const AbilitySlot& slot) {
    constexpr auto names = namesOf(Ability{});
    const bool isScripted = std::ranges::count(world.scriptedAbilities, slot.name.name) > 0;
    return isScripted ? Ability::Scripted
                      : static_cast<Ability>(std::ranges::find(names, slot.name.name) - names.begin());
}

bool stepAbility(World& world, const Controls& controls, Stride& stride) {
    tryToStart(world, controls);
    if (!world.ability) {
        return false;
    }
    ++world.ability->ticks;
    return rulesOf(world.ability->ability).step(world, controls, stride);
}

void endAbility(World& world) {
    const std::optional<AbilityUse> use = std::exchange(world.ability, std::nullopt);
    if (!use) {
        return;
    }
    if (use->isBuried) {
        teleport(world, world.leader(), use->mark);
    }
    if (use->isBuried || use->traits.hovers) {
        gatherChain(world);
    }
    if (const auto end = rulesOf(use->ability).end) {
        end(world);
    }
}

void cancelAbility(World& world) {
    endAbility(world);
    if (world.boomerang) {
        world.boomerang->rangeLeft = 0;
    }
}

bool isAbilityHeld(const World& world, const Controls& controls) {
    return controls.input.held.has(world.ability->action);
}

void raiseDust(World& world) {
    constexpr int ticksBetweenPuffs = 6;
    if (world.ability->ticks % ticksBetweenPuffs == 1) {
        world.show(Effect::Kind::Dust, world.leader().position());
    }
}

} // namespace diorama
