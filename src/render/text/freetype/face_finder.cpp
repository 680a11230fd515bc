#include "render/text/freetype/face_finder.h"

#include "base/utf8.h"

#include <hb.h>

namespace diorama {

std::u32string charactersToDraw(std::string_view grapheme) {
    hb_unicode_funcs_t* unicode = hb_unicode_funcs_get_default();
    std::u32string characters;
    while (!grapheme.empty()) {
        const char32_t code = takeCodePoint(grapheme);
        const hb_unicode_general_category_t category = hb_unicode_general_category(unicode, code);
        const bool selectsVariant = (code >= 0xFE00 && code <= 0xFE0F) || (code >= 0xE0100 && code <= 0xE01EF);
        const bool isInvisible = selectsVariant || category == HB_UNICODE_GENERAL_CATEGORY_FORMAT ||
                                 category == HB_UNICODE_GENERAL_CATEGORY_CONTROL ||
                                 category >= HB_UNICODE_GENERAL_CATEGORY_LINE_SEPARATOR;
        hb_codepoint_t joined = 0;
        if (!characters.empty() && hb_unicode_compose(unicode, characters.back(), code, &joined) != 0) {
            characters.back() = joined;
        } else if (!isInvisible) {
            characters += code;
        }
    }
    return characters.empty() ? U" " : characters;
}

bool FaceFinder::addOwn(std::string bytes) {
    std::unique_ptr<Face> face = Face::open(std::move(bytes));
    if (!face) {
        return false;
    }
    faces_.push_back(std::move(face));
    ++ownCount_;
    return true;
}

FaceFinder::Found FaceFinder::find(std::string_view grapheme, const FontWish& wish) {
    auto& known = found_[wish];
    if (const auto entry = known.find(grapheme); entry != known.end()) {
        return entry->second;
    }
    const std::u32string all = charactersToDraw(grapheme);
    Found face;
    for (const std::u32string& characters : {all, all.substr(0, 1), std::u32string(U" ")}) {
        face = face ? face : findOwn(characters, wish);
        face = face ? face : findInstalled(characters, wish);
    }
    known.emplace(grapheme, face);
    return face;
}

FaceFinder::Found FaceFinder::findOwn(std::u32string_view characters, const FontWish& wish) const {
    // A missing weight or slant can be imitated; an unwanted one cannot be taken away.
    const auto misfit = [&wish](const Face& face) {
        const auto cost = [](bool has, bool wanted) { return (has != wanted ? 1 : 0) + (has && !wanted ? 2 : 0); };
        return cost(face.bold(), wish.bold) + cost(face.italic(), wish.italic);
    };
    Found best;
    for (std::uint32_t number = 0; number < ownCount_; ++number) {
        const Face& face = *faces_[number];
        if (face.has(characters) &&
            (!best || (face.family() == faces_[*best]->family() && misfit(face) < misfit(*faces_[*best])))) {
            best = number;
        }
    }
    return best;
}

FaceFinder::Found FaceFinder::findInstalled(std::u32string_view characters, const FontWish& wish) {
    for (const InstalledFont& font : search_(characters, wish)) {
        const auto [entry, isNew] = installed_.try_emplace(font);
        if (std::unique_ptr<Face> face = isNew ? Face::open(font) : nullptr) {
            entry->second = static_cast<std::uint32_t>(faces_.size());
            faces_.push_back(std::move(face));
        }
        if (entry->second) {
            return entry->second;
        }
    }
    return std::nullopt;
}

} // namespace diorama
