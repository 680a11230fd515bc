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

/// Teaches the machine the name that Lua's messages will give a file.
void rememberFile(Core& core, const std::string& fileName) {
    luaL_loadbufferx(core.main, "", 0, ('@' + fileName).c_str(), "t");
    lua_Debug about{};
    lua_getinfo(core.main, ">S", &about);
    core.files[about.short_src] = fileName;
    core.files[fileName] = fileName;
}

} // namespace

Machine::Machine(Random& random, MachineSettings settings)
    : core_(std::make_shared<Core>(random, std::move(settings))) {
    openLibraries(core_->main);
    define("parallel", [this](Call& call) { runParallel(call); });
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

Ref Machine::weakTable(const char* name) {
    pushWeakTable(core_->main, name);
    return popRef(core_->main);
}

void Machine::collectGarbage() {
    core_->collectAt = 0;
    core_->checkLimits(core_->main);
}

void Machine::setGlobal(std::string_view dottedName, const Any& value) {
    const auto parts = split(dottedName, '.');
    declareGlobal(core_->main, parts.front());
    Ref table = globalTable(core_->main);
    for (const std::string_view part : std::span(parts).first(parts.size() - 1)) {
        const std::string key(part);
        if (!table.get(key).isTable()) {
            table.set(key, Array{});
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
    // Lua shows only the first byte of a character that is not ASCII.
    if (error.message.contains("near '<\\")) {
        error.message +=
            "; that is probably a no-break space or a curly quote, as pasted from a web page, so type it again";
    }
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

bool Machine::isBusy() const {
    return core_->running != nullptr;
}

Machine::Image Machine::image() const {
    return {core_->heap.image(), std::make_shared<const Ledger>(*core_)};
}

void Machine::restore(const Image& image) {
    core_->heap.restore(image.heap);
    static_cast<Ledger&>(*core_) = *image.ledger;
}

} // namespace diorama::lua
