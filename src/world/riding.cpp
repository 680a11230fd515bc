#include "world/riding.h"

#include "world/motion.h"
#include "world/presence.h"
#include "world/solids.h"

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

const Entity* findCarrier(const World& world, auto accepts) {
    for (const EntityIndex index : world.roster->of<Platform>()) {
        if (accepts(world.entities[index])) {
            return &world.entities[index];
        }
    }
    return nullptr;
}

} // namespace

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
    const bool mayRide = !world.roster->of<Platform>().empty() && hasPhysics(world, rider);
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
