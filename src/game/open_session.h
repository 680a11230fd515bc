#pragma once

#include "game/session.h"

/// The steps of `openSession`, for a tool that has its own way of making the world.
namespace diorama {

/// A session whose scripts are loaded, and whose world has no map yet. Null if it reported an error.
[[nodiscard]] std::unique_ptr<Session> openScripts(std::shared_ptr<const GameDefinition> game,
                                                   const StartOptions& options, SaveStore saves, HostHooks hooks,
                                                   Diagnostics& diagnostics);

/// Loads the map or the save, and runs the hooks that belong to that. False if it reported an error.
[[nodiscard]] bool openWorld(Session& session, const StartOptions& options, Diagnostics& diagnostics);

/// Brings back the guests who were in the chain, whether or not the map admits them.
void keepGuests(World& world, const std::vector<std::string>& presentGuests);

} // namespace diorama
