#include "script/lua/machine.h"

#include "base/text.h"
#include "script/lua/core.h"
#include "script/lua/load_text.h"
#include "script/lua/sandbox/libraries.h"

#include <algorithm>
#include <ranges>

namespace diorama::lua {
namespace {

Ref popRef(lua_State* lua) {
    Ref ref(lua, -1);
    lua_pop(lua, 1);
    return ref;
}

Ref globalTable(lua_State* lua) {
    lua_pushglobaltable(lua);
    return popRef(lua);
}

/// Only `source` and `short_src` and the lines of the definition are filled in.
lua_Debug describeFunction(lua_State* lua, const Ref& function) {
    lua_Debug about{};
    function.push(lua);
    lua_getinfo(lua, ">S", &about);
    return about;
}

std::shared_ptr<Strand> makeStrand(Core& core, const Ref& function, const std::vector<Any>& arguments) {
    auto strand = std::make_shared<Strand>();
    strand->core = core.weak_from_this();
    strand->thread = newThread(core.main, ThreadKind::Engine);
    strand->anchor = popRef(core.main);
    function.push(strand->thread);
    for (const Any& argument : arguments) {
        argument.push(strand->thread);
    }
    if (function.isFunction()) {
        if (const lua_Debug about = describeFunction(core.main, function); about.source[0] == '@') {
            strand->error.where = {about.source + 1, about.linedefined};
        }
    }
    return strand;
}

/// Teaches the machine the name that Lua's messages will give a file.
void rememberFile(Core& core, const std::string& fileName) {
    luaL_loadbufferx(core.main, "", 0, ('@' + fileName).c_str(), "t");
    core.files[describeFunction(core.main, popRef(core.main)).short_src] = fileName;
    core.files[fileName] = fileName;
}

/// Returns whether all have ended.
bool advanceBranches(lua_State* lua, std::vector<Task>& branches) {
    for (Task& branch : branches) {
        if (branch.resume() == Task::Status::Failed) {
            const Diagnostic& error = branch.error();
            raiseAt(lua, error.where, error.message);
        }
    }
    return std::ranges::all_of(branches, [](const Task& branch) { return branch.status() == Task::Status::Done; });
}

void runParallel(Machine& machine, Core& core, Call& call) {
    call.requireWaiting();
    std::vector<Task> branches;
    for (int argument = 1; argument <= call.count(); ++argument) {
        branches.push_back(machine.start(call.function(argument)));
    }
    if (!advanceBranches(core.caller, branches)) {
        call.waitUntil(
            [&core, waiting = std::move(branches)](Call&) mutable { return advanceBranches(core.caller, waiting); });
    }
}

} // namespace

Machine::Machine(Random& random, MachineSettings settings)
    : core_(std::make_shared<Core>(random, std::move(settings))) {
    openLibraries(core_->main);
    define("parallel", [this](Call& call) { runParallel(*this, *core_, call); });
    beginTick();
}

Machine::~Machine() = default;

void Machine::define(std::string_view dottedName, Function function) {
    setGlobal(dottedName, this->function(dottedName, std::move(function)));
}

Ref Machine::function(std::string_view name, Function function) {
    pushBinding(core_->main, name, std::move(function));
    return popRef(core_->main);
}

Ref Machine::make(const Any& value) {
    value.push(core_->main);
    return popRef(core_->main);
}

void Machine::setGlobal(std::string_view dottedName, const Any& value) {
    const auto parts = split(dottedName, '.');
    core_->globals.emplace(parts.front());
    Ref table = globalTable(core_->main);
    for (const std::string_view part : std::span(parts).first(parts.size() - 1)) {
        const std::string key(part);
        if (!table.get(key).isTable()) {
            table.set(key, dialogue::Array{});
        }
        table = table.get(key);
    }
    table.set(std::string(parts.back()), value);
}

Ref Machine::global(std::string_view dottedName) const {
    // On the stack, so that asking for what is not there allocates nothing.
    lua_State* lua = core_->main;
    lua_pushglobaltable(lua);
    for (const auto part : std::views::split(dottedName, '.')) {
        if (lua_istable(lua, -1)) {
            lua_pushlstring(lua, part.data(), part.size());
            lua_rawget(lua, -2);
        } else {
            lua_pushnil(lua);
        }
        lua_remove(lua, -2);
    }
    return popRef(lua);
}

std::expected<Ref, Diagnostic> Machine::compile(const std::string& fileName, std::string_view source) {
    lua_State* lua = core_->main;
    rememberFile(*core_, fileName);
    if (source.starts_with("#!")) {
        source.remove_prefix(std::min(source.find('\n'), source.size()));
    }
    if (loadText(lua, source, '@' + fileName) == LUA_OK) {
        return popRef(lua);
    }
    Diagnostic error = describeError(lua);
    lua_pop(lua, 1);
    error.where.file = fileName;
    return std::unexpected(error);
}

std::expected<void, Diagnostic> Machine::load(const std::string& fileName, std::string_view source) {
    const auto chunk = compile(fileName, source);
    if (!chunk) {
        return std::unexpected(chunk.error());
    }
    if (const auto ran = call(*chunk); !ran) {
        return std::unexpected(ran.error());
    }
    return {};
}

void Machine::sealGlobals() {
    core_->isSealed = true;
}

void Machine::beginTick() {
    core_->renewAllowance();
}

std::expected<std::vector<Ref>, Diagnostic> Machine::call(const Ref& function, const std::vector<Any>& arguments) {
    Task task(makeStrand(*core_, function, arguments));
    if (task.resume() != Task::Status::Done) {
        return std::unexpected(task.error());
    }
    return task.results();
}

Task Machine::start(const Ref& function, const std::vector<Any>& arguments) {
    auto strand = makeStrand(*core_, function, arguments);
    strand->mayWait = true;
    return Task(std::move(strand));
}

} // namespace diorama::lua
