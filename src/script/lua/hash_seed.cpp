#include "script/lua/hash_seed.h"

#include <cstddef>
#include <cstring>

namespace diorama::lua {
namespace {

/// The start of `global_State` in Lua 5.4, which has no call to set its seed and is built without us.
struct GlobalStateHead {
    struct Slot {
        lua_Number value;
        unsigned char tag;
    };

    lua_Alloc allocate;
    void* owner;
    std::size_t totalBytes;
    std::size_t collectorCounts[3];
    void* stringBuckets;
    int stringCounts[2];
    Slot registry;
    Slot nil;
    unsigned seed;
};

struct Opening {
    lua_Alloc allocate;
    void* owner;
    /// Lua's first block holds the main thread and then the global state.
    std::byte* first = nullptr;
    std::size_t firstSize = 0;
};

/// By its second block Lua has chosen a seed, and has not yet made a string.
void* allocateWhileOpening(void* data, void* block, std::size_t formerSize, std::size_t size) {
    Opening& opening = *static_cast<Opening*>(data);
    void* made = opening.allocate(opening.owner, block, formerSize, size);
    if (opening.first == nullptr) {
        opening.first = made != nullptr ? static_cast<std::byte*>(std::memset(made, 0, size)) : nullptr;
        opening.firstSize = size;
        return made;
    }
    for (std::size_t at = 0; at + sizeof(GlobalStateHead) <= opening.firstSize; at += alignof(GlobalStateHead)) {
        auto& head = *reinterpret_cast<GlobalStateHead*>(opening.first + at);
        if (head.allocate == allocateWhileOpening && head.totalBytes == opening.firstSize &&
            head.nil.tag == LUA_TNUMBER) {
            head.seed = 0;
            break;
        }
    }
    opening.firstSize = 0;
    return made;
}

} // namespace

lua_State* newStateWithFixedSeed(lua_Alloc allocate, void* owner) {
    Opening opening{allocate, owner};
    lua_State* lua = lua_newstate(allocateWhileOpening, &opening);
    if (lua != nullptr) {
        lua_setallocf(lua, allocate, owner);
    }
    return lua;
}

} // namespace diorama::lua
