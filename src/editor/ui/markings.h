#pragma once

#include "editor/ui/editor_state.h"
#include "tool_ui/sketch.h"

/// What the editor draws over the picture of a map.
namespace diorama::editor {

/// A patch of it, which fades towards its rim.
void drawGrid(Sketch& sketch, const EditorState& state, Vec3 centre);
/// Some pixels above the point.
void drawLabel(Sketch& sketch, Vec3 point, double pixels, std::string_view text, Color color);
/// What the game does not show: zones, spawns, paths and jumps; the selection's outline; and the findings' routes.
void drawMarkings(Sketch& sketch, const EditorState& state);
void drawHover(Sketch& sketch, const Item& item);
void drawHandle(Sketch& sketch, const Handle& handle, bool isHot);
void drawGhost(Sketch& sketch, const Recipe& recipe, Vec3 position);

} // namespace diorama::editor
