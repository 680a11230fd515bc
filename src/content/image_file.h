#pragma once

#include <expected>
#include <memory>
#include <string>

namespace diorama {

enum class ImageFormat { Png, Jpeg, Svg };

/// An image as it is on disk. Only the renderer decodes it, so a headless run never pays for pixels.
struct ImageFile {
    /// For messages.
    std::string name;
    ImageFormat format = ImageFormat::Png;
    /// In pixels; for an SVG, the size that it declares.
    int width = 0;
    int height = 0;
    std::string bytes;
};

using ImageRef = std::shared_ptr<const ImageFile>;

/// Learns the format and size from the bytes, and checks the size against the limit. The error is a whole message.
[[nodiscard]] std::expected<ImageRef, std::string> identifyImage(std::string name, std::string bytes);

} // namespace diorama
