#include "render/images/textures.h"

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
    if (image.format != ImageFormat::Svg) {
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

} // namespace

Picture::Picture(Pixels pixels, TextureFilter filter, bool mipmapped, Rect covered)
    : byteCount(pixels.data.size() * sizeof(Pixel)), area(covered) {
    pixels = shrunkToFit(std::move(pixels), gl::integer(GL_MAX_TEXTURE_SIZE));
    gl::bindTexture(0, texture.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels.width, pixels.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels.data.data());
    if (mipmapped) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    gl::setSampling(filter == TextureFilter::Nearest ? GL_NEAREST : GL_LINEAR);
    if (mipmapped) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }
}

const Picture& Textures::whole(const ImageRef& image, bool premultiplied) {
    return wholes_.get({image, premultiplied}, [&] {
        const double side = std::max({image->width, image->height, 1});
        Pixels pixels = decodeImage(*image, svgTextureSide(side) / side, faults_);
        if (premultiplied) {
            premultiply(pixels);
        }
        return Picture(std::move(pixels), TextureFilter::Linear, true);
    });
}

const Picture& Textures::cut(const SpriteFrame& frame, const Cutting& cutting) {
    const double scale = svgScale(frame, cutting.magnification);
    const CutKey key{
        frame.image,     {frame.x, frame.y, frame.width, frame.height}, scale, cutting.filter, cutting.margin,
        cutting.outline, gl::premultiplied(cutting.outlineColor)};
    return cuts_.get(key, [&] { return makeCut(frame, cutting, scale); });
}

Picture Textures::makeCut(const SpriteFrame& frame, const Cutting& cutting, double scale) {
    const ImageFile& image = *frame.image;
    const auto decode = [&] { return Sheet{decodeImage(image, scale, faults_)}; };
    // An image of one frame is not wanted again.
    const bool isShared = frame.width < image.width || frame.height < image.height;
    const Sheet alone = isShared ? Sheet{} : decode();
    const Pixels& sheet = (isShared ? sheets_.get({frame.image, scale}, decode) : alone).pixels;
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
    Pixels pixels = cropped(sheet, left, top, width, height, margin);
    premultiply(pixels);
    if (outline > 0) {
        addOutline(pixels, outline, cutting.outlineColor, smooth);
    }
    const Vec2 texel{static_cast<double>(frame.width) / width, static_cast<double>(frame.height) / height};
    // Clear pixels cost as much to draw as any others.
    const PixelRect kept = cutting.margin ? paintedPart(pixels, 4) : PixelRect{0, 0, pixels.width, pixels.height};
    pixels = cropped(pixels, kept.left, kept.top, kept.width, kept.height, 0);
    const Rect area{(kept.left - margin) * texel.x, (kept.top - margin) * texel.y, kept.width * texel.x,
                    kept.height * texel.y};
    return {std::move(pixels), cutting.filter, true, area};
}

void Textures::endFrame() {
    wholes_.endFrame();
    sheets_.endFrame();
    cuts_.endFrame();
}

} // namespace diorama
