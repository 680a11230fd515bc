#pragma once

#include "content/keys/reader.h"
#include "content/load/geometry.h"
#include "content/map_definition.h"

namespace diorama {

/// An entity as a model or a map's file gives it, before its keys are read.
struct EntityDraft {
    Node keys;
    /// From the scenery that it stands in; its own keys and its template's win over these.
    Node inherited;
    /// Its node's meshes, if it has any, and what takes them to the entity's own space.
    Geometry* geometry = nullptr;
    Transform geometryTransform;
};

/// Fills the map's entities and points, from its `[[entity]]` entries and the entities of its models.
void loadEntities(std::span<const Node> entries, std::vector<EntityDraft> fromModels, const GameDefinition& game,
                  Reader& reader, GeometryStore& geometry, MapDefinition& map);

} // namespace diorama
