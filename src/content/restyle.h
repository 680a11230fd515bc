#pragma once

#include "content/entity_definition.h"

/// Changes to an entity's definition that need no reading of keys, and so can be made on every tick.
namespace diorama {

/// No axis may be 0.
void rescale(EntityDefinition& entity, Vec3 scale);
void recolor(EntityDefinition& entity, Color color);

/// The colour of a light or of particles is not that of their picture.
[[nodiscard]] inline bool isTintedByColor(const EntityDefinition& entity) {
    return entity.as<Lamp>() == nullptr && entity.as<Emitter>() == nullptr;
}

/// The colour that, given to `recolor`, would change nothing. None where the picture chooses its own.
[[nodiscard]] std::optional<Color> shownColor(const EntityDefinition& entity);

/// With its scale, at its position.
[[nodiscard]] Capsule capsuleOf(const EntityDefinition& entity);

} // namespace diorama
