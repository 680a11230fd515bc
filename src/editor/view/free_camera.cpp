#include "editor/view/free_camera.h"

#include "base/angles.h"

namespace diorama::editor {
namespace {

constexpr double closestZoom = 0.5;
constexpr double furthestZoom = 20'000;

} // namespace

Ray rayThrough(const Lens& lens, Vec2 pixel) {
    const double across = (2 * pixel.x / lens.width - 1) * lens.spread.x;
    const double above = (1 - 2 * pixel.y / lens.height) * lens.spread.y;
    return {lens.view.eye, normalized(lens.ahead + lens.right * across + lens.above * above)};
}

std::optional<Vec2> pixelOf(const Lens& lens, Vec3 point) {
    const Vec3 seen = lens.toEyeFrame(point);
    if (seen.z < Lens::nearest) {
        return std::nullopt;
    }
    const Vec2 screen = lens.toScreen(seen);
    return Vec2{(1 + screen.x) / 2 * lens.width, (1 - screen.y) / 2 * lens.height};
}

View FreeCamera::view() const {
    return {pivot + fromEyeFrame({0, 0, distance}, heading, pitch), heading, pitch};
}

void FreeCamera::orbit(Vec2 turn) {
    heading = wrapHeading(heading + turn.x);
    pitch = std::clamp(pitch + turn.y, -90.0, 90.0);
}

void FreeCamera::lookAround(Vec2 turn) {
    const Vec3 eye = view().eye;
    orbit(turn);
    pivot += eye - view().eye;
}

void FreeCamera::move(Vec3 shift) {
    pivot += fromEyeFrame(shift, heading, pitch);
}

void FreeCamera::zoom(double factor, Vec3 towards) {
    const double wanted = std::clamp(distance * factor, closestZoom, furthestZoom);
    pivot = mix(towards, pivot, wanted / distance);
    distance = wanted;
}

void FreeCamera::show(const Bounds& bounds) {
    if (!bounds.empty()) {
        pivot = bounds.centre();
        distance = std::clamp(1.15 * length(bounds.size()), 10.0, furthestZoom);
    }
}

} // namespace diorama::editor
