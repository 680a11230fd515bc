#include "platform/action_queue.h"

#include <algorithm>

namespace diorama {
namespace {

/// Drumming on a key while the game stalls must not play back for long afterwards.
constexpr int mostUnseenPresses = 4;

} // namespace

void ActionQueue::hold(ActionSet held) {
    const ActionSet pressed = held.without(held_);
    for (std::size_t i = 0; i < unseenPresses_.size(); ++i) {
        if (pressed.has(static_cast<Action>(i))) {
            unseenPresses_[i] = std::min(unseenPresses_[i] + 1, mostUnseenPresses);
        }
    }
    held_ = held;
}

ActionSet ActionQueue::nextTick() {
    ActionSet tick;
    for (std::size_t i = 0; i < unseenPresses_.size(); ++i) {
        const auto action = static_cast<Action>(i);
        if (unseenPresses_[i] == 0) {
            if (held_.has(action)) {
                tick.add(action);
            }
        } else if (!lastTick_.has(action)) {
            --unseenPresses_[i];
            tick.add(action);
        }
    }
    lastTick_ = tick;
    return tick;
}

} // namespace diorama
