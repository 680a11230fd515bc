#pragma once

#include "game/saves/saved_game.h"

#include <filesystem>

namespace diorama {

/// A game's saves by slot: on disk if it has a folder, and otherwise in memory. "SLOT.bak" names a slot's backup.
class SaveStore {
public:
    SaveStore() = default;
    /// `given` holds encoded saves by slot, which hide those on disk and keep them from being replaced.
    explicit SaveStore(std::optional<std::filesystem::path> folder, ById<std::string> given = {})
        : folder_(std::move(folder)), inMemory_(std::move(given)) {}

    /// A slot becomes the name of a file. The error is a whole message.
    [[nodiscard]] static std::expected<void, std::string> checkSlot(std::string_view slot);
    [[nodiscard]] static std::string backupSlotOf(const std::string& slot);
    [[nodiscard]] static std::string withoutBackupSuffix(const std::string& slot);

    [[nodiscard]] std::expected<SavedGame, SaveFault> read(const std::string& slot) const;
    [[nodiscard]] SaveCover coverOf(const std::string& slot) const;
    /// A whole message, which names the file, and offers the backup if that is sound.
    [[nodiscard]] Diagnostic explain(const std::string& slot, const SaveFault& fault) const;
    /// What becomes of the save that the slot holds.
    enum class Former {
        /// It becomes the backup, unless it cannot be loaded: then it is set aside, and the backup stays.
        BackUp,
        /// It is an earlier draft of the same save, so it goes and the backup stays.
        Amend,
    };
    [[nodiscard]] std::expected<void, Diagnostic> write(const std::string& slot, const SavedGame& save,
                                                        Former former = Former::BackUp, const SaveCover& cover = {});
    /// Deletes a save and its backup. Returns whether there was one.
    [[nodiscard]] std::expected<bool, Diagnostic> remove(const std::string& slot);

    /// The last written first.
    [[nodiscard]] std::vector<std::string> slots() const;
    /// The lowest number that is no slot yet.
    [[nodiscard]] std::string freeSlot() const;
    /// Returns what to give another store, so that a game finds the same saves in it: the damaged ones too.
    [[nodiscard]] ById<std::string> contents() const;

private:
    [[nodiscard]] std::expected<std::string, SaveFault> textOf(const std::string& slot) const;
    [[nodiscard]] std::filesystem::path pathOf(const std::string& slot) const;

    std::optional<std::filesystem::path> folder_;
    /// A slot that has been deleted is empty, and still hides the one on disk.
    ById<std::string> inMemory_;
};

} // namespace diorama
