#include "world/motion.h"

#include "base/ticks.h"
#include "world/acts.h"
#include "world/blocks.h"
#include "world/camera/direction.h"
#include "world/camera/steering.h"
#include "world/presence.h"
#include "world/riding.h"
#include "world/routes/passing.h"
#include "world/routes/steering.h"
#include "world/solids.h"
#include "world/types/entity_rules.h"

namespace diorama {
namespace {

/// How near its point a scripted walk may end.
constexpr double scriptedTolerance = 0.1;

int patienceFor(const World& world, const Entity& entity) {
    if (&entity == &world.leader()) {
        return world.locks.holds(Lock::Cutscene) ? 375 : 250;
    }
    const Actor* actor = entity.definition->as<Actor>();
    return actor != nullptr && actor->behavior == Behavior::Guard ? 1000 : 500;
}

void checkWalk(World& world, Entity& entity) {
    Walk& walk = *entity.walk;
    const Vec3 target = positionOf(world, walk.target);
    const Vec3 way = target - entity.position();
    const double left = length(hasPhysics(world, entity) ? flat(way) : way);
    const bool isHeldUp = length(flat(entity.motion)) < walk.speed / 2;
    const bool isNear = walk.kind == Walk::Kind::Leg ? left <= Walk::legTolerance
                                                     : left < 1e-3 || (left < scriptedTolerance && isHeldUp);
    const bool isThere = !walk.awaitsLanding && !isOnWrongFloor(entity, target) &&
                         (isNear || (isHeldUp && isBesideTakenPoint(world, entity, target)));
    if (!isThere && --walk.ticksLeft > 0) {
        return;
    }
    if (!isThere) {
        world.show(Effect::Kind::Puff, entity.position());
        world.show(Effect::Kind::Puff, target);
        world.reports.log(HappeningKind::Stuck,
                          followerOf(world, entity) != nullptr ? entity.character : entity.definition->id);
        teleport(world, entity, target);
        cutCameraTo(world, entity);
    }
    cancelWalk(entity);
    entity.hasArrived = true;
}

/// The leader has been put down within it.
bool mustStepAside(const World& world, const Entity& entity) {
    const Capsule& leader = world.leader().body.capsule;
    return entity.body.capsule.bounds().overlaps(leader.bounds()) && entity.distanceTo(leader) < overlappingGap &&
           collidesWithLeader(world, world.indexOf(entity));
}

/// Its walk goes on from there, and so still ends on its point.
void putBackHome(World& world, Entity& entity) {
    const std::optional<Walk> walk = entity.walk;
    const Vec3 home = entity.definition->position;
    teleport(world, entity, carriedSinceStart(firstCarrierOf(world, home), home));
    cutCameraTo(world, entity);
    if (walk) {
        resumeWalk(world, entity, *walk);
    }
}

Stride strideOf(World& world, Entity& entity, Vec3 wish, bool slides, const Controls& controls) {
    Stride stride{wish, walkingSpeed(world, entity)};
    // A route leaves no room to swing wide at its corners.
    stride.instant = wish != Vec3{} && !entity.itinerary.corners.empty();
    if (slides && wish == Vec3{}) {
        stride.velocity = pushOn(world, entity);
    }
    if (entity.definition->movement == Movement::Player) {
        stride.coasts = entity.definition->as<PartyMember>() || world.locks.any();
        if (!stride.coasts) {
            stride.velocity = steeringOf(world, controls.input) * stride.fullSpeed;
            stride.jump = controls.pressed.has(Action::Jump);
        }
    }
    return stride;
}

void stepEntity(World& world, Entity& entity, const Controls& controls) {
    const Vec3 wish = std::exchange(entity.wish, {});
    if (entity.isSteered) {
        return;
    }
    entity.motion = {};
    const bool isOrdered = entity.walk && entity.walk->kind == Walk::Kind::Scripted;
    if (!isOrdered && !isRunning(world, entity)) {
        return;
    }
    if (!hasPhysics(world, entity)) {
        // What carries riders has moved already, before them.
        if (entity.walk && !rulesOf(entity).carries()) {
            glide(world, entity);
        }
        return;
    }

    const bool slides = entity.isBlock() && !entity.walk;
    const Stride stride = strideOf(world, entity, wish, slides, controls);
    const bool wantsToMove = entity.walk || stride.velocity != Vec3{} || stride.jump || !entity.body.footing;
    if (entity.isResting && !wantsToMove && !world.isDisturbed && !isNearLooseSolid(world, entity) &&
        !mustStepAside(world, entity)) {
        return;
    }

    const int warps = entity.warps;
    if (slides) {
        slideBlock(world, entity, stride.velocity);
    } else {
        stepWalker(world, entity, stride);
    }
    entity.isResting = entity.body.footing && !entity.body.footing->owner.movable && length(entity.motion) < 1e-6 &&
                       entity.body.velocity == Vec3{};
    if (entity.position().y < world.map->killY && !entity.definition->as<PartyMember>()) {
        putBackHome(world, entity);
    }
    if (entity.isBlock() && (entity.motion != Vec3{} || entity.warps != warps)) {
        rememberBlock(world, entity);
    }
}

} // namespace

bool hasPhysics(const World& world, const Entity& entity) {
    return entity.definition->movement != Movement::Disabled || &entity == &world.leader() || entity.isFrozen ||
           entity.definition->pushable;
}

Follower* followerOf(World& world, const Entity& entity) {
    const EntityIndex index = world.indexOf(entity);
    return index >= world.firstFollower() ? &world.chain.followers[index - world.firstFollower()] : nullptr;
}

void stepEntities(World& world, const Controls& controls) {
    for (Entity& entity : world.entities) {
        entity.emote.ticksLeft = std::max(0, entity.emote.ticksLeft - 1);
        entity.wasLeaping = isLeaping(entity);
        const Follower* follower = followerOf(world, entity);
        if (&entity != &world.leader() && (follower == nullptr || (follower->isAstray && !world.jump))) {
            stepEntity(world, entity, controls);
        }
    }
}

StrideResult stepWalker(World& world, Entity& entity, Stride stride) {
    const Body before = entity.body;
    if (entity.walk) {
        entity.walk->awaitsLanding = entity.walk->awaitsLanding && !entity.body.footing;
        const Vec3 velocity = steerTowards(world, entity, positionOf(world, entity.walk->target), entity.walk->speed);
        stride = entity.walk->awaitsLanding ? Stride{.coasts = true} : Stride{.velocity = velocity, .instant = true};
    }

    const Solids solids(world, entity);
    NearbyObstacles nearby = solids.nearby();
    const StrideResult result = stepBody(entity.body, stride, world.game->movement, nearby);
    const bool balks = isMisstep(world, entity, before, nearby);
    if (balks) {
        entity.body = before;
        stepBody(entity.body, {.instant = true}, world.game->movement, nearby);
    }
    entity.motion = (entity.position() - before.capsule.feet) / tickSeconds;
    reviewRoute(world, entity, stride.velocity, balks);
    if (result.landingSpeed) {
        entity.bouncedAt = world.tick;
    }
    const bool turns = entity.isFigure() && lengthSquared(stride.velocity) > 1e-6;
    setPose(world, entity, entity.position(), turns ? headingOf(stride.velocity) : entity.heading);
    if (entity.walk) {
        checkWalk(world, entity);
    }
    return result;
}

void glide(World& world, Entity& entity) {
    if (!entity.walk || hasPhysics(world, entity)) {
        return;
    }
    const Vec3 target = positionOf(world, entity.walk->target);
    const std::optional<Vec3> detour = passBodies(world, entity, {target, entity.walk->speed}).velocity;
    const Vec3 next = detour ? entity.position() + *detour * tickSeconds
                             : approach(entity.position(), target, entity.walk->speed * tickSeconds);
    entity.motion = (next - entity.position()) / tickSeconds;
    const bool turns = entity.isFigure() && flat(entity.motion) != Vec3{};
    setPose(world, entity, next, turns ? headingOf(entity.motion) : entity.heading);
    checkWalk(world, entity);
}

void setPose(World& world, Entity& entity, Vec3 position, double heading) {
    entity.body.capsule.feet = position;
    entity.heading = heading;
    if (entity.collider) {
        entity.collider.emplace(*entity.definition->collision, entity.pose() * entity.definition->collisionTransform);
        entity.isLoose = true;
    }
    world.locator.follow(world.indexOf(entity), entity);
}

void face(World& world, Entity& entity, Vec3 point) {
    if (const Vec3 way = flat(point - entity.position()); lengthSquared(way) > 1e-12) {
        setPose(world, entity, entity.position(), headingOf(way));
    }
}

void teleport(World& world, Entity& entity, Vec3 position) {
    cancelWalk(entity);
    dropGoal(entity);
    entity.body.capsule.feet = position;
    if (hasPhysics(world, entity)) {
        Solids solids(world, entity);
        NearbyObstacles nearby = solids.without(world.leader()).nearby();
        placeBody(entity.body, position, world.game->movement, nearby);
    }
    setPose(world, entity, entity.position(), entity.heading);
    entity.motion = {};
    entity.isResting = false;
    ++entity.warps;
    if (&entity == &world.leader()) {
        world.leaderWas = entity.position();
    }
    world.isDisturbed = world.isDisturbed || entity.collider.has_value();
    if (Follower* follower = followerOf(world, entity)) {
        follower->isAstray = true;
    }
}

void startWalk(World& world, Entity& entity, Vec3 target, std::optional<double> speed, Walk::Kind kind) {
    // A passage takes the leader off whatever it rides.
    const bool isInPassage = world.passage && &entity == &world.leader();
    startCarriedWalk(world, entity, isInPassage ? CarriedPoint{target} : aimOfWalk(world, entity, target), speed, kind);
}

void startCarriedWalk(World& world, Entity& entity, const CarriedPoint& target, std::optional<double> speed,
                      Walk::Kind kind) {
    Walk walk{target, speed.value_or(walkingSpeed(world, entity)), kind};
    const bool isPlayers = &entity == &world.leader() || entity.definition->movement == Movement::Player;
    walk.awaitsLanding =
        isPlayers && !world.isBusy() && !entity.walk && !entity.body.footing && flat(entity.body.velocity) != Vec3{};
    const Vec3 way = positionOf(world, target) - entity.position();

    constexpr double longestWalk = 1e6;
    const double seconds = length(hasPhysics(world, entity) ? flat(way) : way) / walk.speed;
    walk.ticksLeft = patienceFor(world, entity) + toTicks(std::min(2 * seconds, longestWalk));
    resumeWalk(world, entity, walk);
    entity.hasArrived = false;
    entity.isSteered = false;
    if (Follower* follower = followerOf(world, entity)) {
        follower->isAstray = true;
    }
}

void resumeWalk(World& world, Entity& entity, const Walk& walk) {
    entity.walk = walk;
    dropGoal(entity);
    // The walk of a door, a spawn or an exit is part of a transition, and goes just as it was laid out.
    const bool isInTransition = &entity == &world.leader() && world.isBusy();
    if (hasPhysics(world, entity) && !isInTransition) {
        const double within = walk.kind == Walk::Kind::Leg ? Walk::legTolerance : scriptedTolerance;
        setGoal(world, entity, walk.target, {0.95 * within});
    }
}

void cancelWalk(Entity& entity) {
    entity.isSteered = false;
    if (entity.walk) {
        entity.walk.reset();
        dropGoal(entity);
        entity.body.velocity = up * entity.body.velocity.y;
    }
}

double walkingSpeed(const World& world, const Entity& entity) {
    const MovementSettings& movement = world.game->movement;
    if (&entity == &world.leader() || entity.definition->movement == Movement::Player) {
        return movement.walkSpeed;
    }
    const Actor* actor = entity.definition->as<Actor>();
    return actor != nullptr ? actor->speed.value_or(movement.npcSpeed) : movement.npcSpeed;
}

} // namespace diorama
