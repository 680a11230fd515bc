#pragma once

#include "base/diagnostics.h"
#include "content/sprite.h"
#include "platform/pixels.h"
#include "render/gl/objects.h"
#include "render/images/recent_cache.h"
#include "render/overlay.h"

#include <tuple>

namespace diorama {

/// A texture that is clamped at its edges, unless a sampler says otherwise.
struct Picture {
    Picture(Pixels pixels, TextureFilter filter, bool mipmapped, Rect covered = {});

    [[nodiscard]] std::size_t bytes() const { return byteCount; }

    std::size_t byteCount;
    gl::Texture texture;
    /// What the texture covers, in the terms of whoever asked for it.
    Rect area;
};

/// How to cut a frame out of its sheet.
struct Cutting {
    /// Screen pixels to a pixel of the image, which is how finely an SVG is drawn.
    double magnification = 1;
    TextureFilter filter = TextureFilter::Linear;
    /// Leaves room round the frame for the outline, and for its own edge to be smoothed.
    bool margin = true;
    /// In pixels of the image.
    double outline = 0;
    Color outlineColor;
};

/// Turns images into textures as they are first wanted. References hold until `endFrame`.
class Textures {
public:
    explicit Textures(Diagnostics& faults) : faults_(faults) {}

    /// Premultiplied if its alpha is to be used.
    [[nodiscard]] const Picture& whole(const ImageRef& image, bool premultiplied);
    /// A frame in a texture of its own, so that its neighbours never bleed in; premultiplied. The area is in pixels of
    /// the image, from the frame's top left.
    [[nodiscard]] const Picture& cut(const SpriteFrame& frame, const Cutting& cutting);

    /// For the first frame of a map, which uses every whole image that the map has.
    void forgetOtherScenery() { wholes_.forgetUnused(); }
    void endFrame();

private:
    struct Sheet {
        Pixels pixels;
        [[nodiscard]] std::size_t bytes() const { return pixels.data.size() * sizeof(Pixel); }
    };
    /// The image, the frame's rectangle, the scale, the filter, the margin, the outline and its colour.
    using CutKey = std::tuple<ImageRef, std::array<int, 4>, double, TextureFilter, bool, double, gl::Float4>;

    [[nodiscard]] Picture makeCut(const SpriteFrame& frame, const Cutting& cutting, double scale);

    Diagnostics& faults_;
    RecentCache<std::pair<ImageRef, bool>, Picture> wholes_{std::size_t{256} << 20U};
    RecentCache<std::pair<ImageRef, double>, Sheet> sheets_{std::size_t{64} << 20U};
    RecentCache<CutKey, Picture> cuts_{std::size_t{40} << 20U};
};

} // namespace diorama
