#pragma once

#include "base/diagnostics.h"
#include "script/lua/ref.h"

#include <cstdint>
#include <vector>

namespace diorama::lua {

/// Names a function that may wait, from `Machine::start`. It is only a number, so a game's state can hold it.
/// A task that fails or is cancelled runs no more Lua, not even its `<close>` handlers.
enum class TaskId : std::int64_t { None };

/// How a task stands after its turn. The machine forgets a task that has ended, so this is the only word of its end.
struct Turn {
    enum class Status { Running, Done, Failed, Cancelled };

    Status status = Status::Cancelled;
    /// What it returned, if it is done.
    std::vector<Ref> results;
    /// Why it stopped, if it has failed.
    Diagnostic error;

    [[nodiscard]] bool isRunning() const { return status == Status::Running; }
    [[nodiscard]] bool hasFailed() const { return status == Status::Failed; }
};

} // namespace diorama::lua
