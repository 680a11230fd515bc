#pragma once

#include "content/keys/tables.h"
#include "content/load/geometry.h"

namespace diorama {

/// Meshes that share the same scenery keys.
struct ModelPart {
    /// What their nodes and ancestors say.
    Node keys;
    Geometry geometry;
    /// Set for a node that an `Open` or `Close` animation moves; its inside is not yet known.
    std::optional<DoorLeaf> leaf;
    /// What follows "Open" or "Close" in that animation's name.
    std::string leafSuffix;
    /// The topmost of its nodes.
    std::size_t node = 0;
};

struct ModelEntity {
    std::size_t node = 0;
    Node keys;
    /// The keys of its ancestors.
    Node inherited;
    Geometry geometry;
    const EntityType* type = nullptr;
};

/// A node with a `sprite` property.
struct ModelSprite {
    std::size_t node = 0;
    /// Those of a `[[scenery]]` entry.
    Node keys;
};

/// A name that a node brings to the map.
struct ModelName {
    std::size_t node = 0;
    std::string name;
};

/// What a model's custom properties make of its nodes.
struct ModelLayout {
    std::vector<ModelPart> parts;
    std::vector<ModelEntity> entities;
    std::vector<ModelSprite> sprites;
    /// Nodes with a name and nothing else.
    std::vector<ModelName> points;
    /// Every inside that a node belongs to.
    std::vector<ModelName> insides;
};

/// `reference` is the key that names the model: its properties have no lines, so their faults are reported there.
[[nodiscard]] ModelLayout layOut(const std::shared_ptr<const Model>& model, const Reference& reference,
                                 const GameDefinition& game);

} // namespace diorama
