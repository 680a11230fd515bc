#pragma once

#include "world/progress.h"
#include "world/whereabouts.h"

namespace diorama {

struct SavedGame {
    /// The newest layout of the file that this engine reads, and the one that it writes.
    static constexpr int newestFormat = 1;

    /// The game's own, from game.toml.
    int gameVersion = 1;
    std::string map;
    Whereabouts here;
    Whereabouts respawnPoint;
    std::string jukebox;
    Progress progress;
    /// The scripts' `state` table.
    dialogue::Value state;
    /// The guests who were in the chain, whether or not the map admits them.
    std::vector<std::string> presentGuests;

    [[nodiscard]] auto fields() const {
        return std::tie(gameVersion, map, here, respawnPoint, jukebox, progress, state, presentGuests);
    }
};

/// JSON with a format number and a checksum: indented for a file, or on one line.
[[nodiscard]] std::string encodeSave(const SavedGame& save, bool isIndented = true);

struct SaveFault {
    enum class Kind { Missing, Damaged, TooNew };

    Kind kind = Kind::Damaged;
    /// Without the file's name.
    std::string cause;
};

[[nodiscard]] std::expected<SavedGame, SaveFault> decodeSave(std::string_view text);

} // namespace diorama
