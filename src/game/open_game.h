#pragma once

#include "game/runtime.h"
#include "game/start_options.h"

namespace diorama {

/// Loads the scripts, and the map or the save, and runs the hooks that belong to that. Returns null if it reported an
/// error. A tool that has its own way of making the world takes the two steps below by itself.
[[nodiscard]] std::shared_ptr<Runtime> openGame(std::shared_ptr<const GameDefinition> game, const StartOptions& options,
                                                Host host, Diagnostics& diagnostics);

/// Returns a game whose scripts are loaded, and whose world has no map yet; or null if it reported an error.
[[nodiscard]] std::shared_ptr<Runtime> openScripts(std::shared_ptr<const GameDefinition> game,
                                                   const StartOptions& options, Host host, Diagnostics& diagnostics);

/// Loads the map or the save, and runs the hooks that belong to that. False if it reported an error.
[[nodiscard]] bool openWorld(Runtime& runtime, const StartOptions& options, Diagnostics& diagnostics);

/// Brings back the guests who were in the chain, whether or not the map admits them.
void keepGuests(World& world, const std::vector<std::string>& presentGuests);

} // namespace diorama
