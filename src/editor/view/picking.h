#pragma once

#include "editor/model/map_version.h"
#include "editor/view/free_camera.h"

namespace diorama::editor {

/// The part of a map that is in view: the outside with all that shows from it, or one inside.
struct VisiblePart {
    const MapVersion& mapVersion;
    Place place = Place::Outside;
    /// Zones and invisible walls.
    bool showsUnseen = true;
    /// More to leave out. May be null.
    const std::set<Thing>* absent = nullptr;

    [[nodiscard]] bool shows(Place owner) const;
    [[nodiscard]] bool shows(const Item& item) const;
};

struct Hit {
    const Item* item = nullptr;
    double distance = 0;
};

struct Surface {
    Vec3 point;
    /// Faces the eye. An upright surface has that of the nearest side of its piece, whatever bricks stand out of it.
    Vec3 normal;
    const Item* item = nullptr;
};

/// What a click could mean, the likeliest first. A zone comes after what is seen through it, unless the ray passes one
/// of the edges by which it is drawn.
[[nodiscard]] std::vector<Hit> thingsAlong(const VisiblePart& scope, const Ray& ray);
/// The first drawn scenery that the ray meets.
[[nodiscard]] std::optional<Vec3> surfaceAlong(const VisiblePart& scope, const Ray& ray);
[[nodiscard]] std::optional<Surface> surfaceMet(const VisiblePart& scope, const Ray& ray);
/// The height of the solid scenery that someone at `point` would step up or down onto.
[[nodiscard]] std::optional<double> groundNear(const VisiblePart& scope, Vec3 point);
/// Those that lie wholly between two corners on the screen.
[[nodiscard]] Things thingsWithin(const VisiblePart& scope, const Lens& lens, Vec2 corner, Vec2 opposite);

/// Where the ray meets the level plane at that height, unless that is behind it or on the horizon.
[[nodiscard]] std::optional<Vec3> onLevel(const Ray& ray, double height);
/// How far along a line, whose direction is of length 1, the ray passes closest. Nothing if they are parallel.
[[nodiscard]] std::optional<double> alongLine(const Ray& ray, Vec3 origin, Vec3 direction);

} // namespace diorama::editor
