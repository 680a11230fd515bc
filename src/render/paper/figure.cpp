#include "render/paper/figure.h"

#include <fmt/core.h>

namespace diorama {
namespace {

/// The face is drawn for a body 100 wide, and scaled.
constexpr std::string_view drawing = R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">
<g fill="{dark}">
  <ellipse cx="{backFoot}" cy="{feet}" rx="{footLength}" ry="{footHeight}"/>
  <ellipse cx="{frontFoot}" cy="{feet}" rx="{footLength}" ry="{footHeight}"/>
</g>
<rect x="{line}" y="{line}" width="{bodyWidth}" height="{bodyHeight}" rx="{round}" fill="{body}" stroke="{dark}"
      stroke-width="{line}"/>
<g transform="translate({middle} {eyes}) scale({faceScale})">
  <g fill="#ff8080" opacity="0.55"><ellipse cx="-17" cy="19" rx="8" ry="5"/><ellipse cx="37" cy="19" rx="5" ry="4.5"/></g>
  <g fill="#ffffff" stroke="{dark}" stroke-width="2">
    <ellipse cx="-3" cy="0" rx="11.5" ry="14"/><ellipse cx="26" cy="0" rx="10" ry="13"/>
  </g>
  <g fill="#2b2233"><ellipse cx="1" cy="1" rx="6" ry="8.5"/><ellipse cx="29.5" cy="1" rx="5.4" ry="8"/></g>
  <g fill="#ffffff"><circle cx="3" cy="-2.5" r="2.3"/><circle cx="31" cy="-2.5" r="2.1"/></g>
  <path d="{expression}" fill="#3d1a28"/>
  <path d="M-24 46 Q-27 64 -16 66 Q-7 65 -9 49" fill="none" stroke="{dark}" stroke-width="2.6" stroke-linecap="round"
        opacity="{arm}"/>
</g></svg>)svg";

constexpr std::string_view smile = "M3 22 Q13 25 23 22 Q21 33 13 33 Q5 33 3 22Z";
/// A mouth and two brows.
constexpr std::string_view scowl =
    "M2 32 Q13 14 24 32 Q13 27 2 32Z M-17 -20 L11 -8 L9 -2 L-19 -13Z M39 -19 L15 -8 L17 -2 L41 -12Z";

std::string hexOf(Color color, double brightness) {
    const auto byte = [brightness](double channel) {
        return std::lround(std::clamp(channel, 0.0, 1.0) * brightness * 255);
    };
    return fmt::format("#{:02x}{:02x}{:02x}", byte(color.r), byte(color.g), byte(color.b));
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

    using fmt::arg;
    std::string svg = fmt::format(
        fmt::runtime(drawing), arg("width", wide), arg("height", high), arg("body", hexOf(color, 1)),
        arg("dark", hexOf(color, 0.5)), arg("line", 3), arg("bodyWidth", wide - 6), arg("bodyHeight", high - 14),
        arg("round", 43), arg("backFoot", wide / 2 - 17), arg("frontFoot", wide / 2 + 21), arg("feet", high - 9),
        arg("footLength", 17), arg("footHeight", 9), arg("middle", wide - 51), arg("eyes", tall ? 55 : 40),
        arg("faceScale", tall ? 1 : 0.9), arg("arm", tall ? 1 : 0), arg("expression", scowls ? scowl : smile));
    auto image = std::make_shared<ImageFile>("plain figure", ImageFormat::Svg, wide, high, std::move(svg));
    const SpriteFrame frame{
        .image = std::move(image), .width = wide, .height = high, .pivot = {wide / 2.0, high + edge * pixelsPerMetre}};
    return {.clips = {{"idle", {.frames = {frame}}}}, .pixelsPerMetre = pixelsPerMetre, .outline = edge};
}

} // namespace diorama
