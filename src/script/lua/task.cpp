// The part of `Machine` that runs functions: at once, as tasks, and side by side.

#include "base/plain_locale.h"
#include "script/lua/core.h"

namespace diorama::lua {
namespace {

Coroutine makeCoroutine(Core& core, const Ref& function, const std::vector<Any>& arguments) {
    Coroutine coroutine{.thread = newThread(core.main, ThreadKind::Engine)};
    coroutine.anchor = luaL_ref(core.main, LUA_REGISTRYINDEX);
    function.push(coroutine.thread);
    for (const Any& argument : arguments) {
        argument.push(coroutine.thread);
    }
    if (function.isFunction()) {
        lua_Debug about{};
        function.push(core.main);
        lua_getinfo(core.main, ">S", &about);
        coroutine.definition =
            about.source[0] == '@' ? SourceLocation{about.source + 1, about.linedefined} : SourceLocation();
    }
    return coroutine;
}

int runThread(Core& core, Coroutine& coroutine, int& results) {
    const PlainLocale locale;
    core.watchdog.look(false);
    const Scoped current(core.running, &coroutine);
    const Scoped active(coroutine.isActive, true);
    const Scoped inLua(core.isInLua, true);
    const int arguments = lua_status(coroutine.thread) == LUA_YIELD ? 0 : lua_gettop(coroutine.thread) - 1;
    return lua_resume(coroutine.thread, core.caller, arguments, &results);
}

Turn takeTurn(Core& core, Coroutine& coroutine) {
    int results = 0;
    const int status = runThread(core, coroutine, results);
    core.checkLimits(coroutine.thread, status);
    Turn turn{Turn::Status::Running};
    if (core.abort || status > LUA_YIELD) {
        turn = {Turn::Status::Failed, {}, core.abort ? *core.abort : describeError(coroutine.thread)};
        // With no line of the author's on the stack, the start of the function is the best that is known.
        turn.error.where = turn.error.where.file.empty() ? coroutine.definition : turn.error.where;
    } else if (status == LUA_OK) {
        turn.status = Turn::Status::Done;
        for (int index = -results; index < 0; ++index) {
            turn.results.emplace_back(coroutine.thread, index);
        }
    }
    if (core.abort && core.running == nullptr) {
        core.abort.reset();
        core.renewAllowance();
        // What the stopped script held is garbage now, and the next one needs the room.
        core.collectAt = 0;
    }
    return turn;
}

/// Gives each branch its turn. Returns whether all have ended.
bool advanceBranches(Machine& machine, Core& core, TaskId parent) {
    // A copy, since a failure empties the list.
    for (const TaskId branch : std::vector(core.tasks.at(parent).branches)) {
        if (const Turn turn = machine.resume(branch); turn.hasFailed()) {
            for (const TaskId other : std::exchange(core.tasks.at(parent).branches, {})) {
                machine.cancel(other);
            }
            raiseAt(core.caller, turn.error.where, turn.error.message);
        }
    }
    std::vector<TaskId>& branches = core.tasks.at(parent).branches;
    std::erase_if(branches, [&](TaskId branch) { return !machine.isRunning(branch); });
    return branches.empty();
}

/// Adds the lines on a thread's stack, and the plain arguments of the call in which it waits.
void addPlace(Hasher& hasher, lua_State* thread) {
    lua_Debug frame{};
    for (int level = 0; level < limits::nesting && lua_getstack(thread, level, &frame) != 0; ++level) {
        lua_getinfo(thread, "Sl", &frame);
        hasher.add(std::string_view(frame.source[0] == '@' ? frame.source : ""));
        hasher.add(frame.currentline);
    }
    for (int index = 1; index <= lua_gettop(thread); ++index) {
        if (lua_type(thread, index) == LUA_TSTRING) {
            hasher.add(viewOf(thread, index));
        } else if (lua_type(thread, index) == LUA_TNUMBER) {
            hasher.add(lua_tonumber(thread, index));
        }
    }
}

} // namespace

void Machine::runParallel(Call& call) {
    call.requireWaiting();
    std::vector<Ref> functions;
    for (int argument = 1; argument <= call.count(); ++argument) {
        functions.push_back(call.function(argument));
    }
    const TaskId parent = call.task();
    for (const Ref& function : functions) {
        const TaskId branch = start(function);
        core_->tasks.at(parent).branches.push_back(branch);
    }
    if (!advanceBranches(*this, *core_, parent)) {
        call.waitUntil([this, parent](Call&) { return advanceBranches(*this, *core_, parent); });
    }
}

std::expected<std::vector<Ref>, Diagnostic> Machine::call(const Ref& function, const std::vector<Any>& arguments) {
    Coroutine coroutine = makeCoroutine(*core_, function, arguments);
    Turn turn = takeTurn(*core_, coroutine);
    luaL_unref(core_->main, LUA_REGISTRYINDEX, coroutine.anchor);
    if (turn.status != Turn::Status::Done) {
        return std::unexpected(std::move(turn.error));
    }
    return std::move(turn.results);
}

TaskId Machine::start(const Ref& function, const std::vector<Any>& arguments) {
    Coroutine coroutine = makeCoroutine(*core_, function, arguments);
    coroutine.task = TaskId{++core_->tasksStarted};
    return core_->tasks.emplace(coroutine.task, std::move(coroutine)).first->first;
}

Turn Machine::resume(TaskId task) {
    const auto found = core_->tasks.find(task);
    if (found == core_->tasks.end() || found->second.isActive) {
        return {found == core_->tasks.end() ? Turn::Status::Cancelled : Turn::Status::Running};
    }
    ++found->second.turnsWaited;
    Turn turn = takeTurn(*core_, found->second);
    if (!turn.isRunning()) {
        cancel(task);
    }
    return turn;
}

void Machine::cancel(TaskId task) {
    if (const auto ended = core_->tasks.extract(task)) {
        luaL_unref(core_->main, LUA_REGISTRYINDEX, ended.mapped().anchor);
        for (const TaskId branch : ended.mapped().branches) {
            cancel(branch);
        }
    }
}

bool Machine::isRunning(TaskId task) const {
    return core_->tasks.contains(task);
}

void Machine::answer(TaskId task, Value value) {
    if (const auto found = core_->tasks.find(task); found != core_->tasks.end()) {
        found->second.answer = std::move(value);
    }
}

void Machine::hashWaits(Hasher& hasher) const {
    for (const auto& [task, coroutine] : core_->tasks) {
        addPlace(hasher, coroutine.thread);
        hasher.add(coroutine.turnsWaited);
        hasher.add(coroutine.answer);
    }
}

} // namespace diorama::lua
