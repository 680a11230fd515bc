#pragma once

#include "editor/ui/desk.h"

namespace diorama::editor {

/// The errors of the files as they are now, and the findings of the last check.
void drawProblems(Desk& desk);

/// Over the view: the first errors, and any file that was changed both here and elsewhere.
void drawBanners(Desk& desk, Rect view);

} // namespace diorama::editor
