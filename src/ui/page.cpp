#include "ui/page.h"

#include "base/languages.h"
#include "content/sprite_directions.h"
#include "dialogue/graphemes.h"
#include "render/clip_time.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace diorama {
namespace {

Vec2 scaled(Vec2 point, double scale) {
    return {point.x * scale, point.y * scale};
}

Rect scaled(const Rect& rect, double scale) {
    return {rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
}

struct Rescaler {
    double scale;

    void operator()(OverlayBox& box) const {
        box.rect = scaled(box.rect, scale);
        box.cornerRadius *= scale;
        box.border.width *= scale;
    }
    void operator()(OverlayTriangle& triangle) const {
        for (Vec2& corner : triangle.corners) {
            corner = scaled(corner, scale);
        }
        triangle.border.width *= scale;
    }
    void operator()(OverlayImage& image) const { image.rect = scaled(image.rect, scale); }
    void operator()(OverlayText& text) const {
        text.position = scaled(text.position, scale);
        text.style.size *= scale;
    }
};

struct Fader {
    float opacity;

    void operator()(OverlayImage& image) const { image.tint.a *= opacity; }
    void operator()(OverlayText& text) const { text.color.a *= opacity; }
    void operator()(auto& shape) const {
        shape.fill.a *= opacity;
        shape.border.color.a *= opacity;
    }
};

PanelStyle plainPanel(const Palette& palette) {
    return {.border = 4, .color = palette.paper, .borderColor = palette.ink};
}

} // namespace

double flicked(double share) {
    constexpr double overshoot = 1.4;
    const double left = 1 - std::clamp(share, 0.0, 1.0);
    return 1 - left * left * ((overshoot + 1) * left - overshoot);
}

const SpriteFrame& frameOf(const Sprite& sprite, std::string_view clip, double seconds) {
    // A sheet with directions faces the player.
    const SpriteView* view = viewOf(sprite, clip, 180);
    const auto found = sprite.clips.find(view != nullptr ? view->clip : clip);
    return frameAt(found != sprite.clips.end() ? found->second : sprite.clips.at("idle"), seconds);
}

Page::Page(Overlay& drawn, Fonts& faces, const ControlsInUse& inUse, const GameDefinition& game, const Texts& texts,
           const Settings& settings, const Screen& screen)
    : overlay(drawn), fonts(faces), controls(inUse), catalog(texts.catalog()), theme(game.theme),
      palette(settings.highContrast ? Palette::of(theme).withHighContrast() : Palette::of(theme)),
      panel(settings.highContrast ? plainPanel(palette) : theme.panel),
      zoom(std::clamp(theme.textScale * settings.textSize / 100, 0.7, Settings::largestTextSize / 100.0)),
      pixelsPerUnit(std::max(std::min(screen.pixelsWide, screen.pixelsHigh), 1) * zoom / shortSide),
      width(std::max(screen.pixelsWide, 1) / pixelsPerUnit), height(std::max(screen.pixelsHigh, 1) / pixelsPerUnit),
      seconds(screen.seconds),
      // Comic Neue's regular weight is too thin to read in a small window.
      speech{.size = 28, .bold = game.fonts.regular.empty()}, isRightToLeft(isWrittenRightToLeft(texts.language())),
      isHighContrast(settings.highContrast), isCalm(settings.calmEffects) {
    fonts.setLanguage(texts.language());
}

Rect Page::mirrored(const Rect& part, const Rect& whole) const {
    return {isRightToLeft ? 2 * whole.x + whole.width - part.x - part.width : part.x, part.y, part.width, part.height};
}

double Page::margin() const {
    return 20 / std::max(zoom, 1.0) + std::max(outset(), cutEdge);
}

double Page::bob(double speed) const {
    return isCalm ? 0 : std::sin(seconds * speed);
}

void Page::offer(const Rect& area, Pointing pointing, std::optional<Action> action) const {
    if (hotspots != nullptr) {
        hotspots->push_back(
            {{area.x / width, area.y / height, area.width / width, area.height / height}, pointing, action});
    }
}

void Page::handOver(Overlay& into) const {
    rescale(0, overlayHeight / height);
    std::ranges::move(overlay, std::back_inserter(into));
    overlay.clear();
}

void Page::rescale(std::size_t first, double scale) const {
    for (OverlayItem& item : std::span(overlay).subspan(first)) {
        std::visit(Rescaler{scale}, item);
    }
}

void Page::fade(std::size_t first, double opacity) const {
    for (OverlayItem& item : std::span(overlay).subspan(first)) {
        std::visit(Fader{static_cast<float>(opacity)}, item);
    }
}

double Page::write(std::string text, Vec2 at, const TextStyle& style, std::optional<Color> color,
                   double alignment) const {
    const double textWidth = fonts.measure(text, style);
    if (!text.empty()) {
        overlay.emplace_back(
            OverlayText{{at.x - textWidth * alignment, at.y}, std::move(text), style, color.value_or(palette.ink)});
    }
    return textWidth;
}

void Page::writeWithin(const std::string& text, const Rect& room, const TextStyle& style, std::optional<Color> color,
                       double alignment) const {
    const TextStyle shrunk = fitted(text, style, room.width);
    const auto fits = [&](const std::string& shown) { return fonts.measure(shown, shrunk) <= room.width + 0.01; };
    std::string shown = text;
    if (!fits(text)) {
        std::vector<std::size_t> ends;
        for (std::size_t at = 0; at < text.size();) {
            ends.push_back(at += dialogue::firstGraphemeSize(std::string_view(text).substr(at)));
        }
        const auto tooLong =
            std::ranges::partition_point(ends, [&](std::size_t end) { return fits(text.substr(0, end) + "…"); });
        shown = text.substr(0, tooLong == ends.begin() ? 0 : tooLong[-1]) + "…";
    }
    write(std::move(shown), {room.x + room.width * alignment, room.y + (room.height - shrunk.lineHeight()) / 2}, shrunk,
          color, alignment);
}

TextStyle Page::fitted(std::string_view text, TextStyle style, double mostWidth) const {
    if (const double wanted = fonts.measure(text, style); wanted > mostWidth && wanted > 0) {
        style.size *= mostWidth / wanted;
    }
    style.size = std::max(style.size, smallestText());
    return style;
}

Color Page::readable(Color color) const {
    constexpr double enhancedContrast = 7;
    return isHighContrast ? palette.legible(color, enhancedContrast) : color;
}

TextureFilter Page::filterFor(const SpriteFrame& frame, TextureFilter asked) const {
    constexpr int largestPixelArt = 128;
    const bool seemsPixelArt =
        frame.image->format == ImageFormat::Png && std::max(frame.width, frame.height) <= largestPixelArt;
    const bool isSharp = theme.filter ? *theme.filter == TextureFilter::Nearest : seemsPixelArt;
    return isSharp && !frame.image->isScalable() ? TextureFilter::Nearest : asked;
}

void Page::picture(const SpriteFrame& frame, const Rect& rect, TextureFilter filter, Color tint,
                   bool isMirrored) const {
    // Pixel art that nearly fits at the next whole scale takes a little more room rather than a lot less.
    const double leeway = 1 + std::min(0.12, 10 / std::max({rect.width, rect.height, 1.0}));
    filter = filterFor(frame, filter);
    double scale = std::min(rect.width / frame.width, rect.height / frame.height);
    if (const double pixels = std::floor(scale * pixelsPerUnit * leeway);
        filter == TextureFilter::Nearest && pixels >= 1) {
        scale = pixels / pixelsPerUnit;
    }
    const Vec2 size{frame.width * scale, frame.height * scale};
    Vec2 corner{rect.x + (rect.width - size.x) / 2, rect.y + (rect.height - size.y) / 2};
    if (filter == TextureFilter::Nearest) {
        corner =
            scaled(Vec2{std::round(corner.x * pixelsPerUnit), std::round(corner.y * pixelsPerUnit)}, 1 / pixelsPerUnit);
    }
    overlay.emplace_back(OverlayImage{{corner.x, corner.y, size.x, size.y}, frame, tint, filter, isMirrored});
}

void Page::icon(const Sprite& sprite, const Rect& rect) const {
    picture(frameOf(sprite, "idle", 0), rect, sprite.filter);
}

void Page::cover(const SpriteFrame& frame, TextureFilter filter) const {
    const double scale = std::max(width / frame.width, height / frame.height);
    const Vec2 size{frame.width * scale, frame.height * scale};
    overlay.emplace_back(OverlayImage{
        {(width - size.x) / 2, (height - size.y) / 2, size.x, size.y}, frame, {}, filterFor(frame, filter)});
}

} // namespace diorama
