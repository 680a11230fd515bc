#include "content/image_file.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "content/svg_file.h"

#include <fmt/core.h>
#include <stb_image.h>

#include <string_view>
#include <utility>

namespace diorama {
namespace {

using namespace std::string_view_literals;

/// Width and height in pixels, or why there are none.
using Measured = std::expected<Vec2, std::string>;

/// `stbi_info` reads only the header, and a file that is still being written has one.
bool hasItsEnd(const ImageFile& image) {
    const std::string_view bytes = image.bytes;
    if (image.format == ImageFormat::Png) {
        return bytes.substr(0, bytes.size() - 4).rfind("\0\0\0\0IEND"sv) != std::string_view::npos;
    }
    // Skipping segments by their length passes over a thumbnail, which has an end of its own.
    const auto byte = [&](std::size_t at) -> std::size_t { return static_cast<unsigned char>(bytes[at]); };
    constexpr std::size_t startOfScan = 0xDA;
    std::size_t at = 2;
    while (at < bytes.size() - 3 && byte(at + 1) != startOfScan) {
        at = bytes.find('\xFF', byte(at + 1) == 0xFF ? at + 1 : at + 2 + 256 * byte(at + 2) + byte(at + 3));
    }
    return bytes.find("\xFF\xD9"sv, at) != std::string_view::npos;
}

Measured measureRaster(const ImageFile& image) {
    const bool isPng = image.format == ImageFormat::Png;
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(image.bytes.data()),
                              static_cast<int>(image.bytes.size()), &width, &height, nullptr) == 0) {
        // The library does not say which it is.
        return std::unexpected(fmt::format("is a {} file that is cut short, damaged{} or too large; the limit is {} "
                                           "pixels a side",
                                           isPng ? "PNG" : "JPEG", isPng ? "" : ", arithmetic-coded",
                                           limits::imageSide));
    }
    // A picture that is too large is refused for that, whatever else is wrong with it.
    if (std::max(width, height) <= limits::imageSide && !hasItsEnd(image)) {
        return std::unexpected(fmt::format("is a {} file that is cut short", isPng ? "PNG" : "JPEG"));
    }
    return Vec2{static_cast<double>(width), static_cast<double>(height)};
}

/// The text of the chunk that `pack` puts after a PNG's header; empty if there is none.
std::string_view packedSvgTagOf(std::string_view png) {
    constexpr std::size_t chunkType = packedSvgChunkStart + 4;
    const std::string_view chunk = png.substr(std::min(chunkType, png.size()));
    return chunk.starts_with(packedSvgChunk) ? chunk.substr(packedSvgChunk.size(), 100) : ""sv;
}

/// Sets the image's format too.
Measured measure(ImageFile& image) {
    const bool isPng = image.bytes.starts_with("\x89PNG\r\n\x1A\n");
    if (isPng || image.bytes.starts_with("\xFF\xD8\xFF")) {
        image.format = isPng ? ImageFormat::Png : ImageFormat::Jpeg;
        Measured size = measureRaster(image);
        const std::string_view tag = isPng ? packedSvgTagOf(image.bytes) : ""sv;
        if (!size || std::max(size->x, size->y) > limits::imageSide || tag.empty()) {
            return size;
        }
        image.format = ImageFormat::PackedSvg;
        return measureSvg(tag);
    }
    if (image.bytes.starts_with("\xFF\xFE") || image.bytes.starts_with("\xFE\xFF")) {
        image.bytes = decodeText(image.bytes, image.name).value_or(image.bytes);
        // Its declaration would still say UTF-16.
        image.bytes.erase(0, image.bytes.starts_with("<?xml ") ? image.bytes.find('>') + 1 : 0);
    }
    if (isSvg(image.bytes)) {
        image.format = ImageFormat::Svg;
        mendSvg(image.bytes);
        return measureSvg(image.bytes);
    }
    return std::unexpected(image.bytes.empty() ? "is an empty file" : "is not a PNG, JPEG or SVG file");
}

} // namespace

std::expected<ImageRef, std::string> identifyImage(std::string name, std::string bytes) {
    ImageFile image{.name = std::move(name), .bytes = std::move(bytes)};
    const auto refuse = [&image](const std::string& cause) {
        return std::unexpected(fmt::format("the image {} {}", inQuotes(image.name), cause));
    };
    const Measured size = measure(image);
    if (!size) {
        return refuse(size.error());
    }
    if (size->x <= 0 || size->y <= 0) {
        return refuse("has no width or no height");
    }
    if (std::round(std::max(size->x, size->y)) > limits::imageSide) {
        return refuse(
            fmt::format("is {:.10g} by {:.10g} pixels; the limit is {} a side", size->x, size->y, limits::imageSide));
    }
    image.width = std::max(1, static_cast<int>(std::lround(size->x)));
    image.height = std::max(1, static_cast<int>(std::lround(size->y)));
    return std::make_shared<const ImageFile>(std::move(image));
}

} // namespace diorama
