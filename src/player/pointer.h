#pragma once

#include "platform/pointer_event.h"
#include "ui/scene_view.h"

#include <deque>

namespace diorama {

/// Returns whether there are items or answers on the screen to choose from.
[[nodiscard]] bool offersChoice(const GameState& state);

/// Turns what a mouse or a finger does into ordinary input, by what the last frame showed under it.
class Pointer {
public:
    /// Adds one tick's worth to `input`. A tick has one click at most, so the events after that wait.
    void steer(Input& input, std::span<const PointerEvent> events, SceneView& view, const GameState& state);

private:
    struct Grip {
        Vec2 from;
        /// The height at which it last scrolled.
        double y = 0;
        /// Of the row that was gripped.
        double rowHeight = 0;
        bool isDrag = false;
    };

    void take(const PointerEvent& event, Input& input, SceneView& view, const GameState& state);
    void click(Action action, Input& input);

    std::deque<PointerEvent> waiting_;
    std::optional<Grip> grip_;
    /// What is left of the wheel's turns, which a touchpad gives in parts of a row.
    double rows_ = 0;
    /// Two presses need a tick between them.
    bool hasClicked_ = false;
};

} // namespace diorama
