#include "project/pack/fonts.h"

#include "render/text/code_points.h"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <memory>
#include <set>

namespace diorama {
namespace {

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
using FontSet = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

const FcChar8* asBytes(const std::string& text) {
    return reinterpret_cast<const FcChar8*>(text.c_str());
}

/// Every installed font, in the order in which the renderer tries them.
FontSet ranking(const std::string& style) {
    const Pattern wanted(FcNameParse(asBytes("Comic Neue,sans\\-serif:" + style)), FcPatternDestroy);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultNoMatch;
    return {FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy};
}

/// Strikes off the characters that the font can draw, and returns whether there were any.
bool covers(const FcPattern* font, std::set<char32_t>& wanted) {
    FcCharSet* characters = nullptr;
    FcBool hasOutlines = FcFalse;
    if (font == nullptr || FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch) {
        return false;
    }
    FcPatternGetBool(font, FC_OUTLINE, 0, &hasOutlines);
    return hasOutlines == FcTrue &&
           std::erase_if(wanted, [&](char32_t c) { return FcCharSetHasChar(characters, c); }) > 0;
}

void addCovering(const std::string& style, std::set<char32_t>& wanted, std::vector<std::filesystem::path>& files) {
    const FontSet fonts = ranking(style);
    for (int i = 0; fonts && i < fonts->nfont && !wanted.empty(); ++i) {
        FcChar8* file = nullptr;
        if (FcPatternGetString(fonts->fonts[i], FC_FILE, 0, &file) == FcResultMatch &&
            covers(fonts->fonts[i], wanted)) {
            const std::filesystem::path path = reinterpret_cast<const char*>(file);
            if (std::ranges::count(files, path) == 0) {
                files.push_back(path);
            }
        }
    }
}

} // namespace

FontChoice fontsToShip(std::string_view text, std::span<const std::filesystem::path> own) {
    FontChoice choice;
    for (const char* style : {"regular", "bold", "regular:italic", "bold:italic"}) {
        std::set<char32_t> letter{U'a'};
        addCovering(style, letter, choice.files);
    }
    std::set<char32_t> wanted;
    for (const CodePoint& character : codePointsOf(text)) {
        if (character.value > U'\xA0' && !clingsToPrevious(character.value)) {
            wanted.insert(character.value);
        }
    }
    for (const std::filesystem::path& file : own) {
        int faces = 0;
        covers(Pattern(FcFreeTypeQuery(asBytes(file), 0, nullptr, &faces), FcPatternDestroy).get(), wanted);
    }
    // Other styles are made from the regular one.
    addCovering("regular", wanted, choice.files);
    choice.missing.assign(wanted.begin(), wanted.end());
    return choice;
}

} // namespace diorama
