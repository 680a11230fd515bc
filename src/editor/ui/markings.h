#pragma once

#include "editor/ui/editor_state.h"
#include "tool_ui/sketch.h"

/// What the editor draws over the picture of a map.
namespace diorama::editor {

/// It shows on a pale sky, and on a dark floor.
inline constexpr Color gridTone = Color::hex(0x5b8def);

/// A patch of it, which fades towards its rim.
void drawGrid(Sketch& sketch, const EditorState& state, Vec3 centre);
/// Some pixels above the point.
void drawLabel(Sketch& sketch, Vec3 point, double pixels, std::string_view text, Color color);
/// What the game does not show: zones, spawns, paths and jumps; the selection's outline; and the findings' routes.
void drawMarkings(Sketch& sketch, const EditorState& state);
void drawHover(Sketch& sketch, const Item& item);
void drawHandle(Sketch& sketch, const Handle& handle, bool isHot);
/// `box` is in the frame that `pose` places.
void drawGhost(Sketch& sketch, const std::string& name, const Bounds& box, const Transform& pose);

} // namespace diorama::editor
