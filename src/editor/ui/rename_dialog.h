#pragma once

#include "editor/model/rename.h"
#include "editor/ui/editor_state.h"

namespace diorama::editor {

/// Asks for a new id, shows each line that it will change, and lets the author leave some out.
class RenameDialog {
public:
    /// Returns whether it is done.
    bool draw(EditorState& state);

private:
    void drawChanges();
    bool apply(EditorState& state);

    std::string id_;
    /// Is empty while the id has changed since it was planned.
    std::optional<Rename> plan_;
    std::string complaint_;
};

/// Opens the dialog, or says why the thing cannot be renamed. With an `id`, it shows the changes at once.
void askToRename(EditorState& state, const Thing& thing, const std::string& id = "");

} // namespace diorama::editor
