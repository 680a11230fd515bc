#pragma once

#include "editor/model/operations.h"
#include "editor/view/handles.h"

namespace diorama::editor {

struct Snapping {
    bool isOn = true;
    double metres = 0.5;
    double degrees = 15;
    /// What is placed or dragged rests on the scenery under the pointer, or hangs on it.
    bool hugsSurfaces = false;

    /// With snapping off, still to centimetres and whole degrees, so that files stay readable.
    [[nodiscard]] double length(double value) const;
    [[nodiscard]] double angle(double value) const;
    /// Keeps its height, to the millimetre.
    [[nodiscard]] Vec3 place(Vec3 point) const;
};

/// Where a thing rests on a surface.
struct Perch {
    Vec3 position;
    /// On a wall, the heading at which its back is to that.
    std::optional<double> heading;
};

/// `box` is the thing's own, and may be empty.
[[nodiscard]] std::optional<Perch> perchAlong(const VisiblePart& scope, const Ray& ray, const Snapping& snapping,
                                              const Bounds& box);
/// Lets each thing fall until it rests on scenery that is not among them. One with nothing beneath it stays.
void dropThings(MapEdit& edit, Place place, const Things& things);

/// A handle in the hand. Each move is an edit of the map as it was when the drag began, so no error builds up.
class Drag {
public:
    /// `ray` is the pointer's as it takes hold.
    Drag(std::shared_ptr<const MapVersion> base, Place place, Things things, Handle handle, const Ray& ray);

    /// `isUpright` makes a point go up and down.
    void follow(const Ray& ray, const Snapping& snapping, bool isUpright);
    void apply(MapEdit& edit) const;

    [[nodiscard]] const std::shared_ptr<const MapVersion>& base() const { return base_; }
    [[nodiscard]] const Handle& handle() const { return handle_; }
    /// Where the handle has got to.
    [[nodiscard]] Vec3 position() const { return handle_.at + motion_.shift; }
    /// For the history, such as "Move".
    [[nodiscard]] std::string label() const;
    /// What it comes to, such as "45°".
    [[nodiscard]] std::string reading() const;

private:
    [[nodiscard]] std::optional<double> travelAlong(const Ray& ray, Vec3 direction) const;
    void slide(const Ray& ray, const Snapping& snapping);
    /// Returns whether there is a surface under the pointer.
    bool hug(const Ray& ray, const Snapping& snapping);
    void tilt(const Ray& ray, const Snapping& snapping);
    void turn(const Ray& ray, const Snapping& snapping);
    void pullFace(double travel, const Snapping& snapping);

    std::shared_ptr<const MapVersion> base_;
    Place place_;
    Things things_;
    Handle handle_;
    Ray grip_;
    /// It began on the ground, and so stays on it over slopes and steps.
    bool isGrounded_ = false;
    Motion motion_;
    Bounds box_;
    double arc_ = 0;
    Vec3 rotation_;
};

} // namespace diorama::editor
