#include "base/color.h"

#include <charconv>
#include <string>

namespace diorama {

std::optional<Color> parseColor(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7 && text.size() != 9)) {
        return std::nullopt;
    }
    std::string digits(text.substr(1));
    if (digits.size() == 3) {
        digits = {text[1], text[1], text[2], text[2], text[3], text[3]};
    }
    digits.resize(8, 'f');
    unsigned rgba = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), rgba, 16).ptr != digits.data() + digits.size()) {
        return std::nullopt;
    }
    Color color = Color::hex(rgba >> 8U);
    color.a = static_cast<float>(rgba & 0xFFU) / 255;
    return color;
}

} // namespace diorama
