#include "pack/fonts.h"

#include "base/files.h"
#include "dialogue/graphemes.h"
#include "render/text/freetype/face_finder.h"

#include <algorithm>
#include <set>

namespace diorama {

std::vector<std::filesystem::path> usualFontFiles() {
    std::set<std::filesystem::path> files;
    FaceFinder installed(installedFonts());
    for (const FontWish& wish : {FontWish{false, false}, {true, false}, {false, true}, {true, true}}) {
        if (const auto face = installed.find("a", wish)) {
            files.insert(installed[*face].installedPath());
        }
    }
    return {files.begin(), files.end()};
}

FontChoice fontsToShip(std::string_view text, std::span<const std::filesystem::path> own,
                       std::span<const std::string> languages) {
    FontChoice choice;
    const auto ship = [&choice](const std::filesystem::path& file) {
        if (!file.empty() && std::ranges::count(choice.files, file) == 0) {
            choice.files.push_back(file);
        }
    };
    std::ranges::for_each(usualFontFiles(), ship);

    std::set<std::string_view> graphemes;
    for (std::size_t size = 0; !text.empty(); text.remove_prefix(size)) {
        size = dialogue::firstGraphemeSize(text);
        if (size > 1) {
            graphemes.insert(text.substr(0, size));
        }
    }
    FaceFinder faces(installedFonts());
    for (const std::filesystem::path& file : own) {
        faces.addOwn(readFile(file, limits::modelBytes).value_or(""));
    }
    std::set<char32_t> missing;
    for (const std::string_view grapheme : graphemes) {
        const std::u32string characters = charactersToDraw(grapheme);
        for (const std::string& language : languages) {
            // Other styles are made from the regular one.
            const auto face = faces.find(grapheme, {.language = language});
            const auto lacks = [&](char32_t character) { return !face || !faces[*face].has({&character, 1}); };
            std::ranges::copy_if(characters, std::inserter(missing, missing.end()), lacks);
            if (!lacks(characters.front())) {
                ship(faces[*face].installedPath());
            }
        }
    }
    choice.missing.assign(missing.begin(), missing.end());
    choice.hasThai = std::ranges::any_of(graphemes, [](std::string_view each) { return each >= "ก" && each < "๛"; });
    return choice;
}

} // namespace diorama
