#pragma once

#include "content/load/entity_loader.h"
#include "content/load/model_layout.h"

namespace diorama {

/// Reads a map's `[[scenery]]`. It works in two passes, because models bring insides that other keys may name.
class SceneryLoader {
public:
    SceneryLoader(const GameDefinition& game, Reader& reader, GeometryStore& geometry)
        : game_(game), reader_(reader), geometry_(geometry) {}

    /// Loads the model that an entry names, and adds the insides that its nodes mention.
    void survey(const Node& entry, MapDefinition& map);
    /// Adds the entry's pieces to the map, its points to the reader, and its entities to `drafts`.
    void build(const Node& entry, MapDefinition& map, std::vector<EntityDraft>& drafts);

private:
    void addPiece(const SceneryTraits& traits, Geometry& geometry, const Transform& transform, const Node& entry,
                  MapDefinition& map);
    void addSprite(const Node& keys, SceneryTraits traits, const Transform& parent, MapDefinition& map);
    void addModel(ModelLayout& layout, const Model& model, const SceneryTraits& traits, const Transform& transform,
                  const std::vector<bool>& hidden, const Node& entry, MapDefinition& map);

    const GameDefinition& game_;
    Reader& reader_;
    GeometryStore& geometry_;
    std::map<const Model*, ModelLayout> layouts_;
};

} // namespace diorama
