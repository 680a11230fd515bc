#pragma once

#include "editor/ui/desk.h"

namespace diorama::editor {

/// The choice of map and inside, and a searchable list of all that is on the map.
class Outline {
public:
    void draw(Desk& desk);

private:
    /// A heading has no item.
    struct Row {
        Thing::Kind kind = Thing::Kind::Map;
        const Item* item = nullptr;
        std::size_t count = 0;
    };

    [[nodiscard]] std::vector<Row> rowsOf(const Desk& desk, const Snapshot& snapshot) const;
    void drawHeading(const Row& row);
    void drawRows(Desk& desk, const Snapshot& snapshot, std::span<const Row> rows);
    void click(Desk& desk, std::span<const Row> rows, std::size_t index);

    std::string search_;
    std::set<Thing::Kind> folded_;
    /// A selection that is made elsewhere is scrolled to.
    Things knownSelection_;
};

} // namespace diorama::editor
