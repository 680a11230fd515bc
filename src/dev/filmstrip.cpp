#include "dev/filmstrip.h"

#include "base/ticks.h"

namespace diorama {

void Filmstrip::add(std::int64_t tick, const World& world, std::int64_t earliest) {
    stills_.erase(stills_.lower_bound(tick), stills_.end());
    stills_.erase(stills_.begin(), stills_.lower_bound(earliest));
    stills_.emplace(tick, world);

    // A crowded map gets fewer, so that they take about as much memory.
    const std::int64_t crowding = 1 + std::ssize(world.entities) / 250;
    if (const std::int64_t aged = tick - 1 - ticksPerSecond / crowding; aged % (6 * crowding) != 0) {
        stills_.erase(aged);
    }
}

const World& Filmstrip::at(std::int64_t tick) const {
    const auto later = stills_.upper_bound(tick);
    return (later == stills_.begin() ? later : std::prev(later))->second;
}

} // namespace diorama
