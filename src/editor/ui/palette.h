#pragma once

#include "editor/ui/editor_state.h"

namespace diorama::editor {

/// The catalogue as submenus. Returns what has just been chosen, or null.
[[nodiscard]] const Recipe* recipeMenus(const EditorState& state);

/// The catalogue as a list that is searched by typing.
class Palette {
public:
    /// Returns whether it is done.
    bool draw(EditorState& state);

private:
    std::string search_;
    int current_ = 0;
};

} // namespace diorama::editor
