#pragma once

#include "content/vocabulary.h"

#include <algorithm>
#include <cassert>

namespace diorama {

enum class Lock { Door, Jump, Travel, Cutscene, Dialogue, Menu, Battle, Respawn };
constexpr auto namesOf(Lock) {
    return spelled("door", "jump", "travel", "cutscene", "dialogue", "menu", "battle", "respawn");
}

/// The reasons why the player has no control. Counted, so that two holders of one lock need not know of each other.
class Locks {
public:
    void take(Lock lock) { ++counts_[static_cast<std::size_t>(lock)]; }

    void release(Lock lock) {
        assert(holds(lock));
        --counts_[static_cast<std::size_t>(lock)];
    }

    [[nodiscard]] bool holds(Lock lock) const { return counts_[static_cast<std::size_t>(lock)] > 0; }
    [[nodiscard]] bool any() const { return counts_ != decltype(counts_){}; }
    [[nodiscard]] bool stopsMap() const { return holds(Lock::Menu) || holds(Lock::Battle); }

    [[nodiscard]] auto fields() const { return std::tie(counts_); }

private:
    std::array<int, namesOf(Lock{}).size()> counts_{};
};

} // namespace diorama
