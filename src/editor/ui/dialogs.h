#pragma once

#include "editor/ui/palette.h"
#include "editor/ui/rename_dialog.h"

namespace diorama::editor {

/// Shows the dialog that has been asked for, until it is answered.
class Dialogs {
public:
    void draw(EditorState& state);
    [[nodiscard]] bool isOpen() const { return open_.has_value(); }

private:
    /// Each returns whether it is done.
    bool drawBody(EditorState& state);
    bool askForName(EditorState& state);

    std::optional<Dialog> open_;
    Palette palette_;
    RenameDialog rename_;
    std::string name_;
    std::string complaint_;
};

/// The two ways out of a file's conflict. Returns whether one was taken.
bool conflictButtons(EditorState& state, const std::string& file);

} // namespace diorama::editor
