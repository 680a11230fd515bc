#pragma once

#include "player/game_fonts.h"
#include "player/launch.h"

/// What the commands that run a game share.
namespace diorama {

struct LaunchOptions {
    std::filesystem::path game;
    std::optional<std::filesystem::path> input;
    StartOptions start;
};

/// An empty one if the options name none. Nothing if it reported an error.
/// `game` is null if it does not load.
[[nodiscard]] std::optional<InputFile> readInput(const LaunchOptions& options, const GameDefinition* game,
                                                 Diagnostics& diagnostics);

/// Reads the game and the input file. Nothing if it reported an error.
[[nodiscard]] std::optional<Launch> prepareLaunch(const LaunchOptions& options, Messages& messages);

/// The same for a command that only studies the game. It can load one of the player's saves, and never writes one.
[[nodiscard]] std::optional<Launch> prepareStudy(const LaunchOptions& options, Messages& messages);

/// A map, flag, item or the like that the command line names and the game lacks is not the game's fault.
[[nodiscard]] int statusOfFailedStart(const LaunchOptions& options, const Messages& messages);

} // namespace diorama
