#pragma once

#include "script/lua/machine.h"

#include <string>
#include <string_view>

namespace diorama::lua {

/// A machine with a small allowance, a `wait(ticks)` that returns "waited", and a record of what is printed.
struct Bench {
    explicit Bench(std::size_t memoryBytes = 8 * limits::megabyte)
        : machine(random, {.print = [this](std::string_view line) { printed.append(line).append(";"); },
                           .instructionsPerTick = 500'000,
                           .memoryBytes = memoryBytes}) {
        machine.define("wait", [](Call& call) {
            call.waitUntil([left = call.integerIn(1, 0, 100)](Call& waiting) mutable {
                waiting.give("waited");
                return --left <= 0;
            });
        });
    }

    /// What the source prints, and then its error.
    std::string run(std::string_view source) {
        printed.clear();
        machine.beginTick();
        const auto loaded = machine.load("a.lua", source);
        return loaded ? printed : printed + toString(loaded.error());
    }

    /// The same for a task, with a "|" for each tick that it waits.
    std::string play(std::string_view source) {
        printed.clear();
        const TaskId task = machine.start(machine.compile("a.lua", source).value());
        Turn turn;
        while (machine.beginTick(), turn = machine.resume(task), turn.isRunning()) {
            printed += '|';
        }
        return turn.hasFailed() ? printed + toString(turn.error) : printed;
    }

    Random random;
    std::string printed;
    Machine machine;
};

} // namespace diorama::lua
