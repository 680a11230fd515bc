#include "content/keys/placement_keys.h"

#include "content/keys/values.h"
#include "dialogue/graphemes.h"

namespace diorama {

const KeyTable& keysOf(Tag<TileLayer>) {
    using T = TileLayer;
    static const KeyTable table{
        "Map: [[tiles]]",
        {key("cell", &T::cell, "The side of one square cell.").range(0.01, 1000),
         key<T>("position", &T::position, "The centre of the first cell. Columns run east, and rows run south."),
         loaderKey("legend", "a table by character, each a piece of scenery or a list of them",
                   "What each character stands for. A piece's `position` counts from the centre of its cell.")
             .required(),
         loaderKey("rows", "a list, each text", "One character is one cell, and a space is an empty one.").required(),
         key<T>("inside", &T::place, "Where the pieces belong unless they say otherwise. Default: the outside."),
         key<T>("when", &T::when, "The whole layer exists only while this holds."),
         key<T>("id", &T::id,
                R"(An entity in a piece's model is called `ID_COLUMN_ROW.NAME`, counting from 1. Default: "tile".)")}};
    return table;
}

const KeyTable& keysOf(Tag<PrefabPlacement>) {
    using T = PrefabPlacement;
    static const KeyTable table{
        "Map: [[prefab]]",
        {key("file", &T::file, "The path of a file that is written as a map is.").required(),
         key<T>("id", &T::id, "Goes with a dot before the ids of the prefab's entities, insides and points."),
         key<T>("position", &T::position, "Where the prefab's origin stands."),
         key("heading", &T::heading, "Turns all of it clockwise, seen from above.").is(Meaning::Heading),
         key<T>("inside", &T::place, "The place that the prefab's own outside becomes. Default: the outside."),
         key<T>("when", &T::when, "All of it exists only while this holds.")}};
    return table;
}

std::vector<std::string_view> cellsOfRow(std::string_view row) {
    std::vector<std::string_view> cells;
    while (!row.empty()) {
        row.remove_prefix(cells.emplace_back(row.substr(0, dialogue::firstGraphemeSize(row))).size());
    }
    return cells;
}

} // namespace diorama
