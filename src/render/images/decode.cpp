#include "render/images/decode.h"

#include "render/images/drawing.h"
#include "render/images/raster.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

SvgRasterizer svgRasterizer = [](std::string_view, int, int) -> std::expected<Pixels, std::string> {
    return std::unexpected("this program plays only games that `diorama pack` has written");
};

Pixels chequerboard() {
    constexpr int side = 64;
    constexpr int square = 8;
    Pixels pixels = Pixels::blank(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            pixels.at(x, y) = (x / square + y / square) % 2 == 0 ? Pixel{255, 0, 255, 255} : Pixel{40, 0, 40, 255};
        }
    }
    return pixels;
}

} // namespace

void useSvgRasterizer(SvgRasterizer rasterizer) {
    svgRasterizer = rasterizer;
}

Pixels decodeImage(const ImageFile& image, double scale, Alpha alpha, Diagnostics& faults) {
    const int width = std::max(1, static_cast<int>(std::lround(image.width * scale)));
    const int height = std::max(1, static_cast<int>(std::lround(image.height * scale)));
    if (image.format == ImageFormat::Drawing) {
        return static_cast<const Drawing&>(image).paint(width, height);
    }
    const bool isSvg = image.format == ImageFormat::Svg;
    auto pixels = isSvg ? svgRasterizer(image.bytes, width, height) : decodePixels(image.bytes);
    if (!pixels) {
        faults.error({.file = image.name},
                     isSvg ? "the SVG cannot be drawn: " + pixels.error()
                           : fmt::format("the image is damaged and cannot be drawn ({})", pixels.error()));
        return chequerboard();
    }
    if (alpha == Alpha::Premultiplied) {
        premultiply(*pixels);
    }
    while (image.format == ImageFormat::PackedSvg && pixels->width / 2 >= width && pixels->height / 2 >= height) {
        *pixels = halved(*pixels);
    }
    return std::move(*pixels);
}

Pixels decodeIcon(const ImageFile& image, Diagnostics& faults) {
    constexpr int side = 192;
    Pixels icon = decodeImage(image, 1.0 * side / std::max(image.width, image.height), Alpha::Straight, faults);
    while (std::max(icon.width, icon.height) >= 2 * side) {
        icon = halved(icon);
    }
    return icon;
}

} // namespace diorama
