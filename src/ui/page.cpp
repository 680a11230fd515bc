#include "ui/page.h"

namespace diorama {

void Page::card(const Rect& rect, Color fill, double cornerRadius) const {
    overlay.emplace_back(OverlayBox{{rect.x + 3, rect.y + 6, rect.width, rect.height}, palette::shadow, cornerRadius});
    overlay.emplace_back(OverlayBox{rect, fill, cornerRadius, {edge, palette::ink}});
}

double Page::write(std::string text, Vec2 at, const TextStyle& style, Color color, double alignment) const {
    const double textWidth = fonts.measure(text, style);
    if (!text.empty()) {
        overlay.emplace_back(OverlayText{{at.x - textWidth * alignment, at.y}, std::move(text), style, color});
    }
    return textWidth;
}

void Page::writeLines(std::string_view text, Vec2 at, double lineWidth, const TextStyle& style, Color color,
                      double alignment) const {
    for (const std::string_view line : fonts.wrap(text, style, lineWidth)) {
        write(std::string(line), at, style, color, alignment);
        at.y += style.lineHeight();
    }
}

void Page::markSelected(const Rect& row) const {
    const double middle = row.y + row.height / 2;
    overlay.emplace_back(OverlayBox{row, palette::highlight, 10});
    overlay.emplace_back(
        OverlayTriangle{{{{row.x + 10, middle - 9}, {row.x + 24, middle}, {row.x + 10, middle + 9}}}, palette::accent});
}

void Page::icon(const Sprite& sprite, const Rect& rect) const {
    const SpriteFrame& frame = sprite.clips.at("idle").frames.front();
    const double scale = std::min(rect.width / frame.width, rect.height / frame.height);
    const Vec2 size{frame.width * scale, frame.height * scale};
    overlay.emplace_back(
        OverlayImage{{rect.x + (rect.width - size.x) / 2, rect.y + (rect.height - size.y) / 2, size.x, size.y},
                     frame,
                     {},
                     sprite.filter});
}

} // namespace diorama
