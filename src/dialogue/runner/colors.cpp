#include "dialogue/runner/colors.h"

#include "base/text.h"

namespace diorama::dialogue {
namespace {

/// Godot's values, which are X11's: its green, gray, maroon and purple are not the web's.
constexpr std::pair<std::string_view, unsigned> named[] = {
    {"aqua", 0x00FFFF},      {"aquamarine", 0x7FFFD4},  {"beige", 0xF5F5DC},     {"black", 0x000000},
    {"blue", 0x0000FF},      {"brown", 0xA52A2A},       {"chocolate", 0xD2691E}, {"coral", 0xFF7F50},
    {"crimson", 0xDC143C},   {"cyan", 0x00FFFF},        {"darkblue", 0x00008B},  {"darkgray", 0xA9A9A9},
    {"darkgreen", 0x006400}, {"darkorange", 0xFF8C00},  {"darkred", 0x8B0000},   {"deeppink", 0xFF1493},
    {"dimgray", 0x696969},   {"forestgreen", 0x228B22}, {"fuchsia", 0xFF00FF},   {"gold", 0xFFD700},
    {"goldenrod", 0xDAA520}, {"gray", 0xBEBEBE},        {"green", 0x00FF00},     {"grey", 0xBEBEBE},
    {"hotpink", 0xFF69B4},   {"indigo", 0x4B0082},      {"lavender", 0xE6E6FA},  {"lightblue", 0xADD8E6},
    {"lightgray", 0xD3D3D3}, {"lightgreen", 0x90EE90},  {"lime", 0x00FF00},      {"limegreen", 0x32CD32},
    {"magenta", 0xFF00FF},   {"maroon", 0xB03060},      {"navyblue", 0x000080},  {"olive", 0x808000},
    {"orange", 0xFFA500},    {"orangered", 0xFF4500},   {"orchid", 0xDA70D6},    {"pink", 0xFFC0CB},
    {"plum", 0xDDA0DD},      {"purple", 0xA020F0},      {"red", 0xFF0000},       {"royalblue", 0x4169E1},
    {"salmon", 0xFA8072},    {"silver", 0xC0C0C0},      {"skyblue", 0x87CEEB},   {"tan", 0xD2B48C},
    {"teal", 0x008080},      {"tomato", 0xFF6347},      {"turquoise", 0x40E0D0}, {"violet", 0xEE82EE},
    {"white", 0xFFFFFF},     {"yellow", 0xFFFF00},
};

} // namespace

std::optional<Color> tagColor(std::string_view written) {
    std::string name = lowercase(written);
    std::erase_if(name, [](char letter) { return std::string_view("#_- \"'").contains(letter); });
    for (const auto& [known, rgb] : named) {
        if (name == known) {
            return Color::hex(rgb);
        }
    }

    std::string digits;
    for (const char digit : name) {
        digits.append(name.size() <= 4 ? 2 : 1, digit);
    }
    return parseColor('#' + digits);
}

} // namespace diorama::dialogue
