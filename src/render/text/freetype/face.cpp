#include "render/text/freetype/face.h"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <hb-ft.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace diorama {
namespace {

/// FreeType counts in sixty-fourths of a pixel.
FT_Pos subpixels(double pixels) {
    return std::lround(pixels * 64);
}

} // namespace

std::unique_ptr<Face> Face::open(const InstalledFont& font) {
    auto face = std::make_unique<Face>();
    face->path_ = font.path;
    const bool opens = FT_Init_FreeType(&face->library_) == 0 &&
                       FT_New_Face(face->library_, font.path.c_str(), font.index, &face->outlines_) == 0;
    return opens && face->prepare() ? std::move(face) : nullptr;
}

std::unique_ptr<Face> Face::open(std::string bytes) {
    auto face = std::make_unique<Face>();
    face->bytes_ = std::move(bytes);
    const bool opens = FT_Init_FreeType(&face->library_) == 0 &&
                       FT_New_Memory_Face(face->library_, reinterpret_cast<const FT_Byte*>(face->bytes_.data()),
                                          std::ssize(face->bytes_), 0, &face->outlines_) == 0;
    return opens && face->prepare() ? std::move(face) : nullptr;
}

bool Face::prepare() {
    if (!FT_IS_SCALABLE(outlines_) || !FT_IS_SFNT(outlines_)) {
        return false;
    }
    hb_face_t* tables = hb_ft_face_create(outlines_, nullptr);
    shaper_ = hb_font_create(tables);
    hb_face_destroy(tables);
    hb_font_set_scale(shaper_, unitsPerEm, unitsPerEm);
    return true;
}

Face::~Face() {
    hb_font_destroy(shaper_);
    // This closes the outlines too.
    FT_Done_FreeType(library_);
}

bool Face::has(std::u32string_view characters) const {
    return std::ranges::all_of(characters, [this](char32_t character) {
        hb_codepoint_t glyph = 0;
        return hb_font_get_nominal_glyph(shaper_, character, &glyph) != 0;
    });
}

bool Face::bold() const {
    return (outlines_->style_flags & FT_STYLE_FLAG_BOLD) != 0;
}

bool Face::italic() const {
    return (outlines_->style_flags & FT_STYLE_FLAG_ITALIC) != 0;
}

std::string Face::family() const {
    return outlines_->family_name != nullptr ? outlines_->family_name : "";
}

GlyphImage Face::draw(std::uint32_t glyph, double size, double shift, bool wantsBold, bool wantsItalic) {
    if (std::exchange(size_, size) != size) {
        FT_Set_Char_Size(outlines_, 0, subpixels(size), 0, 0);
    }
    // Light hinting moves only heights, so text keeps its proportions at every size.
    if (FT_Load_Glyph(outlines_, glyph, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0) {
        return {};
    }
    FT_GlyphSlot slot = outlines_->glyph;
    const FT_Pos thicker = subpixels(thickening(wantsBold) * size);
    FT_Outline_EmboldenXY(&slot->outline, thicker, thicker / 2);
    if (wantsItalic && !italic()) {
        constexpr FT_Fixed one = 0x10000;
        constexpr FT_Matrix slant{one, one / 5, 0, one};
        FT_Outline_Transform(&slot->outline, &slant);
    }
    FT_Outline_Translate(&slot->outline, subpixels(shift), 0);

    // A damaged font can claim a glyph of any size.
    FT_BBox box;
    FT_Outline_Get_CBox(&slot->outline, &box);
    const bool isSane = box.xMax - box.xMin < subpixels(12 * size) && box.yMax - box.yMin < subpixels(6 * size);
    if (!isSane || FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0 || slot->bitmap.pixel_mode != FT_PIXEL_MODE_GRAY) {
        return {};
    }
    const FT_Bitmap& bitmap = slot->bitmap;
    GlyphImage image{slot->bitmap_left, slot->bitmap_top, static_cast<int>(bitmap.width),
                     static_cast<int>(bitmap.rows)};
    for (std::ptrdiff_t row = 0; row < image.height; ++row) {
        const std::uint8_t* start = bitmap.buffer + row * bitmap.pitch;
        image.coverage.insert(image.coverage.end(), start, start + bitmap.width);
    }
    return image;
}

} // namespace diorama
