#include "content/palette.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

constexpr Color pureBlack = Color::hex(0x000000);
constexpr Color pureWhite = Color::hex(0xffffff);

double luminanceOf(Color color) {
    const auto linear = [](double channel) {
        return channel < 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b);
}

Color withAlpha(Color color, float alpha) {
    color.a = alpha;
    return color;
}

} // namespace

Color mix(Color from, Color to, double share) {
    const auto channel = [share](double a, double b) { return static_cast<float>(mix(a, b, share)); };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

double contrastBetween(Color one, Color other) {
    const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

bool isLight(Color color) {
    return contrastBetween(color, pureBlack) > contrastBetween(color, pureWhite);
}

Palette Palette::of(const Theme& theme) {
    Palette made;
    const std::optional<Color> panelColor = theme.panel ? theme.panel->color : std::nullopt;
    const bool isDark = panelColor ? !isLight(*panelColor) : theme.textColor && isLight(*theme.textColor);
    if (panelColor || theme.textColor) {
        made.paper = panelColor.value_or(isDark ? Color::hex(0x1d1a22) : made.paper);
        made.ink = theme.textColor.value_or(isDark ? Color::hex(0xf2ede4) : made.ink);
        const Color solid = withAlpha(made.paper, 1);
        made.faintInk = mix(made.ink, solid, 0.35);
        made.shadedPaper = withAlpha(made.ink, 0.16F);
        made.keyFace = isDark ? mix(solid, made.ink, 0.1) : pureWhite;
        made.keySide = mix(solid, made.ink, 0.35);
    }
    if (theme.accentColor || isDark) {
        made.accent = theme.accentColor.value_or(Color::hex(0xf0b84e));
        made.shadedAccent = mix(made.accent, pureBlack, 0.25);
        made.highlight = withAlpha(made.accent, 0.25F);
    }
    const bool suitsPaper = contrastBetween(made.paper, made.accent) >= contrastBetween(made.ink, made.accent);
    made.onAccent = withAlpha(suitsPaper ? made.paper : made.ink, 1);
    return made;
}

Palette Palette::withHighContrast() const {
    const bool isDark = isLight(ink);
    const Color ground = isDark ? pureBlack : pureWhite;
    const Color letters = isDark ? pureWhite : pureBlack;
    const Color stress = Color::hex(isDark ? 0xffe000 : 0x8f0000);
    return {.paper = ground,
            .shadedPaper = mix(ground, letters, 0.2),
            .ink = letters,
            .faintInk = mix(letters, ground, 0.28),
            .highlight = Color::hex(isDark ? 0x00286e : 0xffee55),
            .accent = stress,
            .shadedAccent = stress,
            .onAccent = ground,
            .keyFace = ground,
            .keySide = letters};
}

Color Palette::legible(Color color, double leastContrast) const {
    constexpr int steps = 10;
    Color moved = color;
    for (int step = 1; step <= steps && contrastBetween(moved, paper) < leastContrast; ++step) {
        moved = mix(color, withAlpha(ink, color.a), 1.0 * step / steps);
    }
    return moved;
}

} // namespace diorama
