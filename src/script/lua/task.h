#pragma once

#include "base/diagnostics.h"
#include "script/lua/ref.h"

#include <memory>
#include <vector>

namespace diorama::lua {

struct Strand;

/// A function that may wait, from `Machine::start`. One that fails or is cancelled runs no more Lua, not even its
/// `<close>` handlers.
class Task {
public:
    enum class Status { Running, Done, Failed, Cancelled };

    explicit Task(std::shared_ptr<Strand> strand) : strand_(std::move(strand)) {}
    Task(Task&&) noexcept = default;
    Task& operator=(Task&&) noexcept = default;

    /// Runs it until it waits or ends; call it once a tick. Does nothing to a task that has ended.
    Status resume();
    /// From inside the task itself, this takes effect at its next wait. Destroying a task cancels it too.
    void cancel();

    [[nodiscard]] Status status() const;
    /// Once it is done.
    [[nodiscard]] const std::vector<Ref>& results() const;
    /// Once it has failed.
    [[nodiscard]] const Diagnostic& error() const;

private:
    std::shared_ptr<Strand> strand_;
};

} // namespace diorama::lua
