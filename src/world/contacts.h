#pragma once

#include "world/world.h"

namespace diorama {

/// Whether a capsule is within an entity's box, or up against it if it is solid.
[[nodiscard]] bool touches(const Capsule& capsule, const Entity& entity);

/// How the leader's move of this tick met an entity's box, which may have been moving too.
[[nodiscard]] Touch touchOfLeader(const World& world, const Entity& entity, double gap);
/// The same, counting as `touches` does.
[[nodiscard]] Touch touchOfLeader(const World& world, const Entity& entity);

/// Fires whatever the leader has run into. Within a tick the order is: respawn, each `Zone`, guard, enemy, interaction;
/// the first to take control silences the rest. `wasLed` says that a walk or a party jump had the leader as the tick
/// began.
void fireContacts(World& world, const Controls& controls, bool wasLed);

/// After the leader is put somewhere: what it overlaps there does not fire until it has left.
void disarmOverlapped(World& world);
/// The same for the zones that set the camera or the respawn point, where those are being restored as well.
void disarmMarkers(World& world);

/// Before the leader moves: a gate that it has tried while locked, and still stands against, opens once it is unlocked.
void armUnlockedGates(World& world);

/// Whether something new may take control: no lock is held, and none has been asked for in this tick.
[[nodiscard]] bool mayFire(const World& world);

/// Goes through a door or an exit, or starts its `on_locked` event.
void tryGate(World& world, EntityIndex index);

/// The same, if it opens on a touch. Returns whether it does.
bool touchGate(World& world, EntityIndex index);

/// Applies the camera zones that the leader has just entered.
void enterViewZones(World& world);

} // namespace diorama
