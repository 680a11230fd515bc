#include "content/restyle.h"

#include <algorithm>

namespace diorama {

void rescale(EntityDefinition& entity, Vec3 scale) {
    const Transform change =
        Transform::placing({}, 0, {scale.x / entity.scale.x, scale.y / entity.scale.y, scale.z / entity.scale.z});
    entity.scale = scale;
    if (entity.look) {
        entity.look->transform = change * entity.look->transform;
    }
    if (entity.scalesBox) {
        const Vec3 size = change.point(entity.size);
        entity.size = highest(size, -size);
        // A box that is turned upside down hangs from what was its base.
        entity.boxOffset = change.point(entity.boxOffset) + up * std::min(size.y, 0.0);
        entity.collisionTransform = change * entity.collisionTransform;
    }
}

void recolor(EntityDefinition& entity, Color color) {
    entity.color = color;
    if (entity.as<Lamp>() != nullptr) {
        entity.details.edit<Lamp>().color = color;
    } else if (entity.look) {
        entity.look->tint = color;
    }
    if (isTintedByColor(entity)) {
        entity.tint = color;
    }
}

std::optional<Color> shownColor(const EntityDefinition& entity) {
    if (const Lamp* lamp = entity.as<Lamp>()) {
        return lamp->color;
    }
    if (entity.look) {
        return entity.look->tint;
    }
    return entity.sprite && isTintedByColor(entity) ? entity.tint.value_or(Color{}) : entity.color;
}

Capsule capsuleOf(const EntityDefinition& entity) {
    // These are the limits of the keys, beyond which the mover is not to be trusted.
    const auto grown = [](double length, double factor, double least, double most) {
        return std::clamp(length * factor, std::min(length, least), std::max(length, most));
    };
    const double radius = grown(entity.radius, entity.growth().x, 0.05, 50);
    return {entity.position, radius, std::max(grown(entity.height, entity.growth().y, 0.1, 100), 2 * radius)};
}

} // namespace diorama
