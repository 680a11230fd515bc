#pragma once

#include "content/load/contents.h"
#include "content/load/model_layout.h"

namespace diorama {

/// Scales, then tilts by `rotation`, then turns to `heading`, then moves.
[[nodiscard]] Transform transformOf(const SceneryPlacement& placement);

/// Reads a map's `[[scenery]]`. It works in two passes, because models bring insides that other keys may name.
class SceneryLoader {
public:
    SceneryLoader(const GameDefinition& game, Reader& reader, GeometryStore& geometry)
        : game_(game), reader_(reader), geometry_(geometry) {}

    /// Loads the model that an entry names, and returns the insides that its nodes mention.
    std::span<const ModelName> survey(const Node& entry);
    /// Adds the entry's pieces, and the points and entities of its model.
    void build(const Node& entry, Contents& into);

private:
    void addPiece(const SceneryTraits& traits, Geometry& geometry, const Transform& transform, const Node& entry,
                  Contents& into);
    void addSprite(const Node& keys, SceneryTraits traits, const Transform& parent, Contents& into);
    void addModel(ModelLayout& layout, const Model& model, const SceneryTraits& traits, const Transform& transform,
                  const std::vector<bool>& hidden, const Node& entry, Contents& into);

    const GameDefinition& game_;
    Reader& reader_;
    GeometryStore& geometry_;
    std::map<const Model*, ModelLayout> layouts_;
};

} // namespace diorama
