#include "base/ticks.h"
#include "world/abilities/ability_rules.h"
#include "world/camera/steering.h"
#include "world/motion.h"
#include "world/solids.h"

namespace diorama {
namespace {

constexpr double flyingHeight = 1;
constexpr double climbPerTick = 0.1;
constexpr int longestFlight = 240;

bool stepFlying(World& world, const Controls& controls, Stride& /*stride*/) {
    if (!isAbilityHeld(world, controls) || world.ability->ticks > longestFlight) {
        endAbility(world);
        return false;
    }
    raiseDust(world);
    Entity& leader = world.leader();
    const MovementSettings& movement = world.game->movement;
    const Vec3 velocity = steeringOf(world, controls.input) * (movement.walkSpeed / 2);
    const Vec3 before = leader.position();
    const double climb = approach(before.y, world.ability->mark.y + flyingHeight, climbPerTick) - before.y;

    const Solids solids(world, leader);
    NearbyObstacles nearby = solids.nearby();
    const Moved moved = move(leader.body.capsule, velocity * tickSeconds + up * climb, std::nullopt,
                             Gait(movement.stepHeight, movement.maxSlope), nearby);
    leader.body = {.capsule = leader.body.capsule, .velocity = velocity};
    leader.motion = (moved.feet - before) / tickSeconds;
    setPose(world, leader, moved.feet, velocity != Vec3{} ? headingOf(velocity) : leader.heading);
    return true;
}

} // namespace

AbilityRules flyAbility() {
    return {.ability = Ability::Fly,
            .traits = {.hovers = true},
            .step = stepFlying,
            .mime = [](double seconds, double) { return Mime{6, 0.05 * sinCos(360 * 9 * seconds).sin}; }};
}

} // namespace diorama
