#include "script/lua/watchdog.h"

#include "script/lua/machine.h"

#include <algorithm>
#include <utility>

namespace diorama::lua {
namespace {

/// Does a little of all that scripts do, both within Lua and in our own functions.
constexpr const char* ordinaryWork = R"(
    for i = 1, 5000 do
        for _, value in pairs { i, x = i } do math.sin(math.max(value, 1)) end
    end)";
/// Is about half of what that takes on a quick processor, since no one script slows down just as all others do.
constexpr double quickSeconds = 0.002;

} // namespace

void Watchdog::sample(bool counts) {
    const double now = clock_.seconds();
    const double taken = now - std::exchange(lastSample_, now);
    if (counts && taken > 0) {
        seconds_ += taken;
        longest_ = std::max(longest_, taken);
    }
}

double Watchdog::slowness() {
    if (slowness_ == 0) {
        Random random;
        Machine yardstick(random, {.clock = {}});
        const double before = clock_.seconds();
        yardstick.load("yardstick", ordinaryWork).value();
        sample(false);
        slowness_ = std::max(1.0, (lastSample_ - before) / quickSeconds);
    }
    return slowness_;
}

} // namespace diorama::lua
