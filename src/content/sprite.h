#pragma once

#include "base/color.h"
#include "base/vec.h"
#include "content/image_file.h"
#include "content/model.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// A rectangle of a sheet that is one layer of a frame, or what trimming left of one.
struct SpriteCel {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    /// Where it goes, from the frame's top left.
    int left = 0;
    int top = 0;
};

/// A rectangle of an image, in pixels from its top left.
struct SpriteFrame {
    ImageRef image;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    /// Where the character's feet are, in pixels from this rectangle's top left. May lie outside it.
    Vec2 pivot;
    double seconds = 0.125;
    /// If set, the frame is these, laid from the bottom up on a clear rectangle of its size; `x` and `y` are unused.
    std::shared_ptr<const std::vector<SpriteCel>> cels;
};

struct SpriteClip {
    /// Never empty.
    std::vector<SpriteFrame> frames;
    /// Otherwise it rests on its last frame.
    bool loop = true;
};

enum class Facing { Right, Left };

/// How a sprite shows a clip while its character looks one way.
struct SpriteView {
    /// Degrees clockwise from looking away from the camera.
    double bearing = 0;
    /// One of the sprite's.
    std::string clip;
    bool isMirrored = false;
};

struct Sprite {
    /// Always has "idle".
    std::map<std::string, SpriteClip, std::less<>> clips;
    double pixelsPerMetre = 64;
    TextureFilter filter = TextureFilter::Linear;
    /// Which way the character looks in the picture.
    Facing faces = Facing::Right;
    /// Width in metres of the cut edge drawn round the picture.
    double outline = 0;
    Color outlineColor;
    /// By the name of a clip, with or without its direction. Empty unless the sheet has directions of its own.
    std::map<std::string, std::vector<SpriteView>, std::less<>> views;

    [[nodiscard]] bool has(std::string_view clip) const { return clips.contains(clip) || views.contains(clip); }
};

} // namespace diorama
