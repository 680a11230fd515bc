#pragma once

#include "editor/view/picking.h"

namespace diorama::editor {

enum class Tool { Move, Turn, Resize, Tiles };

/// Something on the selection that can be dragged.
struct Handle {
    enum class Kind {
        /// Moves along `direction`.
        Arrow,
        /// Moves over the ground.
        Slide,
        /// Changes the heading.
        Ring,
        /// Is a ring about `normal`, which changes one part of `rotation`.
        Tilt,
        /// One side of a box, which faces `direction`.
        Face,
        Point,
        /// Between two points of a path: makes a new one.
        NewPoint,
        /// The top of a jump.
        Apex,
    };

    Kind kind = Kind::Slide;
    Vec3 at;
    Vec3 direction = up;
    /// An arrow's length or a ring's radius.
    double reach = 0;
    /// Of an arrow, a tilt or a face: 0, 1 or 2.
    int axis = 0;
    /// Whose face, point or jump it is, and under which key.
    Thing thing;
    KeyPath key;
    Vec3 normal = up;
};

/// The curve of the party jump that an entity starts.
struct Jump {
    Vec3 start;
    Vec3 target;
    double arc = 0;

    [[nodiscard]] Vec3 at(double share) const {
        return mix(start, target, share) + up * (2 * arc * share * (1 - share));
    }
};

[[nodiscard]] std::optional<Jump> jumpOf(const Item& item);
/// Where it goes, in order. A platform's starts at its position.
[[nodiscard]] std::vector<Vec3> routeOf(const Item& item);
/// Whether it goes on from the last point to the first.
[[nodiscard]] bool isRoundTrip(const Item& item);

/// Sized for the lens, so that they are as large at any distance.
[[nodiscard]] std::vector<Handle> handlesOf(const MapVersion& mapVersion, const Things& selection, Tool tool,
                                            const Lens& lens);
/// Null if none is near enough.
[[nodiscard]] const Handle* handleAt(std::span<const Handle> handles, const Lens& lens, Vec2 pixel);

} // namespace diorama::editor
