#include "render/images/textures.h"

#include "render/images/decode.h"
#include "render/images/raster.h"

#include <cmath>

namespace diorama {
namespace {

/// How far a drawing may be enlarged before it is drawn again.
constexpr double unseenBlur = 1.15;
constexpr double mostSvgFrameSide = 2048;
constexpr double mostSvgSheetPixels = 4096.0 * 4096;
constexpr double mostSvgSheetSide = 16'384;

/// A power of two, so that a sprite which comes closer is drawn again only a few times.
double svgScale(const SpriteFrame& frame, double magnification) {
    const ImageFile& image = *frame.image;
    if (!image.isScalable()) {
        return 1;
    }
    const double frameSide = std::max({frame.width, frame.height, 1});
    const double most = std::min({mostSvgFrameSide / frameSide, mostSvgSheetSide / std::max(image.width, image.height),
                                  std::sqrt(mostSvgSheetPixels / image.width / image.height)});
    const double wanted = std::max(magnification / unseenBlur, 32 / frameSide);
    return std::exp2(std::min(std::ceil(std::log2(wanted)), std::floor(std::log2(most))));
}

/// The longer side, in pixels, at which an SVG is drawn for scenery or the sky.
double svgTextureSide(double declared) {
    return declared < 1024 ? std::clamp(4 * declared, 512.0, 1024.0) : std::min(declared, 4096.0);
}

int rounded(double value) {
    return static_cast<int>(std::lround(value));
}

PixelJob::Result decoded(const ImageFile& image, double scale, Alpha alpha) {
    PixelJob::Result result;
    result.levels.push_back(decodeImage(image, scale, alpha, result.faults));
    return result;
}

double pixelsIn(int width, int height, double scale) {
    return width * scale * height * scale;
}

Pixels stacked(const Pixels& sheet, std::span<const SpriteCel> cels, Vec2 density, int width, int height) {
    const auto across = [&](int pixels) { return rounded(pixels * density.x); };
    const auto down = [&](int pixels) { return rounded(pixels * density.y); };
    Pixels frame = Pixels::blank(width, height);
    for (const SpriteCel& cel : cels) {
        layOver(frame, cropped(sheet, across(cel.x), down(cel.y), across(cel.width), down(cel.height), 0),
                across(cel.left), down(cel.top));
    }
    return frame;
}

PixelJob::Result cutOut(const PixelJob::Result& whole, const SpriteFrame& frame, const Cutting& cutting) {
    const ImageFile& image = *frame.image;
    const Pixels& sheet = whole.levels.front();
    // Not `scale`: a placeholder has a size of its own.
    const Vec2 density{static_cast<double>(sheet.width) / std::max(image.width, 1),
                       static_cast<double>(sheet.height) / std::max(image.height, 1)};
    const int left = rounded(frame.x * density.x);
    const int top = rounded(frame.y * density.y);
    const int width = std::max(rounded((frame.x + frame.width) * density.x) - left, 1);
    const int height = std::max(rounded((frame.y + frame.height) * density.y) - top, 1);

    const bool smooth = cutting.filter == TextureFilter::Linear;
    double outline = std::min<double>(cutting.outline * density.y, std::max(width, height));
    if (!smooth && outline > 0) {
        outline = std::max(std::round(outline), 1.0);
    }
    const int margin = cutting.margin ? static_cast<int>(outline) + 4 : 0;
    Pixels pixels = frame.cels
                        ? cropped(stacked(sheet, *frame.cels, density, width, height), 0, 0, width, height, margin)
                        : cropped(sheet, left, top, width, height, margin);
    if (outline > 0) {
        addOutline(pixels, outline, cutting.outlineColor, smooth);
    }
    const Vec2 texel{static_cast<double>(frame.width) / width, static_cast<double>(frame.height) / height};
    // Clear pixels cost as much to draw as any others.
    const PixelRect kept = cutting.margin ? paintedPart(pixels, 4) : PixelRect{0, 0, pixels.width, pixels.height};
    pixels = cropped(pixels, kept.left, kept.top, kept.width, kept.height, 0);
    const Rect area{(kept.left - margin) * texel.x, (kept.top - margin) * texel.y, kept.width * texel.x,
                    kept.height * texel.y};
    PixelJob::Result result{.area = area, .faults = whole.faults};
    result.levels.push_back(std::move(pixels));
    return result;
}

} // namespace

std::shared_ptr<Upload> Textures::start(std::function<PixelJob::Result()> work, TextureFilter filter) {
    auto job = std::make_shared<PixelJob>([work = std::move(work), mostSide = gl::integer(GL_MAX_TEXTURE_SIZE)] {
        PixelJob::Result result = work();
        result.isSeeThrough = isSeeThrough(result.levels.front());
        result.levels = withMipmaps(std::move(result.levels.front()), mostSide);
        return result;
    });
    jobs_->add(job);
    auto upload = std::make_shared<Upload>(std::move(job), filter);
    unfinished_.push_back(upload);
    return upload;
}

Upload& Textures::expectWhole(const ImageRef& image, bool premultiplied) {
    const auto order = [&] {
        const double side = std::max({image->width, image->height, 1});
        const double scale = image->isScalable() ? svgTextureSide(side) / side : 1;
        const auto work = [image, scale, premultiplied] {
            return decoded(*image, scale, premultiplied ? Alpha::Premultiplied : Alpha::Straight);
        };
        return Kept<Upload>{start(work, TextureFilter::Linear), pixelsIn(image->width, image->height, scale)};
    };
    return *wholes_.get({image, premultiplied}, order).thing;
}

const Picture& Textures::cut(const SpriteFrame& frame, const Cutting& cutting) {
    const double scale = svgScale(frame, cutting.magnification);
    Upload& wanted = expectCut(frame, cutting, scale);
    if (mayMakeDo && !wanted.isDone() && frame.image->isScalable()) {
        for (const double times : {1.0, 2.0, 0.5, 4.0, 0.25}) {
            if (isAtHand(frame, cutting, scale * times)) {
                return expectCut(frame, cutting, scale * times).finish(faults_);
            }
        }
    }
    return wanted.finish(faults_);
}

bool Textures::isAtHand(const SpriteFrame& frame, const Cutting& cutting, double scale) const {
    const Kept<Upload>* cut = cuts_.peek(keyOf(frame, cutting, scale));
    const Kept<PixelJob>* sheet = sheets_.peek({frame.image, scale});
    return (cut != nullptr && cut->thing->isDone()) || (sheet != nullptr && sheet->thing->isDone());
}

Textures::CutKey Textures::keyOf(const SpriteFrame& frame, const Cutting& cutting, double scale) {
    const std::array rectangle{frame.x, frame.y, frame.width, frame.height};
    return {frame.image,    rectangle,      frame.cels,      scale,
            cutting.filter, cutting.margin, cutting.outline, gl::premultiplied(cutting.outlineColor)};
}

Upload& Textures::expectCut(const SpriteFrame& frame, const Cutting& cutting) {
    return expectCut(frame, cutting, svgScale(frame, cutting.magnification));
}

Upload& Textures::expectCut(const SpriteFrame& frame, const Cutting& cutting, double scale) {
    const auto order = [&] {
        const auto work = [sheet = sheetOf(frame, scale), frame, cutting] {
            return cutOut(sheet->result(), frame, cutting);
        };
        return Kept<Upload>{start(work, cutting.filter), pixelsIn(frame.width, frame.height, scale)};
    };
    return *cuts_.get(keyOf(frame, cutting, scale), order).thing;
}

std::shared_ptr<PixelJob> Textures::sheetOf(const SpriteFrame& frame, double scale) {
    const ImageRef& image = frame.image;
    const auto order = [&] {
        return Kept<PixelJob>{
            std::make_shared<PixelJob>([image, scale] { return decoded(*image, scale, Alpha::Premultiplied); }),
            pixelsIn(image->width, image->height, scale)};
    };
    // An image of one frame is not wanted again.
    const bool isShared = frame.cels || frame.width < image->width || frame.height < image->height;
    return isShared ? sheets_.get({image, scale}, order).thing : order().thing;
}

void Textures::endFrame(std::size_t sliceBytes) {
    std::size_t sent = 0;
    for (const std::weak_ptr<Upload>& waiting : unfinished_) {
        if (const std::shared_ptr<Upload> upload = waiting.lock(); upload && sent < sliceBytes) {
            sent += upload->sendSlice(sliceBytes - sent, faults_);
        }
    }
    std::erase_if(unfinished_, [](const auto& upload) { return upload.expired() || upload.lock()->isDone(); });
    wholes_.endFrame();
    sheets_.endFrame();
    cuts_.endFrame();
}

} // namespace diorama
