#include "platform/installed_fonts.h"

#include "base/languages.h"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <map>
#include <memory>
#include <span>

namespace diorama {
namespace {

std::shared_ptr<FcFontSet> rankingFor(const FontWish& wish) {
    const LanguageTag tag = readLanguageTag(wish.language);
    // Fontconfig tells the two ways of writing Chinese apart by a country.
    const std::string country = tag.script == "hant" ? (tag.region == "hk" ? "-hk" : "-tw") : "-cn";
    const std::string language = tag.language == "zh" ? tag.language + country : tag.language;

    FcPattern* wanted = FcNameParse(reinterpret_cast<const FcChar8*>("Comic Neue,sans\\-serif"));
    FcPatternAddInteger(wanted, FC_WEIGHT, wish.bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcPatternAddInteger(wanted, FC_SLANT, wish.italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
    FcPatternAddString(wanted, FC_LANG, reinterpret_cast<const FcChar8*>(language.empty() ? "en" : language.c_str()));
    FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result = FcResultNoMatch;
    FcFontSet* ranking = FcFontSort(nullptr, wanted, FcFalse, nullptr, &result);
    FcPatternDestroy(wanted);
    return {ranking != nullptr ? ranking : FcFontSetCreate(), FcFontSetDestroy};
}

bool canDraw(const FcPattern* font, std::u32string_view characters) {
    FcCharSet* known = nullptr;
    FcBool hasOutlines = FcFalse;
    FcPatternGetCharSet(font, FC_CHARSET, 0, &known);
    FcPatternGetBool(font, FC_OUTLINE, 0, &hasOutlines);
    return hasOutlines == FcTrue &&
           std::ranges::all_of(characters, [known](char32_t code) { return FcCharSetHasChar(known, code) == FcTrue; });
}

} // namespace

FontSearch installedFonts() {
    return [rankings = std::map<FontWish, std::shared_ptr<FcFontSet>>()](std::u32string_view characters,
                                                                         const FontWish& wish) mutable {
        std::shared_ptr<FcFontSet>& ranking = rankings[wish];
        ranking = ranking ? ranking : rankingFor(wish);
        std::vector<InstalledFont> found;
        for (const FcPattern* font : std::span(ranking->fonts, ranking->nfont)) {
            FcChar8* path = nullptr;
            if (canDraw(font, characters) && FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch) {
                found.push_back({reinterpret_cast<const char*>(path)});
                FcPatternGetInteger(font, FC_INDEX, 0, &found.back().index);
            }
        }
        return found;
    };
}

} // namespace diorama
