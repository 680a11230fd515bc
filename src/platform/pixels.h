#pragma once

#include <array>
#include <cstdint>
#include <expected>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// Red, green, blue and alpha.
using Pixel = std::array<std::uint8_t, 4>;

/// An sRGB picture in memory, in rows from the top.
struct Pixels {
    int width = 0;
    int height = 0;
    std::vector<Pixel> data;

    /// Transparent black.
    [[nodiscard]] static Pixels blank(int width, int height);

    [[nodiscard]] Pixel& at(int x, int y) { return data[static_cast<std::size_t>(y) * width + x]; }
    [[nodiscard]] const Pixel& at(int x, int y) const { return data[static_cast<std::size_t>(y) * width + x]; }

    bool operator==(const Pixels&) const = default;
};

/// From the bytes of a PNG or JPEG file, with straight alpha. The error is a cause, in the decoder's few words.
[[nodiscard]] std::expected<Pixels, std::string> decodePixels(std::string_view file);

/// Returns the bytes of a small JPEG file, without the alpha.
[[nodiscard]] std::string encodeJpeg(const Pixels& pixels);

[[nodiscard]] std::string encodePng(const Pixels& pixels);
/// The error is a cause, without the file's name.
[[nodiscard]] std::expected<void, std::string> savePng(const std::filesystem::path& path, const Pixels& pixels);

} // namespace diorama
