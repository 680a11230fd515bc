#pragma once

#include "editor/ui/editor_state.h"

namespace diorama::editor {

/// The errors of the files as they are now, and the findings of the last check.
void drawProblems(EditorState& state);

/// Over the view: the first errors, and any file that was changed both here and elsewhere.
void drawBanners(EditorState& state, Rect view);

} // namespace diorama::editor
