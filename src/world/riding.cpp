#include "world/riding.h"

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

const Entity* firstCarrierOf(const World& world, Vec3 point) {
    for (const EntityIndex index : world.roster->of<Platform>()) {
        const EntityDefinition& ground = *world.entities[index].definition;
        const Vec3 local = localAtStart(ground, point);
        const double height = local.y - ground.boxOffset.y;
        if (isWithinOutline(ground, local) && height >= 0 && height <= ground.size.y + 1) {
            return &world.entities[index];
        }
    }
    return nullptr;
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

bool isOver(const Entity& ground, Vec3 point) {
    return isWithinOutline(*ground.definition, ground.toLocal(point));
}

} // namespace diorama
