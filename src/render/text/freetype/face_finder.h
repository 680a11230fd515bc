#pragma once

#include "render/text/freetype/face.h"

#include <map>
#include <optional>

namespace diorama {

/// The characters that a font must have to draw a grapheme: accents are joined to their letter where Unicode can, and
/// what is invisible is left out. Any kind of space counts as a plain one.
[[nodiscard]] std::u32string charactersToDraw(std::string_view grapheme);

/// Chooses a face for each grapheme, among a game's own and those that are installed. A face keeps its number.
class FaceFinder {
public:
    explicit FaceFinder(FontSearch search) : search_(std::move(search)) {}

    /// Call before any `find`. False if the bytes are not a scalable font.
    bool addOwn(std::string bytes);

    /// If none has the whole grapheme, a face that has its first character, or else one that will show a box for it.
    /// Nothing only if there are no fonts.
    [[nodiscard]] std::optional<std::uint32_t> find(std::string_view grapheme, const FontWish& wish);
    [[nodiscard]] Face& operator[](std::uint32_t number) const { return *faces_.at(number); }

private:
    using Found = std::optional<std::uint32_t>;

    [[nodiscard]] Found findOwn(std::u32string_view characters, const FontWish& wish) const;
    [[nodiscard]] Found findInstalled(std::u32string_view characters, const FontWish& wish);

    FontSearch search_;
    /// The game's own come first.
    std::vector<std::unique_ptr<Face>> faces_;
    std::uint32_t ownCount_ = 0;
    /// Nothing for one that would not open.
    std::map<InstalledFont, Found> installed_;
    std::map<FontWish, std::map<std::string, Found, std::less<>>> found_;
};

} // namespace diorama
