#pragma once

#include "editor/ui/editor_state.h"

namespace diorama::editor {

/// Offers the choice of a map or a prefab, and of the inside that is viewed.
void drawChoosers(EditorState& state);

/// A searchable list of all that is on the map.
class Outline {
public:
    void draw(EditorState& state);

private:
    /// A heading has no item.
    struct Row {
        Thing::Kind kind = Thing::Kind::Map;
        const Item* item = nullptr;
        std::size_t count = 0;
    };

    [[nodiscard]] std::vector<Row> rowsOf(const EditorState& state, const MapVersion& mapVersion) const;
    void drawHeading(const Row& row);
    void drawRows(EditorState& state, const MapVersion& mapVersion, std::span<const Row> rows);
    void click(EditorState& state, std::span<const Row> rows, std::size_t index);

    std::string search_;
    std::set<Thing::Kind> folded_;
    /// A selection that is made elsewhere is scrolled to.
    Things knownSelection_;
};

} // namespace diorama::editor
