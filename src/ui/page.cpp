#include "ui/page.h"

namespace diorama {
namespace {

Vec2 scaled(Vec2 point, double scale) {
    return {point.x * scale, point.y * scale};
}

Rect scaled(const Rect& rect, double scale) {
    return {rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
}

void rescale(OverlayBox& box, double scale) {
    box.rect = scaled(box.rect, scale);
    box.cornerRadius *= scale;
    box.border.width *= scale;
}

void rescale(OverlayTriangle& triangle, double scale) {
    for (Vec2& corner : triangle.corners) {
        corner = scaled(corner, scale);
    }
    triangle.border.width *= scale;
}

void rescale(OverlayImage& image, double scale) {
    image.rect = scaled(image.rect, scale);
}

void rescale(OverlayText& text, double scale) {
    text.position = scaled(text.position, scale);
    text.style.size *= scale;
}

} // namespace

double flicked(double share) {
    constexpr double overshoot = 1.4;
    const double left = 1 - std::clamp(share, 0.0, 1.0);
    return 1 - left * left * ((overshoot + 1) * left - overshoot);
}

void Page::handOver(Overlay& into) const {
    for (OverlayItem& item : overlay) {
        std::visit([scale = overlayHeight / height](auto& held) { rescale(held, scale); }, item);
        into.push_back(std::move(item));
    }
    overlay.clear();
}

Rect Page::mirrored(const Rect& part, const Rect& whole) const {
    return {isRightToLeft ? 2 * whole.x + whole.width - part.x - part.width : part.x, part.y, part.width, part.height};
}

void Page::box(const Rect& rect, Color fill, double cornerRadius, Border border) const {
    overlay.emplace_back(OverlayBox{rect, fill, cornerRadius, border});
}

void Page::card(const Rect& rect, Color fill, double cornerRadius) const {
    const Rect cut{rect.x - cutEdge, rect.y - cutEdge, rect.width + 2 * cutEdge, rect.height + 2 * cutEdge};
    box({cut.x + 3, cut.y + 6, cut.width, cut.height}, palette::shadow, cornerRadius + cutEdge);
    box(cut, palette::cutEdge, cornerRadius + cutEdge);
    box(rect, fill, cornerRadius, {edge, palette::ink});
}

void Page::tab(const std::string& name, const Rect& card) const {
    const TextStyle style = fitted(name, {22, true}, card.width - 60);
    const Rect label = mirrored({card.x + 16, card.y - 19, fonts.measure(name, style) + 28, 34}, card);
    box(label, palette::accent, 11, {edge, palette::ink});
    write(name, {label.x + 14, card.y - 2 - style.lineHeight() / 2}, style, palette::paper);
}

void Page::ribbon(const std::string& text, Vec2 centre, double size) const {
    const TextStyle style = fitted(text, {size, true}, width - 5.5 * size);
    const double half = fonts.measure(text, style) / 2 + 0.9 * size;
    const double tall = 1.6 * size;
    const double top = centre.y - tall / 2;
    for (const double side : {-1.0, 1.0}) {
        const double root = centre.x + side * (half + 0.4 * size);
        const double end = centre.x + side * (half + 1.6 * size);
        const double high = top + 0.3 * size;
        const double low = high + 0.95 * tall;
        // A band and two triangles that cross; all are inked first, and then filled over each other's lines.
        for (const Color line : {palette::ink, Color{0, 0, 0, 0}}) {
            box({centre.x + side * half - 0.8 * size, high, 1.6 * size, low - high}, palette::shadedAccent, 0,
                {edge, line});
            for (const double y : {high, low}) {
                overlay.emplace_back(
                    OverlayTriangle{{{{root, high}, {root, low}, {end, y}}}, palette::shadedAccent, {edge, line}});
            }
        }
    }
    card({centre.x - half, top, 2 * half, tall}, palette::accent, 8);
    write(text, {centre.x, centre.y - style.lineHeight() / 2}, style, palette::paper, 0.5);
}

void Page::arrow(Vec2 centre, Vec2 direction, double size, Color color) const {
    const auto corner = [&](double ahead, double aside) {
        return Vec2{centre.x + (direction.x * ahead - direction.y * aside) * size,
                    centre.y + (direction.y * ahead + direction.x * aside) * size};
    };
    overlay.emplace_back(OverlayTriangle{{corner(0.45, 0), corner(-0.35, 0.5), corner(-0.35, -0.5)}, color});
}

double Page::write(std::string text, Vec2 at, const TextStyle& style, Color color, double alignment) const {
    const double textWidth = fonts.measure(text, style);
    if (!text.empty()) {
        overlay.emplace_back(OverlayText{{at.x - textWidth * alignment, at.y}, std::move(text), style, color});
    }
    return textWidth;
}

TextStyle Page::fitted(std::string_view text, TextStyle style, double mostWidth) const {
    if (const double wanted = fonts.measure(text, style); wanted > mostWidth && wanted > 0) {
        style.size *= std::max(mostWidth, 0.0) / wanted;
    }
    return style;
}

void Page::markSelected(const Rect& row) const {
    box(row, palette::highlight, 12);
    arrow({mirrored({row.x + 17 + 2 * std::sin(seconds * 6)}, row).x, row.y + row.height / 2},
          {isRightToLeft ? -1.0 : 1.0, 0}, 18, palette::accent);
}

void Page::picture(const SpriteFrame& frame, const Rect& rect, TextureFilter filter) const {
    const double scale = std::min(rect.width / frame.width, rect.height / frame.height);
    const Vec2 size{frame.width * scale, frame.height * scale};
    overlay.emplace_back(OverlayImage{
        {rect.x + (rect.width - size.x) / 2, rect.y + (rect.height - size.y) / 2, size.x, size.y}, frame, {}, filter});
}

void Page::icon(const Sprite& sprite, const Rect& rect) const {
    picture(sprite.clips.at("idle").frames.front(), rect, sprite.filter);
}

} // namespace diorama
