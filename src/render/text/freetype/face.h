#pragma once

#include "platform/installed_fonts.h"

#include <cstdint>
#include <memory>

// NOLINTBEGIN(readability-identifier-naming): the names are FreeType's and HarfBuzz's.
struct FT_FaceRec_;
struct FT_LibraryRec_;
struct hb_font_t;
// NOLINTEND(readability-identifier-naming)

namespace diorama {

/// How much of each pixel a glyph covers, in rows from the top.
struct GlyphImage {
    /// Of its top left corner, in pixels right of the pen and above the baseline.
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> coverage;

    [[nodiscard]] std::size_t bytes() const { return coverage.size(); }
};

/// One TrueType or OpenType font, at any size.
class Face {
public:
    /// Both give null for what is not such a font, or is not scalable.
    [[nodiscard]] static std::unique_ptr<Face> open(const InstalledFont& font);
    [[nodiscard]] static std::unique_ptr<Face> open(std::string bytes);
    Face() = default;
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;
    ~Face();

    [[nodiscard]] bool has(std::u32string_view characters) const;
    [[nodiscard]] bool bold() const;
    [[nodiscard]] bool italic() const;
    [[nodiscard]] std::string family() const;
    /// Empty for a game's own.
    [[nodiscard]] const std::string& installedPath() const { return path_; }

    /// For HarfBuzz, which measures in `unitsPerEm` whatever the size, so that a layout is the same in every window.
    [[nodiscard]] hb_font_t* shaper() const { return shaper_; }
    static constexpr int unitsPerEm = 4096;
    /// The ems by which each glyph widens where a bold weight is wanted that the face lacks.
    [[nodiscard]] double thickening(bool wantsBold) const { return wantsBold && !bold() ? 0.035 : 0; }

    /// `size` is the em in pixels, and the pen is `shift` of a pixel to the right. It imitates a weight or a slant that
    /// the face lacks.
    [[nodiscard]] GlyphImage draw(std::uint32_t glyph, double size, double shift, bool wantsBold, bool wantsItalic);

private:
    [[nodiscard]] bool prepare();

    std::string bytes_;
    std::string path_;
    FT_LibraryRec_* library_ = nullptr;
    FT_FaceRec_* outlines_ = nullptr;
    hb_font_t* shaper_ = nullptr;
    double size_ = 0;
};

} // namespace diorama
