#pragma once

#include "world/world.h"

/// Getting past other characters, who move too often to be planned for. The leader and a solid character block each
/// other, and neither ever pushes the other. Other characters go round each other where there is room, and through each
/// other where there is none, so that they never jam a passage.
namespace diorama {

struct Approach {
    Vec3 aim;
    double speed = 0;
    /// It is the end of the walk, and not a corner on the way.
    bool isEnd = true;
};

struct Passing {
    /// With this it goes round someone, or waits behind them. None if it can go straight on.
    std::optional<Vec3> velocity;
    /// Someone is in its way, and it cannot simply step round them.
    bool hasNoRoom = false;
};

[[nodiscard]] Passing passBodies(const World& world, const Entity& walker, const Approach& approach);

/// Whether a walker is as near to a point as it can get, because someone who blocks it is standing on that point.
[[nodiscard]] bool isBesideTakenPoint(const World& world, const Entity& walker, Vec3 point);

/// Where a walk to someone, or to something solid, ends: beside it, and on the side nearest to the walker that has
/// room, ground and no wall between.
[[nodiscard]] Vec3 placeBeside(const World& world, const Entity& walker, const Entity& other);

/// Adds those whom a walker would go round, if they stand still and not on its goal, with room to pass them.
void addStandingBodies(const World& world, const Entity& walker, Vec3 goal, Gathered& into);

} // namespace diorama
