#pragma once

#include "world/world.h"

namespace diorama {

/// Fades to a track, or to silence if it is empty, and stops the jukebox. Nothing happens if it is playing already.
void playMusic(World& world, const std::string& track);

/// Plays a track in place of the one that belongs here; empty goes back to that.
void playJukebox(World& world, const std::string& track);

} // namespace diorama
