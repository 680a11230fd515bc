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
    /// Takes the place of `geometry` once the map has loaded.
    std::shared_ptr<const Geometry> keptGeometry;
    /// Which nodes of that model its `[[scenery]]` entry hides; null if none.
    std::shared_ptr<const std::vector<bool>> hiddenNodes;
};

/// Like `overlaid`, except that an interaction of another kind inherits nothing: the old one's keys mean nothing to it.
[[nodiscard]] Node overridden(Node base, const Node& keys);
/// Returns the keys laid over those of their `template`, if they name one.
[[nodiscard]] Node withTemplate(const Node& keys, const GameDefinition& game, Reader& reader, int depth = 0);

/// Reads keys whose template has been applied. It stands at `home` unless they say otherwise. Nothing if it has no
/// type.
[[nodiscard]] std::optional<EntityDefinition>
readEntity(const EntityDraft& draft, Vec3 home, const GameDefinition& game, Reader& reader, GeometryStore& geometry);

/// Puts a file's own entities before those that its models and prefabs have placed. An entry with the id of one of
/// those is laid over it, in its place.
[[nodiscard]] std::vector<EntityDraft> combineEntities(std::span<const Node> entries, std::vector<EntityDraft> placed,
                                                       Reader& reader);
/// Counts what the templates of those keys will add, so that too much is refused before any of it is copied.
void countTemplates(const Node& keys, const GameDefinition& game, Reader& reader);

/// Fills the map's entities and points.
void loadEntities(std::vector<EntityDraft> drafts, const GameDefinition& game, Reader& reader, GeometryStore& geometry,
                  MapDefinition& map);

} // namespace diorama
