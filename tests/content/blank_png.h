#pragma once

#include <cstdint>
#include <string>

namespace diorama {

/// The chunks of a PNG file with no pixels in them, which is all that loading looks at.
inline std::string blankPng(std::uint32_t width, std::uint32_t height) {
    const auto bigEndian = [](std::size_t n) {
        return std::string{static_cast<char>(n >> 24U), static_cast<char>(n >> 16U), static_cast<char>(n >> 8U),
                           static_cast<char>(n)};
    };
    const auto chunk = [&](const char* type, const std::string& data) {
        return bigEndian(data.size()) + type + data + "sums";
    };
    return "\x89PNG\r\n\x1A\n" + chunk("IHDR", bigEndian(width) + bigEndian(height) + std::string("\10\6\0\0\0", 5)) +
           chunk("IDAT", "pixels") + chunk("IEND", "");
}

} // namespace diorama
