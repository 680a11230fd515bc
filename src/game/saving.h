#pragma once

#include "game/saves/saved_game.h"
#include "world/world.h"

/// When saves are written. What they hold is in saves/.
namespace diorama {

struct Runtime;

/// A save, with what it had to leave out.
struct SaveDraft {
    SavedGame save;
    std::vector<std::string> losses;
    bool isTooLarge = false;
};

/// A save that was asked for. It is written at the end of that tick, and again when the scene around it ends.
struct PendingSave {
    std::string slot;
    /// Is blamed for what cannot be saved.
    SourceLocation where;
    /// The map and place at which it goes on, if not wherever the party then stands.
    std::optional<std::pair<std::shared_ptr<const MapDefinition>, Whereabouts>> place;
    /// Holds the game as it was when the save was asked for, which is what is written if a scene goes on. May be null.
    std::shared_ptr<const SaveDraft> draft;
    /// Holds what has been reported already, when it was first written.
    std::vector<std::string> losses;
    bool isWritten = false;
    /// A battle has begun since, and a defeat must not become part of the save that was made before it.
    bool isFinal = false;

    [[nodiscard]] auto fields() const { return std::tie(slot, isWritten, isFinal); }
};

struct Saving {
    /// Where a save that names no slot is written.
    std::string usualSlot = "1";
    /// The slot that was written or loaded last, in this game or the one before. It may be empty.
    std::string lastSlot;
    /// Counts the ticks since the new game began, through every save and load.
    std::int64_t playTicks = 0;
    std::vector<PendingSave> pending;
    /// Names the memories of the `once` triggers that began the scene under way. A save from the middle of that scene
    /// leaves them out, so that the rest of it can still be played.
    std::vector<std::string> spentOnScene;
    /// The hook `map_changed` is running, so the map's `on_enter` is still to come.
    bool isGreeting = false;

    [[nodiscard]] auto fields() const { return std::tie(playTicks, pending); }
};

/// Returns a save of a world as it stands, with that state of its scripts.
[[nodiscard]] SavedGame saveOf(const World& world, SavedState state);

/// Reads a save, and refuses one from a later version of the game.
[[nodiscard]] std::expected<SavedGame, SaveFault> readLoadableSave(const Runtime& runtime, const std::string& slot);

/// Takes the place of any other save to the same slot.
void requestSave(Runtime& runtime, PendingSave save);
void useSavePoint(Runtime& runtime, EntityIndex index, const Interaction& interaction);

void writeDueSaves(Runtime& runtime);

} // namespace diorama
