#pragma once

#include "content/sprite.h"
#include "render/images/recent_cache.h"
#include "render/images/upload.h"

#include <tuple>

namespace diorama {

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

/// Turns images into textures. One that is expected is decoded on another thread and uploaded in slices; whatever is
/// left when it is wanted is done at once, so no picture depends on timing unless `mayMakeDo`. References hold until
/// `endFrame`.
class Textures {
public:
    Textures(std::shared_ptr<Jobs> jobs, Diagnostics& faults) : faults_(faults), jobs_(std::move(jobs)) {}

    /// Premultiplied if its alpha is to be used.
    [[nodiscard]] const Picture& whole(const ImageRef& image, bool premultiplied) {
        return expectWhole(image, premultiplied).finish(faults_);
    }
    /// A frame in a texture of its own, so that its neighbours never bleed in; premultiplied. The area is in pixels of
    /// the image, from the frame's top left.
    [[nodiscard]] const Picture& cut(const SpriteFrame& frame, const Cutting& cutting);

    Upload& expectWhole(const ImageRef& image, bool premultiplied);
    Upload& expectCut(const SpriteFrame& frame, const Cutting& cutting);
    /// Whether anything that is expected has yet to arrive.
    [[nodiscard]] bool isBusy() const { return !unfinished_.empty(); }

    /// If true, an SVG that has been drawn at another scale is used until the right one arrives. That suits a window,
    /// which must not stall, and not a screenshot, which must not depend on timing.
    bool mayMakeDo = false;

    /// For the first frame of a map, which expects every whole image that the map has.
    void forgetOtherScenery() { wholes_.forgetUnused(); }
    /// Uploads about so many bytes of what is expected.
    void endFrame(std::size_t sliceBytes);

private:
    template <class Thing>
    struct Kept {
        std::shared_ptr<Thing> thing;
        double pixels = 0;
        /// Even a tiny picture costs the driver's records, and the drawing that its key keeps alive.
        [[nodiscard]] std::size_t bytes() const { return static_cast<std::size_t>(pixels) * sizeof(Pixel) + 16'000; }
    };
    /// The image, the frame's rectangle and cels, the scale, the filter, the margin, the outline and its colour.
    using CutKey = std::tuple<ImageRef, std::array<int, 4>, decltype(SpriteFrame::cels), double, TextureFilter, bool,
                              double, gl::Float4>;

    [[nodiscard]] std::shared_ptr<Upload> start(std::function<PixelJob::Result()> work, TextureFilter filter);
    [[nodiscard]] static CutKey keyOf(const SpriteFrame& frame, const Cutting& cutting, double scale);
    Upload& expectCut(const SpriteFrame& frame, const Cutting& cutting, double scale);
    /// Whether that cut can be had without drawing its SVG.
    [[nodiscard]] bool isAtHand(const SpriteFrame& frame, const Cutting& cutting, double scale) const;
    [[nodiscard]] std::shared_ptr<PixelJob> sheetOf(const SpriteFrame& frame, double scale);

    Diagnostics& faults_;
    RecentCache<std::pair<ImageRef, bool>, Kept<Upload>> wholes_{std::size_t{256} << 20U};
    RecentCache<std::pair<ImageRef, double>, Kept<PixelJob>> sheets_{std::size_t{64} << 20U};
    RecentCache<CutKey, Kept<Upload>> cuts_{std::size_t{40} << 20U};
    std::vector<std::weak_ptr<Upload>> unfinished_;
    std::shared_ptr<Jobs> jobs_;
};

} // namespace diorama
