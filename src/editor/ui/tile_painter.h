#pragma once

#include "editor/ui/editor_state.h"
#include "editor/ui/pointer.h"
#include "tool_ui/sketch.h"

namespace diorama::editor {

/// What the mouse does in the view while tiles are being painted.
class TilePainter {
public:
    void press(EditorState& state, const Pointer& pointer);
    /// Carries a stroke on, or ends it. Call it in every frame.
    void hold(EditorState& state, const Pointer& pointer);
    [[nodiscard]] bool isPainting() const { return stroke_.has_value(); }

    [[nodiscard]] Ghost ghostAt(EditorState& state, const Pointer& pointer) const;
    /// Draws the grid, and the cell or the side that a click would change.
    void mark(EditorState& state, const Pointer& pointer, Sketch& sketch) const;

private:
    void apply(EditorState& state) const;

    std::optional<TileStroke> stroke_;
    /// Is the map as it was when the stroke began.
    std::shared_ptr<const MapVersion> base_;
    /// The pointer moves on the level at which it was pressed.
    double height_ = 0;
    Vec2 pressedAt_;
};

} // namespace diorama::editor
