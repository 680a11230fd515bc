#pragma once

#include "editor/model/workspace.h"

namespace diorama::editor {

/// All that giving an entity, an inside, a placed prefab or the open map another id would change in the game's files.
struct Rename {
    struct Change {
        std::string file;
        int line = 0;
        /// The line as it will read.
        std::string text;
        /// Says why it may mean something else. If there is such a doubt, the change is not chosen at first.
        std::string doubt;
        bool isChosen = true;
        /// It is the rename itself, and is made already in `texts`.
        bool isRequired = false;
        Span span;
        std::string replacement;
    };

    /// Returns the new text of each file, with the chosen changes.
    [[nodiscard]] FileTexts result() const;

    std::string label;
    /// In the order of their files and lines.
    std::vector<Change> changes;
    /// Holds the files as they were when it was planned, and as the required changes leave them.
    FileTexts before;
    FileTexts texts;
    /// For a map, holds its old file and its new one.
    std::optional<std::pair<std::string, std::string>> move;
    /// What is open and selected afterwards.
    std::string mapId;
    Thing thing;
};

/// Returns the id that the item goes by; empty if it cannot be renamed.
[[nodiscard]] std::string idToRename(const MapVersion& mapVersion, const Item& item);

/// Changes nothing. The error is a whole message.
[[nodiscard]] std::expected<Rename, std::string> planRename(Workspace& workspace, const Thing& thing,
                                                            const std::string& id);

/// Makes the chosen changes as one revision, unless the open map would then not load.
Outcome applyRename(Workspace& workspace, const Rename& rename);

} // namespace diorama::editor
