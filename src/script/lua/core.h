#pragma once

#include "script/lua/machine.h"
#include "script/lua/watchdog.h"

#include <lua.hpp>

#include <deque>
#include <map>
#include <optional>
#include <set>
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

/// A thread that C++ runs: a task, or one call.
struct Strand {
    std::weak_ptr<Core> core;
    Ref anchor;
    lua_State* thread = nullptr;
    bool mayWait = false;
    bool isActive = false;
    Task::Status status = Task::Status::Running;
    Poll poll;
    std::vector<Ref> results;
    Diagnostic error;
};

struct Binding {
    std::string name;
    Function function;
};

struct Core : std::enable_shared_from_this<Core> {
    Core(Random& source, MachineSettings chosen);
    Core(const Core&) = delete;
    Core& operator=(const Core&) = delete;
    ~Core();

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
    /// Runs no script, so its stack is always free for C++.
    lua_State* main = nullptr;
    Strand* strand = nullptr;
    /// The thread that called the innermost bound function.
    lua_State* caller = nullptr;
    /// Memory is refused only to Lua code: C++ works on threads where nothing would catch the error.
    bool isInLua = false;
    int closingDepth = 0;

    std::int64_t spent = 0;
    /// Leaves out the time of bound functions, in which a playtest plays a whole game.
    Watchdog watchdog;
    std::size_t bytes = 0;
    std::size_t collectAt = 0;
    /// While this is set, whatever catches an error raises it again.
    std::optional<Diagnostic> abort;

    Identity newest;
    /// Lua allocates nothing for a C function without upvalues.
    std::map<const void*, Identity> bareFunctions;
    std::deque<Binding> bindings;
    /// From each name that Lua's messages use, which may be cut short, to the file.
    std::map<std::string, std::string> files;
    bool isSealed = false;
    std::set<std::string, std::less<>> globals;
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
