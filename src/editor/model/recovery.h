#pragma once

#include "editor/model/project.h"

#include <cstdio>

namespace diorama::editor {

/// Keeps a copy of the editor's unsaved work on the disk, outside the game, so that it outlasts whatever ends the
/// program. Each editor that is open has a copy of its own.
class Recovery {
public:
    /// The work of an editor that ended without saving or dropping it.
    struct Offer {
        std::filesystem::path folder;
        Project::Drafts drafts;
    };

    /// `store` is the folder for the copies of all games.
    Recovery(const std::filesystem::path& store, const std::filesystem::path& game);

    /// Brings the copy up to date, if it is not. The error is a cause, and is given once for the same work.
    [[nodiscard]] std::expected<void, std::string> keep(const Project::Drafts& drafts);
    /// Removes the copy, since the author has saved the work or chosen to lose it.
    void drop();

    /// The latest work on this game that no running editor holds.
    [[nodiscard]] std::optional<Offer> offer() const;
    static void discard(const Offer& offer);

private:
    using Lock = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

    /// Null if another editor holds that folder. The system lets go of a lock however its holder ends.
    [[nodiscard]] static Lock lock(const std::filesystem::path& folder);

    std::filesystem::path gameStore_;
    /// Empty while there is no copy.
    std::filesystem::path folder_;
    Lock lock_{nullptr, nullptr};
    Project::Drafts kept_;
};

} // namespace diorama::editor
