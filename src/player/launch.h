#pragma once

#include "game/input_file.h"
#include "game/playthrough.h"
#include "player/messages.h"

namespace diorama {

/// A game that is ready to start.
struct Launch {
    std::shared_ptr<const GameDefinition> game;
    /// The command line's, over the input file's.
    StartOptions start;
    InputPlayer input;
    /// What scripts print goes to standard error, since standard output is for the state.
    Host host{.print = printLine};
};

[[nodiscard]] std::optional<Playthrough> startPlaythrough(const Launch& launch, const StartOptions& start,
                                                          Messages& messages);

/// With a copy of every save that is in their folder. A recording needs that, since those on disk will have changed by
/// the time that it is replayed.
[[nodiscard]] StartOptions withSavesInside(StartOptions start);

/// For a player's own game: one that is new, or that skips ahead, saves to a slot of its own. One that skips ahead also
/// leaves alone any save that is there already, even where a script names its slot.
[[nodiscard]] StartOptions sparingOldSaves(StartOptions start);

/// Where a game keeps saves and settings unless it is told otherwise. `place` is the folder that the game is played
/// from. The error is a whole message.
[[nodiscard]] std::expected<std::filesystem::path, std::string> usualSavesFolder(const GameDefinition& game,
                                                                                 const std::filesystem::path& place);

} // namespace diorama
