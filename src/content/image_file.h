#pragma once

#include <expected>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

enum class ImageFormat {
    Png,
    Jpeg,
    Svg,
    /// A PNG that `pack` made of an SVG. It keeps the SVG's name and size, and has more pixels than that.
    PackedSvg,
    /// The renderer's own art, which is no file.
    Drawing,
};

/// A packed SVG's first chunk after the header has this type and keyword, and then an `<svg>` tag with the size.
inline constexpr std::string_view packedSvgChunk{"tEXtDrawn from\0", 15};
inline constexpr std::size_t packedSvgChunkStart = 33;

/// An image as it is on disk. Only the renderer decodes it, so a headless run never pays for pixels.
struct ImageFile {
    /// For messages.
    std::string name;
    ImageFormat format = ImageFormat::Png;
    /// In pixels; for an SVG, the size that it declares.
    int width = 0;
    int height = 0;
    std::string bytes;
    /// The files that an SVG links to, which are embedded in `bytes`.
    std::vector<std::string> linked;

    /// Whether it gains from being decoded at more than its size.
    [[nodiscard]] bool isScalable() const { return format != ImageFormat::Png && format != ImageFormat::Jpeg; }
};

using ImageRef = std::shared_ptr<const ImageFile>;

/// Learns the format and size from the bytes, and checks the size against the limit. The error is a whole message.
[[nodiscard]] std::expected<ImageRef, std::string> identifyImage(std::string name, std::string bytes);

} // namespace diorama
