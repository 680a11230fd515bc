#pragma once

#include "script/lua/ref.h"

#include <deque>
#include <span>
#include <unordered_map>

namespace diorama {

/// A table or a function that the scripts made as they loaded.
struct Original {
    lua::Ref object;
    /// Says how the scripts lead to it, as in "Hero", "scripts/shop.lua:stock.sword" or "state.party[1]".
    std::string name;
    /// It was part of `state` from the start.
    bool isState = false;
    /// What a table held then, in the order of `pairs`.
    std::vector<std::pair<Value, lua::Any>> firstEntries;
};

/// Gives a name to everything that the scripts made as they loaded. They make it all again in every sitting, and mostly
/// in the next version of the game, so a save can refer to a class, a function or a table that a local holds by name.
class Originals {
public:
    /// Call this once, when the scripts have loaded. The tables in `roots` are searched besides `state`.
    void gather(const lua::Ref& state, std::span<const std::pair<std::string, lua::Ref>> roots);

    /// Each returns null for what it does not know. A name is still found after its local has moved to another file.
    [[nodiscard]] const Original* of(const lua::Ref& object) const;
    [[nodiscard]] const Original* named(const std::string& name) const;

private:
    struct Step {
        lua::Ref object;
        std::string name;
        int depth = 0;
    };

    /// Names all that can be reached from the steps, nearest first.
    void walk(std::deque<Step> steps, bool isState);
    Original& note(const Step& step);

    std::deque<Original> all_;
    /// These maps are only searched, so their order cannot show.
    std::unordered_map<const void*, Original*> byAddress_;
    std::unordered_map<std::string, const Original*> byName_;
    /// Holds null where several have the same name but for their files.
    std::unordered_map<std::string, const Original*> byBareName_;
    std::unordered_map<std::string, std::size_t> namesakes_;
    std::size_t entries_ = 0;
};

/// Returns how Lua code would reach an entry of the table that it calls `table`.
[[nodiscard]] std::string pathTo(const std::string& table, const Value& key);

} // namespace diorama
