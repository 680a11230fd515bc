#pragma once

#include "world/placement.h"

/// Taking play from one version of a game to the next. What the author has edited wins; all else stays as play left it.
namespace diorama {

/// `first` is the progress with which the new version starts.
[[nodiscard]] Progress carryProgress(const World& former, const GameDefinition& game, const Progress& first);

/// The world of `seed`, which has another version of the same map, with everyone where they stood in `former`. If the
/// party cannot stay there, a warning says where it went.
[[nodiscard]] World carryWorld(const World& former, WorldSeed seed, const Extensions& extensions,
                               Diagnostics& diagnostics);

} // namespace diorama
