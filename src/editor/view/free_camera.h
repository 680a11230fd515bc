#pragma once

#include "render/lens.h"

namespace diorama::editor {

struct Ray {
    Vec3 origin;
    /// Of length 1.
    Vec3 direction;

    [[nodiscard]] Vec3 at(double distance) const { return origin + direction * distance; }
};

/// `pixel` is from the top left.
[[nodiscard]] Ray rayThrough(const Lens& lens, Vec2 pixel);
/// Nothing if it is behind the eye.
[[nodiscard]] std::optional<Vec2> pixelOf(const Lens& lens, Vec3 point);

/// The editor's eye, which circles a point that it looks at.
struct FreeCamera {
    Vec3 pivot;
    double heading = 0;
    double pitch = 35;
    double distance = 24;

    [[nodiscard]] View view() const;

    /// Both in degrees to the right and down.
    void orbit(Vec2 turn);
    void lookAround(Vec2 turn);
    /// In metres to the right, up and back.
    void move(Vec3 shift);
    /// `towards` stays where it is on the screen. A factor below 1 goes nearer.
    void zoom(double factor, Vec3 towards);
    /// Keeps its angles.
    void show(const Bounds& bounds);

    bool operator==(const FreeCamera&) const = default;
};

} // namespace diorama::editor
