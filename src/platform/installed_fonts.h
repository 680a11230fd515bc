#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

struct InstalledFont {
    std::string path;
    /// Its place in a file that holds several.
    int index = 0;

    auto operator<=>(const InstalledFont&) const = default;
};

struct FontWish {
    bool bold = false;
    bool italic = false;
    /// Chinese and Japanese readers expect different shapes of the same characters.
    std::string language;

    auto operator<=>(const FontWish&) const = default;
};

/// Lists the scalable fonts that have all of some characters, the best for the wish first.
using FontSearch = std::function<std::vector<InstalledFont>(std::u32string_view characters, const FontWish& wish)>;

/// Searches this machine's fonts, and ranks Comic Neue above all others.
[[nodiscard]] FontSearch installedFonts();

} // namespace diorama
