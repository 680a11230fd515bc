#pragma once

#include "base/color.h"
#include "content/model.h"

#include <map>
#include <memory>
#include <string>
#include <string_view>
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
    /// The model's animations that an author has given as clips, by the clips' names.
    std::map<std::string, const Animation*, std::less<>> clips;
    /// It has a model to itself, so an animation that is called like a clip is meant for it.
    bool ownsModel = false;
};

/// The animation that shows a clip: the one in `clips`, or else the one of that name in any case, even behind the name
/// of an armature as in "Rig|Walk". Null if there is none.
[[nodiscard]] const Animation* animationFor(const Look& look, std::string_view clip);
/// The names of its `clips` and of its model's animations, for a message.
[[nodiscard]] std::vector<std::string> clipsOf(const Look& look);

} // namespace diorama
