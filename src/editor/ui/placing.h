#pragma once

#include "editor/ui/editor_state.h"
#include "editor/ui/pointer.h"
#include "tool_ui/sketch.h"

/// Putting what is in hand where the pointer is.
namespace diorama::editor {

/// Holding Ctrl turns the steps on or off.
[[nodiscard]] Snapping snappingNow(const EditorState& state);
/// Gives the place on the ground where something new would go.
[[nodiscard]] std::optional<Vec3> spotAlong(const EditorState& state, const Ray& ray);

/// These three are about `EditorState::placing`.
[[nodiscard]] Ghost ghostOfPlacing(EditorState& state, const Pointer& pointer);
void markPlacing(EditorState& state, const Ghost& ghost, Sketch& sketch);
void place(EditorState& state, const Ray& ray);

} // namespace diorama::editor
