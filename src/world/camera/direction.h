#pragma once

#include "world/world.h"

/// Directing the camera, whichever mode it is in.
namespace diorama {

void stepCamera(World& world, const Controls& controls);

/// Vertical, in degrees.
[[nodiscard]] double fieldOfViewOf(const World& world);

/// Puts it where it was easing to.
void snapCamera(World& world);

/// After an entity is teleported: if the camera follows it, the camera is there at once too.
void cutCameraTo(World& world, const Entity& entity);

[[nodiscard]] CameraSetup changed(CameraSetup setup, const CameraChange& change);
/// What a door leaves open is as in a plain room. One that says nothing at all leaves an orbit as it is.
[[nodiscard]] CameraSetup changedByDoor(const CameraSetup& setup, const CameraChange& change);

/// Changes the given values and leaves the rest.
void changeCamera(World& world, const CameraChange& change);
/// Replaces all its values. It eases there, except that a return to orbit is a cut.
void setCamera(World& world, const CameraSetup& setup);

/// Whether the player may turn it just now.
[[nodiscard]] bool takesOrbitInput(const World& world);

} // namespace diorama
