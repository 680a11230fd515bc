#include "world/abilities/ability_rules.h"
#include "world/camera/steering.h"
#include "world/motion.h"
#include "world/solids.h"

namespace diorama {
namespace {

constexpr double digSlowdown = 1.5;

/// Of pieces whose tops are level, the last in the map: a patch is laid on its floor.
std::uint32_t topmostPiece(const World& world, std::uint32_t stoodOn) {
    constexpr double margin = 0.005;
    const Vec3 from = world.leader().position() + up * margin;
    const Vec3 way = up * (-2 * margin);
    const Solids solids(world, world.leader());
    std::uint32_t piece = stoodOn;
    for (const Obstacle& obstacle : solids.nearby().within(Bounds{from, from}.swept(way)).obstacles) {
        if (!obstacle.owner.movable && crossing(from, way, obstacle)) {
            piece = std::max(piece, obstacle.owner.index);
        }
    }
    return piece;
}

bool isOnDiggableGround(const World& world) {
    const std::optional<Footing>& footing = world.leader().body.footing;
    if (!footing || footing->owner.movable) {
        return false;
    }
    const SceneryTraits& ground = world.map->scenery[topmostPiece(world, footing->owner.index)].traits;
    return ground.diggable && !ground.isPassedUnder;
}

bool hasRoomToSurface(const World& world) {
    return isClear(world, world.leader().body.capsule) && !isLeaderInFigure(world);
}

/// The edge of diggable ground is a wall to a digger, along which it slides.
bool stepDigging(World& world, const Controls& controls, Stride& /*stride*/) {
    raiseDust(world);
    const Vec3 steering = steeringOf(world, controls.input);
    const bool isHeld = isAbilityHeld(world, controls);
    Entity& leader = world.leader();
    const double speed = world.game->movement.walkSpeed / digSlowdown;
    const Vec3 velocity = (isHeld || steering != Vec3{} ? steering : directionOf(leader.heading)) * speed;
    const Body before = leader.body;
    for (const Vec3 attempt : {velocity, Vec3{velocity.x, 0, 0}, Vec3{0, 0, velocity.z}, Vec3{}}) {
        leader.body = before;
        leader.body.jumpWishTicks = 0;
        stepWalker(world, leader, {.velocity = attempt, .instant = true});
        if (isOnDiggableGround(world)) {
            break;
        }
    }
    world.ability->isBuried = !hasRoomToSurface(world);
    if (!world.ability->isBuried) {
        world.ability->mark = leader.position();
    }
    const bool isAtDeadEnd = steering == Vec3{} && length(leader.motion) < speed / 10;
    if (!isOnDiggableGround(world) || (!isHeld && (!world.ability->isBuried || isAtDeadEnd))) {
        endAbility(world);
    }
    return true;
}

} // namespace

AbilityRules digAbility() {
    const auto surface = [](World& world) {
        world.reports.sound("surface");
        world.show(Effect::Kind::Puff, world.leader().position());
    };
    return {.ability = Ability::Dig,
            .traits = {.goesUnder = true},
            .canStart = isOnDiggableGround,
            .step = stepDigging,
            .end = surface};
}

} // namespace diorama
