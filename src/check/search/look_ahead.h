#pragma once

#include "check/search/probe.h"

/// Quick looks ahead of a standing leader, which spare the search the jumps and flights that could gain nothing.
namespace diorama {

inline constexpr double jumpingReach = 4.5;
inline constexpr double flyingReach = 14;

/// Whether a jump from `feet` would get any further along `motion` than a walk does.
[[nodiscard]] bool hasRoomAbove(Probe& probe, Vec3 feet, Vec3 motion);

/// For an edge with nothing safe below it: how far along there is ground again, down to the height `bottom`.
[[nodiscard]] double distanceToGround(Probe& probe, Vec3 feet, Vec3 direction, double bottom);

/// For an edge from which a walk drops to `landing`: how far along lies the first thing that stops someone who goes on
/// from there, but not someone who stays high. Endless if there is none within a flight.
[[nodiscard]] double distanceToBarrier(Probe& probe, Vec3 feet, Vec3 direction, Vec3 landing);

} // namespace diorama
