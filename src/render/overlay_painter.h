#pragma once

#include "render/gl/program.h"
#include "render/images/textures.h"
#include "render/text/fonts.h"

namespace diorama {

/// Draws overlays at the screen's own resolution.
class OverlayPainter {
public:
    OverlayPainter(Textures& textures, Diagnostics& faults);

    void draw(const Overlay& overlay, int pixelsHigh);
    void endFrame() {
        lines_.endFrame();
        fonts_.endFrame();
    }

    [[nodiscard]] Fonts& fonts() { return fonts_; }
    void setFonts(Fonts fonts);

private:
    /// By glyphs, size in pixels, boldness and slant. A picture's area is in pixels from the start of its baseline.
    using Lines = RecentCache<std::tuple<std::vector<Glyph>, double, bool, bool>, Picture>;
    static constexpr std::size_t mostLineBytes = std::size_t{16} << 20U;

    void draw(const OverlayBox& box);
    void draw(const OverlayTriangle& triangle);
    void draw(const OverlayImage& image);
    void draw(const OverlayText& text);
    void drawPicture(const Picture& picture, const Rect& pixels, Color tint);
    void drawWaitingShapes();
    [[nodiscard]] Rect snapped(const Rect& rect) const;

    Textures& textures_;
    Fonts fonts_;
    Lines lines_{mostLineBytes};
    gl::Program shapeProgram_;
    gl::Program pictureProgram_;
    gl::Quads shapeQuads_;
    gl::Quads pictureQuads_;
    std::vector<gl::Float4> waitingShapes_;
    /// Pixels to an overlay unit.
    double scale_ = 1;
};

} // namespace diorama
