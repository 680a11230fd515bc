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
    /// A menu or a battle has the player's attention.
    [[nodiscard]] bool isModal() const { return holds(Lock::Menu) || holds(Lock::Battle); }
    [[nodiscard]] bool stopsMap() const {
        return holds(Lock::Menu) || isHeldStill || (holds(Lock::Battle) && !isStage);
    }

    /// Takes the locks that belong to the story, which go along to another map, in place of its own.
    void followStory(const Locks& other) {
        for (const Lock lock : {Lock::Cutscene, Lock::Dialogue, Lock::Menu, Lock::Battle}) {
            counts_[static_cast<std::size_t>(lock)] = other.counts_[static_cast<std::size_t>(lock)];
        }
    }

    [[nodiscard]] auto fields() const { return std::tie(counts_); }

    // These follow from the stack of maps, and so are not among the fields.
    /// The map is being set aside or taken up again, and loses no tick to the fade.
    bool isHeldStill = false;
    /// The battle is fought on this map, which therefore runs.
    bool isStage = false;

private:
    std::array<int, namesOf(Lock{}).size()> counts_{};
};

} // namespace diorama
