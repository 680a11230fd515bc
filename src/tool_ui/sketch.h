#pragma once

#include "base/transform.h"
#include "render/lens.h"

#include <span>
#include <string_view>

struct ImDrawList;

namespace diorama {

[[nodiscard]] inline Color faded(Color color, double share) {
    color.a *= static_cast<float>(share);
    return color;
}

/// `width` is in the window's units.
struct Pen {
    Color color;
    float width = 1.5F;
};

/// Draws lines and shapes of the map over a picture of it, and under any panels. Nothing hides them. Make one a frame,
/// between the `Gui`'s `beginFrame` and `endFrame`.
class Sketch {
public:
    /// For a picture that fills the window.
    explicit Sketch(const View& view);
    /// For a picture in a part of the window, which is given in the window's units.
    Sketch(const View& view, Rect area, ImDrawList& list);

    void line(Vec3 from, Vec3 to, Pen pen);
    void arrow(Vec3 from, Vec3 to, Pen pen);
    void path(std::span<const Vec3> points, Pen pen, bool isClosed = false);
    /// Flat and convex.
    void fill(std::span<const Vec3> corners, Color color);
    void circle(Vec3 centre, double radius, Pen pen, Vec3 axis = up);
    void box(const Bounds& box, Pen pen, const Transform& transform = {});
    /// Upright.
    void capsule(Vec3 feet, double radius, double height, Pen pen);
    /// As large at any distance; `radius` is in the window's units.
    void dot(Vec3 point, float radius, Color color);
    /// On a dark plate, centred above the point.
    void label(Vec3 point, std::string_view text, Color color);

    /// In the window's units; nothing if it is behind the eye.
    [[nodiscard]] std::optional<Vec2> project(Vec3 point) const;
    [[nodiscard]] const Lens& lens() const { return lens_; }

private:
    [[nodiscard]] Vec2 toWindow(Vec3 seen) const;
    /// The normals, in the eye's frame, of the planes through the eye that bound the picture.
    [[nodiscard]] std::array<Vec3, 4> sides() const;

    Lens lens_;
    Rect area_;
    ImDrawList& list_;
};

} // namespace diorama
