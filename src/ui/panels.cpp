#include "ui/page.h"

#include <algorithm>
#include <cmath>

/// The strokes of a `Page` that differ from theme to theme.
namespace diorama {
namespace {

constexpr Color paperEdge = Color::hex(0xffffff);
constexpr Color paperShadow{0.1F, 0.05F, 0.08F, 0.32F};
constexpr double tabHeight = 34;
/// Of a ribbon, in sizes of its text: what its band and its forked ends add to each side, and its height.
constexpr double bandSide = 0.9;
constexpr double forkSide = 1.6;
constexpr double bandHeight = 1.6;

Rect grown(const Rect& rect, double by) {
    return {rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

TextureFilter filterOfPanel(const Page& page) {
    const ImageRef& image = page.panel->image;
    return page.filterFor({.image = image, .width = image->width, .height = image->height}, TextureFilter::Linear);
}

/// Returns the width of the panel's rim or line. Large text needs the room, so the rim does not grow with it.
double rimOf(const Page& page) {
    const PanelStyle& panel = *page.panel;
    if (!panel.image) {
        return panel.border.value_or(Page::edge) / page.zoom;
    }
    double pixels = panel.scale / page.zoom * page.pixelsPerUnit;
    if (filterOfPanel(page) == TextureFilter::Nearest && pixels >= 0.5) {
        pixels = std::round(pixels);
    }
    return *panel.border * pixels / page.pixelsPerUnit;
}

void drawSlices(const Page& page, const Rect& rect) {
    const ImageRef& image = page.panel->image;
    const int border = static_cast<int>(*page.panel->border);
    const double rim = std::min({rimOf(page), rect.width / 2, rect.height / 2});
    const auto cutsOf = [&](double start, double length) {
        const double from = std::round(start * page.pixelsPerUnit) / page.pixelsPerUnit;
        const double to = std::round((start + length) * page.pixelsPerUnit) / page.pixelsPerUnit;
        return std::array{from, from + rim, to - rim, to};
    };
    const std::array across = cutsOf(rect.x, rect.width);
    const std::array down = cutsOf(rect.y, rect.height);
    const std::array columns{0, border, image->width - border, image->width};
    const std::array rows{0, border, image->height - border, image->height};
    for (std::size_t y = 0; y < 3; ++y) {
        for (std::size_t x = 0; x < 3; ++x) {
            const SpriteFrame slice{image, columns[x], rows[y], columns[x + 1] - columns[x], rows[y + 1] - rows[y]};
            if (slice.width > 0 && slice.height > 0) {
                page.overlay.emplace_back(
                    OverlayImage{.rect = {across[x], down[y], across[x + 1] - across[x], down[y + 1] - down[y]},
                                 .frame = slice,
                                 .filter = filterOfPanel(page),
                                 .isSlice = true});
            }
        }
    }
}

/// A piece of paper with an inked line, a white cut edge and a shadow.
void drawPaper(const Page& page, const Rect& rect, Color fill, double cornerRadius) {
    const Rect cut = grown(rect, Page::cutEdge);
    page.box({cut.x + 3, cut.y + 6, cut.width, cut.height}, paperShadow, cornerRadius + Page::cutEdge);
    page.box(cut, paperEdge, cornerRadius + Page::cutEdge);
    page.box(rect, fill, cornerRadius, {Page::edge, page.palette.ink});
}

/// Rounds what lies within a panel about as much as the panel is.
double radiusWithin(const Page& page, double onPaper) {
    if (!page.panel) {
        return onPaper;
    }
    return std::min(onPaper, page.panel->image ? 2 : page.panel->radius);
}

void drawForks(const Page& page, const Rect& band, double size) {
    const Palette& palette = page.palette;
    for (const double side : {-1.0, 1.0}) {
        const double end = band.x + band.width * (1 + side) / 2;
        const double root = end + side * 0.4 * size;
        const double high = band.y + 0.3 * size;
        const double low = high + 0.95 * band.height;
        // A band and two triangles that cross; all are inked first, and then filled over each other's lines.
        for (const Color line : {palette.ink, Color{0, 0, 0, 0}}) {
            page.box({end - 0.8 * size, high, 1.6 * size, low - high}, palette.shadedAccent, 0, {Page::edge, line});
            for (const double y : {high, low}) {
                page.overlay.emplace_back(
                    OverlayTriangle{{{{root, high}, {root, low}, {end + side * forkSide * size, y}}},
                                    palette.shadedAccent,
                                    {Page::edge, line}});
            }
        }
    }
}

/// Returns a ribbon's band about the origin, and the size of its text.
std::pair<Rect, double> bandOf(const Page& page, const std::string& text, double size) {
    const double forks = page.panel ? 0 : forkSide;
    const double ems = page.fonts.measure(text, {1, true}) + 2 * bandSide;
    const double room = page.width - (page.panel ? 2 * page.margin() : size / 2);
    size = std::max(std::min(size, room / (ems + 2 * forks)), page.smallestText());
    const double width = std::min(ems * size, room - 2 * forks * size);
    return {{-width / 2, -bandHeight * size / 2, width, bandHeight * size}, size};
}

/// The accent, unless a name or a heading could not be read in it.
Color titleColorOf(const Page& page) {
    return page.palette.legible(page.palette.accent, 3);
}

} // namespace

double Page::outset() const {
    constexpr double rimWithin = 8;
    return panel ? std::max(rimOf(*this) - (panel->image ? rimWithin : cutEdge), 0.0) : cutEdge;
}

void Page::box(const Rect& rect, Color fill, double cornerRadius, Border border) const {
    overlay.emplace_back(OverlayBox{rect, fill, cornerRadius, border});
}

void Page::card(const Rect& rect, double cornerRadius) const {
    if (!panel) {
        drawPaper(*this, rect, palette.paper, cornerRadius);
    } else if (panel->image) {
        drawSlices(*this, grown(rect, outset()));
    } else {
        box(grown(rect, outset()), palette.paper, panel->radius,
            {rimOf(*this), panel->borderColor.value_or(palette.ink)});
    }
}

double Page::tabRise() const {
    return panel ? tabHeight + 2 * outset() + 6 : 19;
}

void Page::tab(const std::string& name, const Rect& card) const {
    constexpr TextStyle style{22, true};
    const double room = std::max(card.width - 60, 30.0);
    const double textWidth = std::min(fonts.measure(name, fitted(name, style, room)), room);
    // A theme's panel may be translucent, so the name stands clear of the card.
    const Rect label = panel ? mirrored({card.x + 16, card.y - tabRise(), textWidth + 28, tabHeight + 4}, card)
                             : mirrored({card.x + 16, card.y - tabRise(), textWidth + 28, tabHeight}, card);
    if (panel) {
        this->card(label);
    } else {
        box(label, palette.accent, 11, {edge, palette.ink});
    }
    writeWithin(name, {label.x + 14, label.y, textWidth, label.height}, style,
                panel ? titleColorOf(*this) : palette.onAccent);
}

void Page::ribbon(const std::string& text, Vec2 centre, double size) const {
    auto [band, fittedSize] = bandOf(*this, text, size);
    band = {band.x + centre.x, band.y + centre.y, band.width, band.height};
    if (panel) {
        card(band);
    } else {
        drawForks(*this, band, fittedSize);
        drawPaper(*this, band, palette.accent, 8);
    }
    writeWithin(text, {band.x + bandSide * fittedSize, band.y, band.width - 2 * bandSide * fittedSize, band.height},
                {fittedSize, true}, panel ? titleColorOf(*this) : palette.onAccent, 0.5);
}

Vec2 Page::ribbonSize(const std::string& text, double size) const {
    const auto [band, fittedSize] = bandOf(*this, text, size);
    return {band.width + 2 * (panel ? outset() : forkSide * fittedSize), band.height + 2 * outset()};
}

void Page::dim() const {
    box(whole(), panel ? Color{0, 0, 0, isHighContrast ? 0.75F : 0.5F} : Color{0.1F, 0.05F, 0.12F, 0.5F});
}

void Page::bar(const Rect& rect, double share, std::optional<Color> color) const {
    const double inset = std::min({4.0, rect.height / 4, rect.width / 4});
    const double radius = radiusWithin(*this, rect.height / 2);
    const Rect inside = grown(rect, -inset);
    box(rect, palette.shadedPaper, radius, {inset / 2, palette.ink});
    box(mirrored({inside.x, inside.y, inside.width * share, inside.height}, inside), color.value_or(palette.accent),
        std::max(radius - inset, 0.0));
}

void Page::arrow(Vec2 centre, Vec2 direction, double size, Color color) const {
    const auto corner = [&](double ahead, double aside) {
        return Vec2{centre.x + (direction.x * ahead - direction.y * aside) * size,
                    centre.y + (direction.y * ahead + direction.x * aside) * size};
    };
    overlay.emplace_back(OverlayTriangle{{corner(0.45, 0), corner(-0.35, 0.5), corner(-0.35, -0.5)}, color});
}

void Page::cursor(Vec2 centre) const {
    const double ahead = isRightToLeft ? -1 : 1;
    centre.x += 2 * ahead * bob(6);
    if (const auto& sprite = theme.cursor; sprite && !isHighContrast) {
        picture(frameOf(*sprite, "idle", seconds),
                {centre.x - cursorSize / 2, centre.y - cursorSize / 2, cursorSize, cursorSize}, sprite->filter, {},
                isRightToLeft != (sprite->faces == Facing::Left));
    } else {
        arrow(centre, {ahead, 0}, 18, palette.accent);
    }
}

void Page::highlight(const Rect& rect) const {
    const bool isLined = isHighContrast || palette.highlight.a < 1;
    box(rect, palette.highlight, radiusWithin(*this, 12), {isLined ? 2.0 : 0.0, palette.accent});
}

void Page::markSelected(const Rect& row) const {
    highlight(row);
    cursor({mirrored({row.x + 17}, row).x, row.y + row.height / 2});
}

} // namespace diorama
