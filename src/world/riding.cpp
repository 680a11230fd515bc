#include "world/riding.h"

#include "base/ticks.h"
#include "world/motion.h"
#include "world/presence.h"
#include "world/solids.h"
#include "world/tweening.h"
#include "world/types/entity_rules.h"

namespace diorama {
namespace {

/// From the map's space, as the map began, to the entity's own.
Vec3 localAtStart(const EntityDefinition& ground, Vec3 point) {
    return turned(point - ground.position, -ground.heading);
}

bool isWithinOutline(const EntityDefinition& ground, Vec3 local) {
    const Vec3 offset = local - ground.boxOffset;
    return std::abs(offset.x) <= ground.size.x / 2 && std::abs(offset.z) <= ground.size.z / 2;
}

bool isOnTop(const EntityDefinition& ground, Vec3 local) {
    const double height = local.y - ground.boxOffset.y;
    return isWithinOutline(ground, local) && height >= 0 && height <= ground.size.y + 1;
}

bool hasMovingGround(const World& world) {
    return !world.roster->carriers.empty() || !world.tweens.empty();
}

const Entity* findCarrier(const World& world, auto accepts) {
    for (const EntityIndex index : world.roster->carriers) {
        if (accepts(world.entities[index])) {
            return &world.entities[index];
        }
    }
    return nullptr;
}

std::optional<EntityIndex> carrierUnder(const World& world, const Entity& rider) {
    const std::optional<Footing>& footing = rider.body.footing;
    const Entity* ground = footing && footing->owner.movable ? &world.entities[footing->owner.index] : nullptr;
    const bool isCarried = ground != nullptr && (rulesOf(*ground).carries() || ground->tweenedAt == world.tick);
    return isCarried ? std::optional(footing->owner.index) : std::nullopt;
}

std::optional<EntityIndex> carrierThatStays(const World& world) {
    const std::optional<EntityIndex> index = carrierUnder(world, world.leader());
    const Entity* ground = index ? &world.entities[*index] : nullptr;
    return ground != nullptr && rulesOf(*ground).carries() && !ground->definition->as<Course>() ? index : std::nullopt;
}

void drive(World& world, Entity& ground) {
    const Vec3 before = ground.position();
    ground.haul = {};
    rulesOf(ground).drive(world, ground);
    glide(world, ground);
    ground.haul.shift += ground.position() - before;
}

void carryRider(World& world, Entity& rider, const Entity& ground) {
    const auto& [shift, turn] = ground.haul;
    const Vec3 way =
        ground.position() + turned(rider.position() - (ground.position() - shift), turn) - rider.position();
    rider.body.drift = flat(way) / tickSeconds;
    if (lengthSquared(way) > 0 || turn != 0) {
        Solids solids(world, rider);
        NearbyObstacles nearby = solids.without(ground).nearby();
        setPose(world, rider, carry(rider.body.capsule, way, nearby), wrapHeading(rider.heading + turn));
    }
}

} // namespace

void stepCarriers(World& world) {
    if (!hasMovingGround(world)) {
        return;
    }
    for (const EntityIndex index : world.roster->carriers) {
        drive(world, world.entities[index]);
    }
    stepTweens(world);
    for (Entity& rider : world.entities) {
        // Followers ride by the trail instead, unless a script has taken them off it.
        const Follower* follower = rider.body.footing ? followerOf(world, rider) : nullptr;
        if (!rider.body.footing || (follower != nullptr && !follower->isAstray)) {
            continue;
        }
        const bool staysBehind = rider.isSteered || (world.passage && &rider == &world.leader());
        if (const std::optional<EntityIndex> ground = carrierUnder(world, rider); ground && !staysBehind) {
            carryRider(world, rider, world.entities[*ground]);
        } else {
            rider.body.drift = {};
        }
    }
}

void stepGroundThatStays(World& world) {
    if (const std::optional<EntityIndex> ground = carrierThatStays(world)) {
        drive(world, world.entities[*ground]);
        carryRider(world, world.leader(), world.entities[*ground]);
    } else if (world.leader().body.footing) {
        world.leader().body.drift = {};
    }
}

Vec3 flowUnderLeader(const World& world) {
    const std::optional<EntityIndex> ground = carrierThatStays(world);
    return ground ? flat(world.entities[*ground].haul.shift) / tickSeconds : Vec3{};
}

const Entity* groundUnder(const World& world, const Body& body) {
    std::optional<Owner> owner;
    if (body.footing) {
        owner = body.footing->owner;
    } else if (const auto ground = findGround(world, body.capsule, depthOfMapBelow(world, body.capsule.feet))) {
        owner = ground->owner;
    }
    return owner && owner->movable && !world.entities[owner->index].isFigure() ? &world.entities[owner->index]
                                                                               : nullptr;
}

const Entity* groundUnder(const World& world, const Entity& rider) {
    const bool mayRide = hasMovingGround(world) && hasPhysics(world, rider);
    const Entity* ground = mayRide ? groundUnder(world, rider.body) : nullptr;
    return ground != &rider ? ground : nullptr;
}

const Entity* carrierOf(const World& world, Vec3 point) {
    return findCarrier(world, [&](const Entity& ground) {
        return isOnTop(*ground.definition, ground.toLocal(point)) && isSolid(world, ground, world.place);
    });
}

const Entity* firstCarrierOf(const World& world, Vec3 point) {
    return findCarrier(world, [&](const Entity& ground) {
        return isOnTop(*ground.definition, localAtStart(*ground.definition, point));
    });
}

CarriedPoint pinTo(const World& world, const Entity* ground, Vec3 point) {
    return ground != nullptr ? CarriedPoint{ground->toLocal(point), world.indexOf(*ground)} : CarriedPoint{point};
}

Vec3 positionOf(const World& world, const CarriedPoint& point) {
    return point.carrier ? world.entities[*point.carrier].toMap(point.point) : point.point;
}

CarriedPoint aimOfWalk(const World& world, const Entity& walker, Vec3 point) {
    const Entity* ground = groundUnder(world, walker);
    const auto isAboard = [&] { return isWithinOutline(*ground->definition, ground->toLocal(point)); };
    // A point with nothing under it may have been written for the deck as it lay when the map began.
    if (ground != nullptr && !isAboard() &&
        !findGround(world, walker.body.capsule.at(point), depthOfMapBelow(world, point))) {
        point = carriedSinceStart(ground, point);
    }
    return pinTo(world, ground != nullptr && isAboard() ? ground : nullptr, point);
}

Vec3 carriedSinceStart(const Entity* ground, Vec3 point) {
    if (ground == nullptr) {
        return point;
    }
    const Vec3 local = localAtStart(*ground->definition, point);
    return isWithinOutline(*ground->definition, local) ? ground->toMap(local) : point;
}

Vec3 takenBackToStart(const Entity* ground, Vec3 point) {
    return ground == nullptr
               ? point
               : ground->definition->position + turned(ground->toLocal(point), ground->definition->heading);
}

} // namespace diorama
