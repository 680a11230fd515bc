#pragma once

#include "content/map_definition.h"
#include "world/progress.h"

/// Telling which entity a memory belongs to, after an author has renamed or moved it.
namespace diorama {

/// Returns whether the entity lists that id under `formerly`.
[[nodiscard]] bool wasCalled(const EntityDefinition& entity, std::string_view id);
[[nodiscard]] EntityTrace traceOf(const MapDefinition& map, const EntityDefinition& definition);
[[nodiscard]] std::string memoryKey(const std::string& mapId, const EntityDefinition& definition);

/// Gives each memory of a map to the entity that it now belongs to: the one with its `uid`, or else its id and place,
/// or else its place and likeness, or else its id, present or former.
void claimMemories(const MapDefinition& map, ById<EntityMemory>& memories);

} // namespace diorama
