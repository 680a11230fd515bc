#pragma once

#include "editor/model/map_edit.h"

namespace diorama::editor {

/// Counts from a layer's first cell, and may lie outside its rows on any side.
struct Cell {
    int column = 0;
    int row = 0;

    /// Sides count clockwise from 0, which is north.
    [[nodiscard]] Cell beyond(int side) const;

    auto operator<=>(const Cell&) const = default;
};

/// What a character of the legend stands for: the keys of each of its pieces of scenery. An empty one is a space.
using Tile = Node::List;

/// Takes a table, or a list of them.
[[nodiscard]] Tile tileIn(const Node& node);
/// Clockwise about the middle of its cell.
[[nodiscard]] Tile turnedTile(Tile tile, double degrees);
/// Makes each shape as wide as a cell, and as deep if it is square.
[[nodiscard]] Tile fittedTile(Tile tile, double cell);
/// Of its first piece: the name of its model, its picture or its shape.
[[nodiscard]] std::string nameOfTile(const Tile& tile);

/// The pieces of a legend that differ only in where they stand and which way they face.
struct PieceKind {
    /// Holds all that they share.
    Node keys;
    /// Each leads from the layer to one of them.
    std::vector<KeyPath> paths;
};

[[nodiscard]] std::vector<PieceKind> pieceKindsOf(const Item& layer);
/// Gives each piece the further keys, such as a tint, that the like piece of the layer's legend has.
[[nodiscard]] Tile asInLegend(Tile tile, const Item& layer);

/// The cells of one `[[tiles]]`, which can be changed here and then written to the map.
class TileGrid {
public:
    /// Is one of the map's layers.
    explicit TileGrid(const Item& item);
    /// Is a new one, which is added to the map when it first has something to write.
    TileGrid(double cell, Vec3 position, const std::string& inside);

    [[nodiscard]] double cellSize() const { return cell_; }
    [[nodiscard]] Cell cellAt(Vec3 point) const;
    [[nodiscard]] Vec3 middleOf(Cell cell) const;
    /// Gives the way from the middle of a cell to the middle of one of its sides.
    [[nodiscard]] Vec3 wayTo(int side) const;
    /// Gives the side of its cell on which a piece stands, or nothing for a piece that stands anywhere else.
    [[nodiscard]] std::optional<int> sideOf(const Node& piece) const;
    /// Whether the cell lies within the rectangle that the rows span.
    [[nodiscard]] bool spans(Cell cell) const;

    [[nodiscard]] Tile at(Cell cell) const;
    /// Gives the pieces on one side of the cell, or those on none.
    [[nodiscard]] Tile at(Cell cell, std::optional<int> side) const;
    void put(Cell cell, Tile tile);
    /// Replaces only the pieces on that side, or those on none.
    void put(Cell cell, std::optional<int> side, const Tile& pieces);

    /// Changes only the rows that differ, and adds to the legend whatever they need. Growing to the north or the west
    /// moves `position`, so that every piece stays where it is.
    void write(MapEdit& edit) const;

private:
    using Legend = std::vector<std::pair<std::string, Tile>>;
    /// Holds a character for each cell.
    using Row = std::vector<std::string>;

    /// Adds to `legend` if the tile is not in it.
    [[nodiscard]] std::string symbolOf(const Tile& tile, Legend& legend) const;
    [[nodiscard]] Tile inOrder(Tile tile) const;

    std::optional<Thing> thing_;
    /// Holds those of a new layer.
    Node keys_;
    double cell_ = 1;
    Vec3 origin_;
    Legend legend_;
    std::vector<Row> rows_;
    std::size_t width_ = 0;
    std::map<Cell, Tile> changes_;
};

} // namespace diorama::editor
