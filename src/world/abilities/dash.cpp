#include "world/abilities/ability_rules.h"

namespace diorama {
namespace {

constexpr double dashSpeed = 12.5;
constexpr double dashTurnPerTick = 4;

bool stepDashing(World& world, const Controls& controls, Stride& stride) {
    if (!isAbilityHeld(world, controls)) {
        endAbility(world);
        return false;
    }
    raiseDust(world);
    const Entity& leader = world.leader();
    const double wanted = stride.velocity != Vec3{} ? turnBetween(leader.heading, headingOf(stride.velocity)) : 0;
    // It sets off where the player points, and only then turns widely.
    const double turn = world.ability->ticks == 1 ? wanted : std::clamp(wanted, -dashTurnPerTick, dashTurnPerTick);
    stride.velocity = directionOf(leader.heading + turn) * dashSpeed;
    stride.fullSpeed = dashSpeed;
    return false;
}

} // namespace

AbilityRules dashAbility() {
    return {.ability = Ability::Dash,
            .traits = {.charges = true},
            .blow = Blow::Dash,
            .step = stepDashing,
            .mime = [](double seconds, double) { return Mime{17 + 2 * sinCos(360 * 6 * seconds).sin}; }};
}

} // namespace diorama
