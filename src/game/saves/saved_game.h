#pragma once

#include "game/dialogue_log.h"
#include "game/saves/ambience.h"
#include "script/state/saved_state.h"
#include "world/progress.h"

namespace diorama {

/// What the game's files said when a save was made. A load never takes a value from here: it only compares, to tell
/// what play changed from what the author has.
struct Provenance {
    std::vector<std::string> maps;
    std::vector<std::string> party;
    std::vector<std::string> guests;
    /// Holds the first value of each flag to which play has given a value of another kind.
    ById<Value> retypedFlags;
    // These two are of the save's own map.
    ById<Ambience> ambiences;
    std::vector<EntityTrace> landmarks;
};

struct SavedGame {
    /// The newest layout of the file that this engine reads, and the one that it writes.
    static constexpr int newestFormat = 2;

    /// The game's own, from game.toml.
    int gameVersion = 1;
    std::string map;
    Whereabouts here;
    Whereabouts respawnPoint;
    std::string jukebox;
    Progress progress;
    /// The scripts' `state` table.
    SavedState state;
    /// The guests who were in the chain, whether or not the map admits them.
    std::vector<std::string> presentGuests;
    /// Saves of the first format have none.
    std::optional<Provenance> provenance;
    /// The map's `on_enter` had not begun, so a load starts it.
    bool isEntering = false;
    std::vector<SaidLine> said;
    std::int64_t playTicks = 0;
};

/// What the list of saves shows of one besides its contents. It lies outside the checksum, and no game ever reads it.
struct SaveCover {
    /// As the player reads it.
    std::string date;
    /// The bytes of an image file.
    std::string picture;
};

/// JSON with a format number and a checksum: indented for a file, or on one line.
[[nodiscard]] std::string encodeSave(const SavedGame& save, bool isIndented = true, const SaveCover& cover = {});

struct SaveFault {
    enum class Kind { Missing, Damaged, TooNew };

    Kind kind = Kind::Damaged;
    /// Without the file's name.
    std::string cause;
};

[[nodiscard]] std::expected<SavedGame, SaveFault> decodeSave(std::string_view text);
/// Whatever is missing or damaged is left empty.
[[nodiscard]] SaveCover decodeCover(std::string_view text);

} // namespace diorama
