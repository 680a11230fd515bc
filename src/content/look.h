#pragma once

#include "base/color.h"
#include "content/model.h"

#include <memory>
#include <vector>

namespace diorama {

/// The keys, shared by scenery and entities, that say how a look is drawn. Each is explained in its key table.
struct Finish {
    double sway = 0;
    Vec2 flow;
    bool outline = true;
    bool shadow = true;
    bool glow = false;
    std::optional<TextureFilter> filter;
};

/// What a piece of scenery or a modelled entity looks like: some meshes of one model.
struct Look {
    std::shared_ptr<const Model> model;
    /// Shared by every placement of the same part of a model.
    std::shared_ptr<const std::vector<MeshInstance>> instances;
    /// From the model's space to the map's for scenery, or to the entity's. May scale unevenly.
    Transform transform;
    /// Multiplies the materials' colours. An alpha below 1 makes it translucent.
    Color tint;
    /// If set, replaces the materials' textures, and is projected along the nearest axis of the placed model.
    ImageRef texture;
    /// Metres covered by one repeat of `texture`.
    double textureSize = 2;
    Finish finish;
    /// One of the model's, which loops; or null.
    const Animation* animation = nullptr;
    /// In the model's space.
    std::vector<Lamp> lamps;
    /// A scenery sprite: one upright picture.
    bool isFlat = false;
};

} // namespace diorama
