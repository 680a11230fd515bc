#pragma once

#include "base/diagnostics.h"
#include "script/lua/table_view.h"
#include "script/lua/task.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace diorama::lua {

class Call;

/// A C++ function that scripts call.
using Function = std::function<void(Call&)>;
/// Returns true when a wait is over. It may `give` results or `fail`, and still sees the arguments.
/// A snapshot copies it, so it captures what changes by value, and never a `Ref`: the arguments are still there.
using Poll = std::function<bool(Call&)>;

/// One call from a script to a `Function`. Arguments count from 1. Reading one of the wrong type fails the call.
/// Failing throws, as Lua's own errors do, so never put a `catch (...)` around it.
class Call {
public:
    Call(lua_State* lua, std::string_view name);

    [[nodiscard]] int count() const { return count_; }
    /// False for nil too.
    [[nodiscard]] bool has(int argument) const;
    /// As Lua's `type` names it.
    [[nodiscard]] std::string_view type(int argument) const;

    [[nodiscard]] bool boolean(int argument) const;
    /// Always finite.
    [[nodiscard]] double number(int argument) const;
    [[nodiscard]] double numberIn(int argument, double least, double most) const;
    [[nodiscard]] std::int64_t integer(int argument) const;
    [[nodiscard]] int integerIn(int argument, int least, int most) const;
    [[nodiscard]] std::string text(int argument) const;
    /// The same, valid during the call.
    [[nodiscard]] std::string_view view(int argument) const;
    /// The position of the argument among `names`; a slip gets a suggestion.
    [[nodiscard]] std::size_t choice(int argument, std::span<const std::string> names) const;
    [[nodiscard]] Value value(int argument) const;
    [[nodiscard]] Ref function(int argument) const;
    [[nodiscard]] Ref table(int argument) const;
    [[nodiscard]] Ref ref(int argument) const;
    [[nodiscard]] TableView tableView(int argument) const;
    /// Fills in the entries whose keys a table has, allocating nothing. False if it has some other key.
    [[nodiscard]] bool readEntries(int argument, std::span<Entry> entries) const;

    /// Counts the work of a costly function as so many of the script's instructions.
    void charge(std::int64_t instructions) const;

    /// Adds a result.
    void give(const Any& result);

    /// Adds an element of a list that is an argument, running no metamethod.
    void giveElement(int argument, int position);
    /// Raises a Lua error at the author's line.
    [[noreturn]] void fail(std::string_view message) const;
    /// Fails with `argument 2 of "wait" must be <wanted>, not <what it is>`.
    [[noreturn]] void reject(int argument, std::string_view wanted) const;
    /// The author's line that made this call.
    [[nodiscard]] SourceLocation where() const;

    [[nodiscard]] bool canWait() const;
    /// Fails unless `canWait`. Call it before starting anything that the wait would have to finish.
    void requireWaiting() const;
    /// Once the function has returned, suspends its task. `poll` is asked at each of the task's later turns.
    void waitUntil(Poll poll);
    /// Returns the task that makes this call, or none if it cannot wait.
    [[nodiscard]] TaskId task() const;
    /// Returns what `Machine::answer` has left for that task, once.
    [[nodiscard]] std::optional<Value> takeAnswer();

private:
    /// By Lua's number for the type.
    [[nodiscard]] bool is(int argument, int type) const;
    [[nodiscard]] std::string_view obstacleToWaiting() const;

    lua_State* lua_;
    std::string_view name_;
    int count_;
};

} // namespace diorama::lua
