#pragma once

#include <optional>
#include <string_view>

namespace diorama {

/// An sRGB colour as authors write it, each channel from 0 to 1, with straight alpha.
struct Color {
    float r = 1;
    float g = 1;
    float b = 1;
    float a = 1;

    /// From 0xRRGGBB.
    [[nodiscard]] static constexpr Color hex(unsigned rgb) {
        const auto channel = [rgb](unsigned shift) { return static_cast<float>((rgb >> shift) & 0xFFU) / 255; };
        return {channel(16), channel(8), channel(0), 1};
    }

    bool operator==(const Color&) const = default;
};

/// From "#rgb", "#rrggbb" or "#rrggbbaa".
[[nodiscard]] std::optional<Color> parseColor(std::string_view text);

} // namespace diorama
