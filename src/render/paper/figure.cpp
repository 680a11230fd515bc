#include "render/paper/figure.h"

#include "render/images/drawing.h"

namespace diorama {
namespace {

/// The face is drawn for a body 100 wide, from between the eyes.
void addFace(Drawing& drawing, Color dark, bool scowls) {
    constexpr Drawing::Paint blush{{1, 0.5F, 0.5F, 0.55F}};
    drawing.addEllipse({-17, 19}, {8, 5}, blush);
    drawing.addEllipse({37, 19}, {5, 4.5}, blush);
    drawing.addEllipse({-3, 0}, {11.5, 14}, {Color{}, dark, 2});
    drawing.addEllipse({26, 0}, {10, 13}, {Color{}, dark, 2});
    constexpr Drawing::Paint pupil{Color::hex(0x2b2233)};
    drawing.addEllipse({1, 1}, {6, 8.5}, pupil);
    drawing.addEllipse({29.5, 1}, {5.4, 8}, pupil);
    drawing.addEllipse({3, -2.5}, {2.3, 2.3}, {Color{}});
    drawing.addEllipse({31, -2.5}, {2.1, 2.1}, {Color{}});
    constexpr std::string_view smile = "M3 22Q13 25 23 22Q21 33 13 33Q5 33 3 22Z";
    constexpr std::string_view mouthAndBrows =
        "M2 32Q13 14 24 32Q13 27 2 32ZM-17 -20L11 -8L9 -2L-19 -13ZM39 -19L15 -8L17 -2L41 -12Z";
    drawing.addPath(scowls ? mouthAndBrows : smile, {Color::hex(0x3d1a28)});
}

Color dimmed(Color color, float brightness) {
    const auto channel = [brightness](float value) { return std::clamp(value, 0.0F, 1.0F) * brightness; };
    return {channel(color.r), channel(color.g), channel(color.b)};
}

} // namespace

Sprite makeFigure(Color color, double radius, double height, bool scowls) {
    constexpr double unit = 100;
    const double shorter = std::max(std::min(2 * radius, height), 0.01);
    const double edge = 0.05 * shorter;
    const double pixelsPerMetre = unit / (shorter - 2 * edge);
    const auto pixels = [&](double metres) {
        return static_cast<int>(std::clamp((metres - 2 * edge) * pixelsPerMetre, unit, 20 * unit));
    };
    const int wide = pixels(2 * radius);
    const int high = pixels(height);
    const bool tall = high > 1.6 * unit;
    const double middle = wide / 2.0;
    const Color dark = dimmed(color, 0.5F);

    auto drawing = std::make_shared<Drawing>("plain figure", wide, high);
    drawing->addEllipse({middle - 17, high - 9.0}, {17, 9}, {dark});
    drawing->addEllipse({middle + 21, high - 9.0}, {17, 9}, {dark});
    drawing->addRoundedBox({middle, high / 2.0 - 4}, {middle - 3, high / 2.0 - 7}, {43, 43},
                           {dimmed(color, 1), dark, 3});
    drawing->moveOrigin({wide - 51.0, tall ? 55.0 : 40.0}, tall ? 1 : 0.9);
    addFace(*drawing, dark, scowls);
    if (tall) {
        constexpr std::string_view arm = "M-24 46Q-27 64 -16 66Q-7 65 -9 49";
        drawing->addPath(arm, {.line = dark, .lineWidth = 2.6});
    }
    const SpriteFrame frame{
        .image = std::move(drawing), .width = wide, .height = high, .pivot = {middle, high + edge * pixelsPerMetre}};
    return {.clips = {{"idle", {.frames = {frame}}}}, .pixelsPerMetre = pixelsPerMetre, .outline = edge};
}

} // namespace diorama
