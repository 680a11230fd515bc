#pragma once

#include "base/input.h"

#include <array>

namespace diorama {

/// Spreads presses, which come at any time, over ticks, so that each shows as held after a tick of not being held.
class ActionQueue {
public:
    /// Call whenever what is held may have changed.
    void hold(ActionSet held);
    [[nodiscard]] ActionSet nextTick();

private:
    ActionSet held_;
    ActionSet lastTick_;
    std::array<int, ActionList::most> unseenPresses_{};
};

} // namespace diorama
