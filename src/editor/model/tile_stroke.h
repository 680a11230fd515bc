#pragma once

#include "editor/model/tile_grid.h"

namespace diorama::editor {

enum class TileTool { Paint, Box, Fill, Erase, Turn, Pick };

/// What is painted.
struct Brush {
    Tile tile;
    double heading = 0;
    /// It stands on a side of a cell and faces the middle, as a wall does.
    bool isOnSide = false;

    /// Gives its pieces as they stand on that side of a cell, or in its middle.
    [[nodiscard]] Tile placed(const TileGrid& layer, std::optional<int> side) const;
};

/// The middle of a cell, or one of its sides.
struct Slot {
    Cell cell;
    std::optional<int> side;

    auto operator<=>(const Slot&) const = default;
};

/// Gives what a tool would work on at that point.
[[nodiscard]] Slot slotAt(const TileGrid& layer, Vec3 point, TileTool tool, const Brush& brush);
/// Gives the brush that paints what stands there. Its tile is empty if nothing does.
[[nodiscard]] Brush brushFrom(const TileGrid& layer, Slot slot);

/// One press of the mouse with a tile tool. Each move is an edit of the layer as it was when the stroke began.
class TileStroke {
public:
    /// `isBox` makes painting and erasing cover the rectangle between the stroke's two ends.
    TileStroke(TileGrid layer, TileTool tool, Brush brush, Vec3 point, bool isBox = false);

    /// Returns whether the stroke has reached another cell.
    bool follow(Vec3 point);
    void apply(MapEdit& edit) const;

    [[nodiscard]] const TileGrid& layer() const { return layer_; }
    /// For the history, such as "Paint tiles".
    [[nodiscard]] std::string label() const;

private:
    [[nodiscard]] std::set<Cell> cellsToFill(const MapVersion& mapVersion) const;
    [[nodiscard]] std::vector<Slot> slots(const MapVersion& mapVersion) const;

    TileGrid layer_;
    TileTool tool_;
    Brush brush_;
    bool isBox_;
    Slot first_;
    Cell last_;
    std::set<Cell> path_;
};

} // namespace diorama::editor
