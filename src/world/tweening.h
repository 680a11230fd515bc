#pragma once

#include "world/world.h"

/// Timed changes of an entity's position, heading, scale and colour.
namespace diorama {

/// Where a tween leads. What it leaves empty does not change.
struct TweenGoal {
    std::optional<Vec3> position;
    /// One from 0 up to 360 is reached the short way round, and any other by turning through the whole difference.
    std::optional<double> heading;
    std::optional<Vec3> scale;
    std::optional<Color> color;
    /// Makes the change of position a jump.
    std::optional<double> arc;
};

/// Each property takes the place of any tween of it that is under way. Returns the number of their group.
std::int64_t startTween(World& world, EntityIndex index, const TweenGoal& goal, Timing timing);
/// Makes the whole change at once.
void skipTween(World& world, EntityIndex index, const TweenGoal& goal);
void cancelTween(World& world, EntityIndex index, Tween::Property property);
[[nodiscard]] bool isTweening(const World& world, std::int64_t group);

/// Runs before riders are carried, and adds each move to the entity's `haul`.
void stepTweens(World& world);

} // namespace diorama
