#pragma once

#include "game/playthrough.h"

#include <set>

namespace diorama {

/// Looks at each tick for faults, and keeps count of what the play has reached.
class Watch {
public:
    /// Returns false if this play-through is stuck.
    bool look(Playthrough& playthrough);
    /// Another play-through, or another life of this one, begins.
    void forgetLocks() { lockedTicks_ = silentTicks_ = 0; }

    /// Prints it, unless it has been seen before. `detail` does not make it another fault.
    void fault(const std::string& message, const std::string& detail = {});
    void count(const std::string& kind, const std::string& id = {});

    [[nodiscard]] std::int64_t ticks() const { return ticks_; }
    [[nodiscard]] std::size_t faultCount() const { return faults_.size(); }
    /// `events` are all that the game has.
    void printTally(const std::vector<std::string>& events) const;

private:
    struct Tally {
        std::int64_t times = 0;
        std::set<std::string> ids;
    };

    void lookForFall(const World& world);

    ById<Tally> tallies_;
    std::set<std::string> faults_;
    std::int64_t ticks_ = 0;
    int lockedTicks_ = 0;
    int silentTicks_ = 0;
    /// Empty if no list is open.
    std::string listTitle_;
    std::size_t suspendedMaps_ = 0;
    bool wasBelow_ = false;
    Vec3 lastFooting_;
};

/// Bytes that the program has allocated and not freed.
[[nodiscard]] std::size_t heapBytes();

} // namespace diorama
