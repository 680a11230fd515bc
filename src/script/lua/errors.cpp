#include "base/text.h"
#include "script/lua/core.h"

#include <algorithm>

namespace diorama::lua {
namespace {

constexpr std::size_t longestMessage = 2000;

/// Moves a leading "file:line: " from the message to the location.
bool takeLocation(const Core& core, Diagnostic& error) {
    for (const auto& [shown, file] : core.files) {
        if (!error.message.starts_with(shown + ':')) {
            continue;
        }
        const std::string_view rest = std::string_view(error.message).substr(shown.size() + 1);
        const std::size_t end = rest.find(": ");
        const auto line = parseInteger(rest.substr(0, end));
        if (end == std::string_view::npos || !line || !std::in_range<int>(*line)) {
            continue;
        }
        // Two long names may be cut to the same tail; the stack knows which was meant.
        const bool isOnStack = shown.starts_with("...") && error.where.file.ends_with(shown.substr(3));
        error.where = {isOnStack ? error.where.file : file, static_cast<int>(*line)};
        error.message = std::string(rest.substr(end + 2));
        return true;
    }
    return false;
}

std::string messageOf(const Ref& error) {
    const Ref message = error.get("message");
    const auto plain = (message.isNil() ? error : message).toValue();
    if (!plain || plain->isNull()) {
        return "the script raised an error without a message (a " + std::string(error.type()) + " value)";
    }
    return toText(*plain);
}

void shorten(std::string& message) {
    if (message.size() > longestMessage) {
        message.replace(cutToBytes(message, longestMessage).size(), std::string::npos, "...");
    }
}

} // namespace

SourceLocation authorsLine(lua_State* thread) {
    lua_Debug frame{};
    // Finding a level takes as many steps as its number, and a stack can be 200,000 deep.
    for (int level = 0; level < limits::nesting && lua_getstack(thread, level, &frame) != 0; ++level) {
        lua_getinfo(thread, "Sl", &frame);
        if (frame.source[0] == '@' && frame.currentline > 0) {
            return {frame.source + 1, frame.currentline};
        }
    }
    return {};
}

Diagnostic describeError(lua_State* thread) {
    Diagnostic error{Severity::Error, authorsLine(thread), messageOf(Ref(thread, -1))};
    // Each coroutine that passes an error on may add its own line. The last is where it began.
    while (takeLocation(coreOf(thread), error)) {
        shorten(error.message);
    }
    shorten(error.message);
    if (error.message.starts_with("C stack overflow")) {
        error.message =
            "stack overflow: the code, or its calls, nest deeper than the limit of " + std::to_string(limits::nesting);
    }
    return error;
}

void raiseAt(lua_State* lua, const SourceLocation& where, std::string_view message) {
    const std::string place = where.line > 0 ? where.file + ':' + std::to_string(where.line) + ": " : "";
    // A bound function that fails ends here.
    Core& core = coreOf(lua);
    core.watchdog.look(core.isInLua);
    lua_checkstack(lua, 1);
    pushView(lua, place + std::string(message));
    lua_error(lua);
    std::unreachable();
}

void raise(lua_State* lua, std::string_view message) {
    raiseAt(lua, authorsLine(lua), message);
}

} // namespace diorama::lua
