#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

struct lua_State;

namespace diorama::lua {

/// An entry of a table that is an argument. Its views are valid until the script next runs.
struct Entry {
    std::string_view key;
    /// As Lua's `type` names it.
    std::string_view type = "nil";
    bool boolean = false;
    double number = 0;
    /// Is set beside `number` for an integer.
    std::optional<std::int64_t> whole;
    std::string_view text;

    void read(lua_State* lua, int index);
};

/// Reads a table that is an argument, and the tables within it, with no copy of a string and no `Ref`. It suits what
/// scripts describe anew on every tick. No metamethod runs.
class TableView {
public:
    /// `index` is absolute.
    TableView(lua_State* lua, int index);

    /// The entries whose keys are not whole numbers, in no fixed order. A key that is no string reads as "?".
    std::vector<Entry> named;
    /// The other keys, in rising order.
    std::vector<std::int64_t> positions;

    /// Calls `use` with the value at a position, and with a view of it if it is a table, or else with null.
    template <class Use>
    void withElement(std::int64_t position, const Use& use) const {
        Entry element;
        std::optional<TableView> inner = push(position, element);
        use(element, inner ? &*inner : nullptr);
        pop();
    }

private:
    [[nodiscard]] std::optional<TableView> push(std::int64_t position, Entry& element) const;
    void pop() const;

    lua_State* lua_;
    int index_;
};

} // namespace diorama::lua
