#pragma once

#include "base/clock.h"
#include "base/diagnostics.h"
#include "base/hasher.h"
#include "base/limits.h"
#include "base/random.h"
#include "script/lua/call.h"
#include "script/lua/heap.h"
#include "script/lua/ref.h"
#include "script/lua/task.h"

#include <cstdint>
#include <expected>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace diorama::lua {

struct Core;
struct Ledger;

struct MachineSettings {
    /// Takes each line of `print`, without its line end.
    std::function<void(std::string_view)> print;
    /// Library functions count their work as instructions too.
    std::int64_t instructionsPerTick = limits::scriptInstructions;
    std::size_t memoryBytes = limits::scriptBytes;
    WorkClock clock = systemWorkClock();
    /// Is called whenever a script draws a random number.
    std::function<void()> onRandom = [] {};
};

/// A Lua 5.4 that cannot reach the system, cannot run for ever, and does the same on every run.
///
///     machine.define("wait", [](Call& call) {
///         call.waitUntil([left = toTicks(call.numberIn(1, 0, 3600))](Call&) mutable { return --left <= 0; });
///     });
///     machine.load("scripts/intro.lua", source);
///     machine.sealGlobals();
///     TaskId intro = machine.start(machine.global("events.intro"));
///     // Each tick:
///     machine.beginTick();
///     machine.resume(intro);
///
/// Scripts also get `parallel(f, g, ...)`, which runs its functions side by side, in order, until all have ended or
/// one fails. `pairs` and `next` go through numbers, then strings by their bytes, then false and true, then tables
/// and functions by age.
class Machine {
public:
    /// `random` feeds `math.random`, and must outlive the machine.
    explicit Machine(Random& random, MachineSettings settings = {});
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine();

    /// Binds a function to a name such as "party.add_follower", making the tables on the way.
    void define(std::string_view dottedName, Function function);
    /// A function with no global name, for methods and metamethods. It lasts as long as the machine; messages call
    /// it `name`.
    [[nodiscard]] Ref function(std::string_view name, Function function);
    /// Returns a Lua copy of a plain value.
    [[nodiscard]] Ref make(const Any& value);
    [[nodiscard]] Ref newTable() { return make(Array{}); }
    /// Returns a table that loses an entry when nothing else holds its key. Scripts must never see when that is.
    [[nodiscard]] Ref weakTable(const char* name);
    void collectGarbage();
    void setGlobal(std::string_view dottedName, const Any& value);
    /// Nil if any part of the name is missing. Runs no metamethods.
    [[nodiscard]] Ref global(std::string_view dottedName) const;

    /// Compiles a file into a function, without running it. `source` is decoded text.
    [[nodiscard]] std::expected<Ref, Diagnostic> compile(const std::string& fileName, std::string_view source);
    /// Compiles a file and calls it.
    [[nodiscard]] std::expected<void, Diagnostic> load(const std::string& fileName, std::string_view source);
    /// From now on, a script that makes a new global fails.
    void sealGlobals();

    /// Renews the allowance of instructions. So does stopping a runaway, so that other scripts are not blamed.
    void beginTick();
    /// Runs a function to its end; it may not wait. Bound functions may call this too.
    [[nodiscard]] std::expected<std::vector<Ref>, Diagnostic> call(const Ref& function,
                                                                   const std::vector<Any>& arguments = {});
    /// Nothing runs until the task's first `resume`.
    [[nodiscard]] TaskId start(const Ref& function, const std::vector<Any>& arguments = {});
    /// Runs a task until it waits or ends; call it once a tick. A task that has ended counts as cancelled.
    Turn resume(TaskId task);
    /// Ends a task and the branches of its `parallel`. It must not be in the middle of its turn.
    void cancel(TaskId task);
    [[nodiscard]] bool isRunning(TaskId task) const;
    /// Leaves a value for the call in which a task waits, unless the task has ended.
    void answer(TaskId task, Value value);
    /// Adds where each task waits, and for how long it has.
    void hashWaits(Hasher& hasher) const;

    /// All that a machine holds at one moment, down to the locals of its waiting tasks.
    struct Image {
        Heap::Image heap;
        std::shared_ptr<const Ledger> ledger;
    };
    /// Returns whether Lua is running further up the stack, so that no image can be taken or restored.
    [[nodiscard]] bool isBusy() const;
    [[nodiscard]] Image image() const;
    /// The image must be one of this machine's. A `Ref` may outlast this only if it is older than the image.
    void restore(const Image& image);

private:
    void runParallel(Call& call);

    std::shared_ptr<Core> core_;
};

} // namespace diorama::lua
