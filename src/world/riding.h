#pragma once

#include "world/world.h"

/// Ground that moves, and the points that go along with it.
namespace diorama {

/// Moves the entities that carry riders and those that are tweened, and takes their riders along.
void stepCarriers(World& world);

/// The same for the leader alone, and only if its ground stays put. The search moves nothing else.
void stepGroundThatStays(World& world);
/// The velocity with which ground that stays put moves the leader.
[[nodiscard]] Vec3 flowUnderLeader(const World& world);

[[nodiscard]] inline bool standsOn(const World& world, const Entity& rider, const Entity& ground) {
    return rider.body.footing &&
           rider.body.footing->owner == Owner{static_cast<std::uint32_t>(world.indexOf(ground)), true};
}

/// The entity that a body stands on, or would come down on; null for scenery, and for someone's head.
[[nodiscard]] const Entity* groundUnder(const World& world, const Body& body);

/// The same for an entity; null also for one without physics, which nothing carries.
[[nodiscard]] const Entity* groundUnder(const World& world, const Entity& rider);

/// The entity, of those that carry riders, whose top is right beneath a point; and the same as the map began.
[[nodiscard]] const Entity* carrierOf(const World& world, Vec3 point);
[[nodiscard]] const Entity* firstCarrierOf(const World& world, Vec3 point);

/// Makes a point go along with `ground`, which may be null.
[[nodiscard]] CarriedPoint pinTo(const World& world, const Entity* ground, Vec3 point);
[[nodiscard]] Vec3 positionOf(const World& world, const CarriedPoint& point);

/// The end of a walk to `point`. For a rider it goes along with the ride, unless it is somewhere else to stand.
[[nodiscard]] CarriedPoint aimOfWalk(const World& world, const Entity& walker, Vec3 point);

/// Where a point that was written in the map's file is now, if it was over `ground` when the map began.
[[nodiscard]] Vec3 carriedSinceStart(const Entity* ground, Vec3 point);
/// The reverse, for a point that is over `ground` now.
[[nodiscard]] Vec3 takenBackToStart(const Entity* ground, Vec3 point);

} // namespace diorama
