#include "render/lens.h"

#include "base/angles.h"

#include <algorithm>

namespace diorama {

Lens::Lens(const View& from, int pixelsWide, int pixelsHigh)
    : view(from), width(std::max(pixelsWide, 1)), height(std::max(pixelsHigh, 1)),
      right(fromEyeFrame({1, 0, 0}, from.heading, from.pitch)),
      above(fromEyeFrame({0, 1, 0}, from.heading, from.pitch)),
      ahead(fromEyeFrame({0, 0, -1}, from.heading, from.pitch)) {
    const SinCos half = sinCos(std::clamp(view.fieldOfView, 1.0, 170.0) / 2);
    spread.y = half.sin / half.cos;
    spread.x = spread.y * width / height;
}

Vec3 Lens::toEyeFrame(Vec3 point) const {
    const Vec3 offset = point - view.eye;
    return {dot(offset, right), dot(offset, above), dot(offset, ahead)};
}

Vec2 Lens::toScreen(Vec3 seen) const {
    return {seen.x / (seen.z * spread.x), seen.y / (seen.z * spread.y)};
}

bool Lens::sees(const Bounds& box) const {
    const Vec3 centre = box.centre() - view.eye;
    const Vec3 half = box.size() * 0.5;
    const std::array inwards{ahead, ahead * spread.x + right, ahead * spread.x - right, ahead * spread.y + above,
                             ahead * spread.y - above};
    return std::ranges::all_of(
        inwards, [&](Vec3 normal) { return dot(centre, normal) + dot(half, highest(normal, -normal)) >= 0; });
}

double Lens::pixelsPerMetre(double metresAhead) const {
    return height / (2 * spread.y * std::max(metresAhead, nearest));
}

std::optional<Vec2> projectToOverlay(const View& view, Vec3 point, int pixelsWide, int pixelsHigh) {
    const Lens lens(view, pixelsWide, pixelsHigh);
    const Vec3 seen = lens.toEyeFrame(point);
    if (seen.z < Lens::nearest) {
        return std::nullopt;
    }
    const Vec2 screen = lens.toScreen(seen);
    return Vec2{(1 + screen.x) / 2 * overlayWidth(pixelsWide, pixelsHigh), (1 - screen.y) / 2 * overlayHeight};
}

} // namespace diorama
