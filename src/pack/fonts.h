#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

struct FontChoice {
    /// Installed fonts: the engine's own in each style, then any that this machine falls back on.
    std::vector<std::filesystem::path> files;
    /// Characters that no font has.
    std::u32string missing;
    /// Thai is wrapped with the help of a dictionary, which must go along.
    bool hasThai = false;
};

/// The files of the engine's own font, in each style.
[[nodiscard]] std::vector<std::filesystem::path> usualFontFiles();

/// What it takes to draw `text` as it is drawn here in each of the game's languages, on a machine that has no fonts
/// besides the game's `own`.
[[nodiscard]] FontChoice fontsToShip(std::string_view text, std::span<const std::filesystem::path> own,
                                     std::span<const std::string> languages);

} // namespace diorama
