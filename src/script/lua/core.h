#pragma once

#include "script/lua/machine.h"
#include "script/lua/watchdog.h"

#include <lua.hpp>

#include <deque>
#include <map>
#include <optional>
#include <utility>

/// What the files of this folder share. Nothing outside it includes this.
namespace diorama::lua {

/// Stands before every block that Lua allocates, and replaces the address wherever a script could see one.
struct Identity {
    /// Rises with each table, function and coroutine made.
    std::uint64_t age = 0;
    /// What `tostring` shows; given on first use.
    std::uint64_t label = 0;
};

enum class ThreadKind : char { Engine, Author, Aborted };

/// A thread that C++ runs: a task, or one call, which may not wait.
struct Coroutine {
    lua_State* thread = nullptr;
    /// Its key in the registry, which keeps the collector from it.
    int anchor = LUA_NOREF;
    /// None for a call.
    TaskId task = TaskId::None;
    /// Where its function begins.
    SourceLocation definition;
    bool isActive = false;
    /// Is set while it waits.
    Poll poll;
    std::int64_t turnsWaited = 0;
    std::optional<Value> answer;
    /// The tasks of the `parallel` in which it waits, which end when it does.
    std::vector<TaskId> branches;
};

/// All that running a script changes outside the heap. An image of the machine is this and the heap.
struct Ledger {
    std::map<TaskId, Coroutine> tasks;
    std::int64_t tasksStarted = 0;
    std::int64_t spent = 0;
    /// What Lua has asked for, which unlike the heap's own count leaves out the gaps.
    std::size_t bytes = 0;
    std::size_t collectAt = 0;
    Identity newest;
    bool isSealed = false;
};

struct Binding {
    std::string name;
    Function function;
};

struct Core : Ledger, std::enable_shared_from_this<Core> {
    Core(Random& source, MachineSettings chosen);
    Core(const Core&) = delete;
    Core& operator=(const Core&) = delete;

    /// Counts work, collects garbage when it is due, and raises the error if the script is to stop.
    void spend(lua_State* lua, std::int64_t instructions) {
        spent += instructions;
        watchdog.look(isInLua);
        if (spent > settings.instructionsPerTick || bytes > collectAt || abort || watchdog.isOverdue(spent)) {
            enforceLimits(lua);
        }
    }
    void enforceLimits(lua_State* lua);
    void renewAllowance() {
        spent = 0;
        watchdog.reset();
    }
    /// Sets `abort` if a limit is passed, without raising it. `status` is how the thread's last run ended.
    void checkLimits(lua_State* lua, int status = LUA_OK);

    Random& random;
    MachineSettings settings;
    /// Lua is never closed: nothing in it owns anything but this memory.
    Heap heap;
    /// Runs no script, so its stack is always free for C++.
    lua_State* main = nullptr;
    Coroutine* running = nullptr;
    /// The thread that called the innermost bound function.
    lua_State* caller = nullptr;
    /// Memory is refused only to Lua code: C++ works on threads where nothing would catch the error.
    bool isInLua = false;
    int closingDepth = 0;

    /// Leaves out the time of bound functions, in which a playtest plays a whole game.
    Watchdog watchdog;
    /// While this is set, whatever catches an error raises it again.
    std::optional<Diagnostic> abort;

    // These two only grow, so they suit every image of the machine.
    std::deque<Binding> bindings;
    /// From each name that Lua's messages use, which may be cut short, to the file.
    std::map<std::string, std::string> files;
};

/// Changes a variable until the end of a scope, which a Lua error may bring.
template <class T>
class Scoped {
public:
    Scoped(T& variable, T value) : variable_(variable), before_(std::exchange(variable, value)) {}
    Scoped(const Scoped&) = delete;
    Scoped& operator=(const Scoped&) = delete;
    ~Scoped() { variable_ = before_; }

private:
    T& variable_;
    T before_;
};

/// Reading or writing this many bytes counts as one instruction.
inline constexpr std::int64_t bytesPerInstruction = 16;

[[nodiscard]] Core& coreOf(lua_State* lua);
inline void spend(lua_State* lua, std::int64_t instructions) {
    coreOf(lua).spend(lua, instructions);
}
/// Pushes a new thread.
lua_State* newThread(lua_State* lua, ThreadKind kind);
[[nodiscard]] ThreadKind& kindOf(lua_State* thread);
/// Of a table, function or thread.
[[nodiscard]] Identity& identityOf(lua_State* lua, int index);
/// Pops a table or nil, and makes it the metatable of the value at `index`, which is absolute.
void attachMetatable(lua_State* lua, int index);
/// Pushes the registry's table of this name, whose keys are weak.
void pushWeakTable(lua_State* lua, const char* name);

/// Lets scripts assign to the global of this name, even once the globals are sealed.
void declareGlobal(lua_State* lua, std::string_view name);
[[nodiscard]] bool isGlobalDeclared(lua_State* lua, std::string_view name);

/// The string at `index`, valid while Lua holds it.
[[nodiscard]] std::string_view viewOf(lua_State* lua, int index);
[[nodiscard]] std::string_view checkView(lua_State* lua, int argument);
void pushView(lua_State* lua, std::string_view text);

/// The innermost line of an author's file on the thread's stack.
[[nodiscard]] SourceLocation authorsLine(lua_State* thread);
/// Explains the error value on top of a thread that has failed.
[[nodiscard]] Diagnostic describeError(lua_State* thread);
[[noreturn]] void raiseAt(lua_State* lua, const SourceLocation& where, std::string_view message);
[[noreturn]] void raise(lua_State* lua, std::string_view message);

void pushBinding(lua_State* lua, std::string_view name, Function function);

} // namespace diorama::lua
