#pragma once

#include "content/game_definition.h"

#include <filesystem>

namespace diorama {

/// With a game's files and the input of each tick, these decide all that happens.
struct StartOptions {
    std::optional<std::string> map;
    std::optional<std::string> spawn;
    std::optional<std::uint64_t> seed;
    /// Each is NAME=VALUE; a later one wins.
    std::vector<std::string> flags;
    std::optional<std::string> language;
    /// Characters a second at which dialogue is typed.
    std::optional<int> textSpeed;
    /// The slot to go on from.
    std::optional<std::string> load;
    /// Where saves are read and written. With none, they last only as long as the play-through.
    std::optional<std::filesystem::path> saves;
    /// Saves by slot that are there from the start, in place of any on disk. A recording carries its own this way.
    ById<std::string> slots;

    /// These, with `others` for whatever they leave open.
    [[nodiscard]] StartOptions over(StartOptions others) const;
};

} // namespace diorama
