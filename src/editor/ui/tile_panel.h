#pragma once

#include "editor/ui/editor_state.h"

namespace diorama::editor {

/// Offers the tile tools, the brush and the layers. Only while the state has a map.
void drawTilePanel(EditorState& state);

} // namespace diorama::editor
