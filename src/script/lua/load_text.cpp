#include "script/lua/load_text.h"

#include "base/plain_locale.h"
#include "script/lua/sandbox/libraries.h"

namespace diorama::lua {
namespace {

/// Hands the source over in pieces, since nothing else can interrupt the compiler.
struct Feed {
    std::string_view rest;
    std::int64_t given = 0;
    Watchdog watchdog;
};

const char* nextPiece(lua_State* /*lua*/, void* data, std::size_t* size) {
    constexpr std::size_t pieceBytes = 1024;
    Feed& feed = *static_cast<Feed*>(data);
    feed.watchdog.look(feed.given > 0);
    const std::string_view piece = feed.rest.substr(0, feed.watchdog.isOverdue(feed.given) ? 0 : pieceBytes);
    feed.rest.remove_prefix(piece.size());
    feed.given += std::ssize(piece);
    *size = piece.size();
    return piece.data();
}

} // namespace

int loadText(lua_State* lua, std::string_view source, const std::string& chunkName) {
    const PlainLocale locale;
    const std::string text = withOwnPowers(source);
    Feed feed{text, 0, Watchdog(coreOf(lua).settings.clock)};
    const int status = lua_load(lua, nextPiece, &feed, chunkName.c_str(), "t");
    if (feed.rest.empty() || !feed.watchdog.isOverdue(feed.given)) {
        return status;
    }
    lua_pop(lua, 1);
    lua_pushliteral(lua, "this takes too long to compile; shorten its longest chain of and, or, elseif or goto");
    return tookTooLong;
}

} // namespace diorama::lua
