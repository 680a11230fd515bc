#pragma once

#include "base/bounds.h"
#include "render/frame.h"

#include <optional>

namespace diorama {

/// A view on a screen of some size. Its *eye frame* has x to the right, y up and z *ahead*, in metres.
struct Lens {
    /// Nothing closer is drawn. There is no far limit.
    static constexpr double nearest = 0.1;
    /// In clip space, the depth of what is endlessly far: a little short of the sky's.
    static constexpr double farDepth = 0.9999995;

    Lens(const View& from, int pixelsWide, int pixelsHigh);

    [[nodiscard]] Vec3 toEyeFrame(Vec3 point) const;
    /// From -1 to 1 across the screen, +y up. Only for a point of the eye frame that is ahead.
    [[nodiscard]] Vec2 toScreen(Vec3 seen) const;
    /// May be true for a box that is just out of sight, never false for one in sight.
    [[nodiscard]] bool sees(const Bounds& box) const;
    [[nodiscard]] double pixelsPerMetre(double metresAhead) const;

    View view;
    int width;
    int height;
    Vec3 right;
    Vec3 above;
    Vec3 ahead;
    /// Half the size of the screen one metre ahead.
    Vec2 spread;
};

/// Where a point of the map shows in overlay space, which may be off the screen; nothing if it is behind the eye.
[[nodiscard]] std::optional<Vec2> projectToOverlay(const View& view, Vec3 point, int pixelsWide, int pixelsHigh);

} // namespace diorama
