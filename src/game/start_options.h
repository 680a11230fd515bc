#pragma once

#include "content/game_definition.h"

#include <filesystem>

namespace diorama {

struct Progress;

enum class BattleResult { Won, Fled, Lost };
constexpr auto namesOf(BattleResult) {
    return spelled("won", "fled", "lost");
}
[[nodiscard]] std::optional<BattleResult> battleResultCalled(std::string_view name);

/// With a game's files and the input of each tick, these decide all that happens.
struct StartOptions {
    std::optional<std::string> map;
    std::optional<std::string> spawn;
    std::optional<std::uint64_t> seed;
    /// Each is NAME=VALUE; a later one wins.
    std::vector<std::string> flags;
    /// Each is NAME=COUNT; a later one wins.
    std::vector<std::string> items;
    /// The ids of its characters, with commas between them. The first leads.
    std::optional<std::string> party;
    /// Every battle ends so at once, through `battle.auto`.
    std::optional<BattleResult> battles;
    /// The game begins in a battle with this encounter, which is written in TOML.
    std::optional<std::string> encounter;
    std::optional<std::string> language;
    /// Characters a second at which dialogue is typed.
    std::optional<int> textSpeed;
    /// The slot to go on from.
    std::optional<std::string> load;
    /// Where a save that names no slot goes. Default: the slot that was loaded, or else "1".
    std::optional<std::string> usualSlot;
    /// The slot that was written or loaded last, which the list of saves begins at.
    std::optional<std::string> lastSlot;
    /// Where saves are read and written. With none, they last only as long as the play-through.
    std::optional<std::filesystem::path> saves;
    /// Saves by slot that are there from the start, in place of any on disk, which are then never written. A recording
    /// carries its own this way.
    ById<std::string> slots;
    /// The title screen is shown first. The other options hold for the game that is begun from it too.
    bool title = false;

    /// Whether they set a place, a flag, an item, the party or a battle, as an author does to try something out.
    [[nodiscard]] bool skipsAhead() const {
        return map || spawn || party || encounter || !flags.empty() || !items.empty();
    }

    /// These, with `others` for whatever they leave open.
    [[nodiscard]] StartOptions over(StartOptions others) const;
};

/// Gives `progress` the flags, the items and the party that the options set. False if it reported an error.
bool applyOptions(const StartOptions& options, const GameDefinition& game, Progress& progress,
                  Diagnostics& diagnostics);

} // namespace diorama
