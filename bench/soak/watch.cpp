#include "watch.h"

#include "base/ticks.h"
#include "world/respawn.h"

#include <fmt/core.h>
#include <malloc.h>

// Null unless a sanitizer has replaced the allocator.
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes(); // NOLINT(readability-identifier-naming)

namespace diorama {
namespace {

/// How long a lock may be held while the player is asked nothing, and how long in any case: random presses
/// can lose to a boss, and try again, for many minutes.
constexpr int longestSilence = 60 * ticksPerSecond;
constexpr int longestLock = 60 * longestSilence;

} // namespace

bool Watch::look(Playthrough& playthrough) {
    const World& world = playthrough.world();
    ++ticks_;
    for (const Diagnostic& diagnostic : playthrough.takeDiagnostics()) {
        if (diagnostic.severity == Severity::Error) {
            fault(toString(diagnostic));
        }
    }
    for (const auto& [tick, happening] : playthrough.log()) {
        count(std::string(nameOf(happening.kind)), happening.id);
    }
    if (world.ability && world.ability->ticks == 1) {
        count("ability", world.ability->name);
    }
    const GameState& state = playthrough.state();
    const OpenList* list = state.menu.activeList();
    if (const std::string title = list != nullptr ? '"' + list->page->title + '"' : "";
        std::exchange(listTitle_, title) != title && list != nullptr) {
        count("list", title);
    }
    if (std::exchange(suspendedMaps_, state.suspended.size()) < state.suspended.size()) {
        count("map pushed", world.map->id);
    }
    lookForFall(world);

    const bool asks = world.locks.stopsMap() || list != nullptr || state.conversations.box() != nullptr;
    lockedTicks_ = world.locks.any() ? lockedTicks_ + 1 : 0;
    silentTicks_ = world.locks.any() && !asks ? silentTicks_ + 1 : 0;
    if (silentTicks_ < longestSilence && lockedTicks_ < longestLock) {
        return true;
    }
    for (std::size_t lock = 0; lock < namesOf(Lock{}).size(); ++lock) {
        if (world.locks.holds(static_cast<Lock>(lock))) {
            fault(fmt::format("{}: the lock {} is stuck", world.map->id, namesOf(Lock{})[lock]),
                  fmt::format(" for {} ticks, of which the last {} asked nothing", lockedTicks_, silentTicks_));
        }
    }
    return false;
}

/// Only on the tick of passing `kill_y`: during a fade-out the leader falls on, and out of the bottom of a hazard.
/// A map that silences `out-of-bounds` means its drops.
void Watch::lookForFall(const World& world) {
    const Body& body = world.leader().body;
    lastFooting_ = body.footing ? body.capsule.feet : lastFooting_;
    const bool isBelow = body.capsule.feet.y < world.map->killY;
    if (std::exchange(wasBelow_, isBelow) || !isBelow || world.jump || isInDanger(world, body.capsule) ||
        std::ranges::any_of(world.map->silences, [](const Silence& it) { return it.code.name == "out-of-bounds"; })) {
        return;
    }
    // To the nearest few metres, so that one gap is one fault.
    const auto coarse = [](double metres) { return 5 * std::lround(metres / 5); };
    fault(fmt::format("{}: the leader fell out of the world near x = {}, z = {}", world.map->id, coarse(lastFooting_.x),
                      coarse(lastFooting_.z)),
          fmt::format(", from [{:.1f}, {:.1f}, {:.1f}]", lastFooting_.x, lastFooting_.y, lastFooting_.z));
}

void Watch::fault(const std::string& message, const std::string& detail) {
    if (faults_.insert(message).second) {
        fmt::print("tick {}: {}{}\n", ticks_, message, detail);
        std::fflush(stdout);
    }
}

void Watch::count(const std::string& kind, const std::string& id) {
    Tally& tally = tallies_[kind];
    ++tally.times;
    tally.ids.insert(id);
}

void Watch::printTally(const std::vector<std::string>& events) const {
    fmt::print("{:<14}{:>10}{:>11}\n", "seen", "times", "different");
    for (const auto& [kind, tally] : tallies_) {
        fmt::print("{:<14}{:>10}{:>11}\n", kind, tally.times, tally.ids.size());
    }
    const auto run = tallies_.find("event");
    std::string missed;
    for (const std::string& event : events) {
        missed += run != tallies_.end() && run->second.ids.contains(event) ? "" : ' ' + event;
    }
    fmt::print("events never run:{}\n", missed.empty() ? " none" : missed);
}

std::size_t heapBytes() {
    if (__sanitizer_get_current_allocated_bytes != nullptr) {
        return __sanitizer_get_current_allocated_bytes();
    }
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

} // namespace diorama
