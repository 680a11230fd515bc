#pragma once

#include "world/world.h"

/// Going where a behaviour chooses. None of these takes a character off a ledge or into danger.
namespace diorama {

/// Strolls to random points near where the map put it.
void wander(World& world, Entity& entity);

/// Makes for a point, by its route if it has one. Returns false if it has arrived or dare not go on.
bool headFor(World& world, Entity& entity, Vec3 point, double speed);

/// Whether it could still stop in time after a tick at `velocity`.
[[nodiscard]] bool isSafeAhead(const World& world, const Entity& entity, Vec3 velocity);

/// A point that goes along with whatever the entity rides.
[[nodiscard]] CarriedPoint pinToRide(const World& world, const Entity& entity, Vec3 point);

/// Twice as long as the straight line takes.
[[nodiscard]] int patienceFor(const Entity& entity, Vec3 point, double speed);

} // namespace diorama
