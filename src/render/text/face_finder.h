#pragma once

#include "render/text/face.h"

#include <fontconfig/fontconfig.h>

#include <map>

namespace diorama {

/// Chooses a face for each character, among a game's own and those that are installed.
class FaceFinder {
public:
    void addOwn(std::unique_ptr<Face> face) { own_.push_back(std::move(face)); }

    /// If none has the character, a face that will show a box for it; null only if there are no fonts.
    [[nodiscard]] Face* find(char32_t codePoint, const TextStyle& style);

private:
    struct Closer {
        void operator()(FcFontSet* set) const { FcFontSetDestroy(set); }
    };

    [[nodiscard]] Face* findOwn(char32_t codePoint, const TextStyle& style) const;
    [[nodiscard]] Face* findInstalled(char32_t codePoint, const TextStyle& style);
    /// Every installed font, the best for this style first.
    [[nodiscard]] const FcFontSet* ranking(const TextStyle& style);

    std::vector<std::unique_ptr<Face>> own_;
    /// By file and index in it; null for one that would not open.
    std::map<std::pair<std::string, int>, std::unique_ptr<Face>> installed_;
    /// Both by boldness and slant.
    std::map<std::pair<bool, bool>, std::unique_ptr<FcFontSet, Closer>> rankings_;
    std::map<std::tuple<bool, bool, char32_t>, Face*> found_;
};

} // namespace diorama
