#pragma once

#include "content/keys/tables.h"
#include "content/load/entity_loader.h"

/// What follows from an entity's keys taken together: defaults that depend on other keys, and contradictions.
namespace diorama {

/// Its sprite, capsule, look, box and collision.
void finishAppearance(EntityDefinition& entity, const EntityType& type, const EntityLookKeys& lookKeys,
                      const EntityDraft& draft, const GameDefinition& game, Reader& reader, GeometryStore& store);

void finishScaleAndTint(EntityDefinition& entity, const EntityLookKeys& lookKeys, const Node& keys, Reader& reader);

void finishDetails(EntityDefinition& entity, const Node& keys, const GameDefinition& game, Reader& reader);

} // namespace diorama
