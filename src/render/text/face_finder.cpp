#include "render/text/face_finder.h"

namespace diorama {

Face* FaceFinder::find(char32_t codePoint, const TextStyle& style) {
    const auto [known, isNew] = found_.try_emplace({style.bold, style.italic, codePoint});
    Face*& face = known->second;
    if (isNew) {
        for (const char32_t candidate : {codePoint, U' '}) {
            face = face != nullptr ? face : findOwn(candidate, style);
            face = face != nullptr ? face : findInstalled(candidate, style);
        }
    }
    return face;
}

Face* FaceFinder::findOwn(char32_t codePoint, const TextStyle& style) const {
    // A missing weight or slant can be imitated; an unwanted one cannot be taken away.
    const auto misfit = [&style](const Face& face) {
        const auto cost = [](bool has, bool wanted) { return (has != wanted ? 1 : 0) + (has && !wanted ? 2 : 0); };
        return cost(face.bold(), style.bold) + cost(face.italic(), style.italic);
    };
    Face* best = nullptr;
    for (const auto& face : own_) {
        if (face->has(codePoint) &&
            (best == nullptr || (face->family() == best->family() && misfit(*face) < misfit(*best)))) {
            best = face.get();
        }
    }
    return best;
}

Face* FaceFinder::findInstalled(char32_t codePoint, const TextStyle& style) {
    const FcFontSet* fonts = ranking(style);
    for (int i = 0; fonts != nullptr && i < fonts->nfont; ++i) {
        FcCharSet* characters = nullptr;
        FcChar8* path = nullptr;
        int index = 0;
        FcBool outlines = FcFalse;
        FcPatternGetCharSet(fonts->fonts[i], FC_CHARSET, 0, &characters);
        FcPatternGetString(fonts->fonts[i], FC_FILE, 0, &path);
        FcPatternGetInteger(fonts->fonts[i], FC_INDEX, 0, &index);
        FcPatternGetBool(fonts->fonts[i], FC_OUTLINE, 0, &outlines);
        if (path == nullptr || outlines == FcFalse || FcCharSetHasChar(characters, codePoint) == FcFalse) {
            continue;
        }
        const auto [face, isNew] = installed_.try_emplace({reinterpret_cast<const char*>(path), index});
        if (isNew) {
            face->second = Face::open(face->first.first, index);
        }
        if (face->second) {
            return face->second.get();
        }
    }
    return nullptr;
}

const FcFontSet* FaceFinder::ranking(const TextStyle& style) {
    const auto [found, isNew] = rankings_.try_emplace({style.bold, style.italic});
    if (isNew) {
        FcPattern* wanted = FcNameParse(reinterpret_cast<const FcChar8*>("Comic Neue,sans\\-serif"));
        FcPatternAddInteger(wanted, FC_WEIGHT, style.bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
        FcPatternAddInteger(wanted, FC_SLANT, style.italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
        FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
        FcDefaultSubstitute(wanted);
        FcResult result = FcResultNoMatch;
        found->second.reset(FcFontSort(nullptr, wanted, FcFalse, nullptr, &result));
        FcPatternDestroy(wanted);
    }
    return found->second.get();
}

} // namespace diorama
