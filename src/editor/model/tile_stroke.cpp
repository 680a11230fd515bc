#include "editor/model/tile_stroke.h"

#include "base/angles.h"

#include <algorithm>

namespace diorama::editor {
namespace {

/// A pointer near the horizon must not paint a million cells.
constexpr int longestStroke = 150;

/// Two cells share each side.
Slot seenFromBeyond(Slot slot) {
    return {slot.cell.beyond(*slot.side), (*slot.side + 2) % 4};
}

Tile shiftedTile(Tile tile, Vec3 shift) {
    for (Node& piece : tile) {
        putNode(piece, {"position"}, pointNode(pointIn(piece.find("position")).value_or(Vec3{}) + shift));
    }
    return turnedTile(std::move(tile), 0);
}

/// The highest layer that has something at that point, and is not above it.
std::optional<TileGrid> layerUnder(const MapVersion& mapVersion, Vec3 point) {
    std::optional<TileGrid> found;
    for (const Item& item : mapVersion.items) {
        const bool isCandidate = item.thing.kind == Thing::Kind::Tiles && item.position.y < point.y + tiny &&
                                 (!found || item.position.y > found->middleOf({}).y);
        if (isCandidate) {
            if (TileGrid layer(item); !layer.at(layer.cellAt(point), std::nullopt).empty()) {
                found = std::move(layer);
            }
        }
    }
    return found;
}

std::set<Cell> cellsBetween(Cell a, Cell b) {
    std::set<Cell> cells;
    for (int column = std::min(a.column, b.column); column <= std::max(a.column, b.column); ++column) {
        for (int row = std::min(a.row, b.row); row <= std::max(a.row, b.row); ++row) {
            cells.insert({column, row});
        }
    }
    return cells;
}

std::vector<Slot> sidesRound(const std::set<Cell>& cells) {
    std::vector<Slot> slots;
    for (const Cell cell : cells) {
        for (int side = 0; side < 4; ++side) {
            if (!cells.contains(cell.beyond(side))) {
                slots.push_back({cell, side});
            }
        }
    }
    return slots;
}

} // namespace

Tile Brush::placed(const TileGrid& layer, std::optional<int> side) const {
    const Tile facing = turnedTile(tile, heading);
    return side ? turnedTile(shiftedTile(facing, layer.wayTo(0)), 90 * *side) : facing;
}

Slot slotAt(const TileGrid& layer, Vec3 point, TileTool tool, const Brush& brush) {
    const Cell cell = layer.cellAt(point);
    const Vec3 way = flat(point - layer.middleOf(cell));
    const Slot nearest{cell, static_cast<int>(std::lround(wrapHeading(headingOf(way)) / 90)) % 4};
    const bool paints = tool == TileTool::Paint || tool == TileTool::Box || tool == TileTool::Fill;
    if (paints && (!brush.isOnSide || tool != TileTool::Paint)) {
        return brush.isOnSide ? nearest : Slot{cell};
    }
    // A doorway that replaces a wall faces as that did, from whichever side it is clicked.
    const bool isNearSide = std::max(std::abs(way.x), std::abs(way.z)) > 0.3 * layer.cellSize();
    for (const Slot slot : {nearest, seenFromBeyond(nearest)}) {
        if (isNearSide && !layer.at(slot.cell, slot.side).empty()) {
            return slot;
        }
    }
    return paints ? nearest : Slot{cell};
}

Brush brushFrom(const TileGrid& layer, Slot slot) {
    const Tile tile = layer.at(slot.cell, slot.side);
    return slot.side ? Brush{shiftedTile(turnedTile(tile, -90 * *slot.side), -layer.wayTo(0)), 0, true} : Brush{tile};
}

TileStroke::TileStroke(TileGrid layer, TileTool tool, Brush brush, Vec3 point, bool isBox)
    : layer_(std::move(layer)), tool_(tool), brush_(std::move(brush)), isBox_(isBox || tool == TileTool::Box),
      first_(slotAt(layer_, point, tool, brush_)), last_(first_.cell), path_{last_} {}

bool TileStroke::follow(Vec3 point) {
    const Cell origin = first_.cell;
    Cell next = layer_.cellAt(point);
    next = {std::clamp(next.column, origin.column - longestStroke, origin.column + longestStroke),
            std::clamp(next.row, origin.row - longestStroke, origin.row + longestStroke)};
    if (first_.side && !isBox_) {
        // A wall goes straight on, however the hand wavers.
        next = *first_.side % 2 == 0 ? Cell{next.column, origin.row} : Cell{origin.column, next.row};
    }
    if (next == last_ || tool_ == TileTool::Fill || tool_ == TileTool::Turn) {
        return false;
    }
    // A quick hand leaves no gaps, and no two cells that meet only at a corner.
    while (last_ != next) {
        const int east = next.column - last_.column;
        const int south = next.row - last_.row;
        last_ = std::abs(east) > std::abs(south) ? last_.beyond(east > 0 ? 1 : 3) : last_.beyond(south > 0 ? 2 : 0);
        path_.insert(last_);
    }
    return true;
}

std::set<Cell> TileStroke::cellsToFill(const MapVersion& mapVersion) const {
    const Tile start = layer_.at(first_.cell, std::nullopt);
    const std::optional<TileGrid> floor =
        start.empty() ? layerUnder(mapVersion, layer_.middleOf(first_.cell)) : std::nullopt;
    const auto belongs = [&](Cell cell) {
        const Tile tile = layer_.at(cell, std::nullopt);
        if (!start.empty()) {
            return brush_.isOnSide ? !tile.empty() : std::ranges::equal(tile, start, isSame);
        }
        return tile.empty() &&
               (floor ? !floor->at(floor->cellAt(layer_.middleOf(cell)), std::nullopt).empty() : layer_.spans(cell));
    };
    const auto isWalled = [&](Slot slot) {
        const Slot other = seenFromBeyond(slot);
        return !layer_.at(slot.cell, slot.side).empty() || !layer_.at(other.cell, other.side).empty();
    };
    std::set<Cell> cells{first_.cell};
    for (std::vector waiting{first_.cell}; !waiting.empty() && cells.size() < limits::thingsOnMap;) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        for (int side = 0; side < 4; ++side) {
            const Cell next = cell.beyond(side);
            if (!cells.contains(next) && belongs(next) && !isWalled({cell, side})) {
                cells.insert(next);
                waiting.push_back(next);
            }
        }
    }
    return cells;
}

std::vector<Slot> TileStroke::slots(const MapVersion& mapVersion) const {
    const bool isFill = tool_ == TileTool::Fill;
    const std::set<Cell> cells = isFill ? cellsToFill(mapVersion) : isBox_ ? cellsBetween(first_.cell, last_) : path_;
    if (first_.side && (isFill || isBox_) && tool_ != TileTool::Erase && tool_ != TileTool::Turn) {
        return sidesRound(cells);
    }
    std::vector<Slot> slots;
    slots.reserve(cells.size());
    for (const Cell cell : cells) {
        slots.push_back({cell, isBox_ && tool_ == TileTool::Erase ? std::nullopt : first_.side});
    }
    return slots;
}

void TileStroke::apply(MapEdit& edit) const {
    TileGrid layer = layer_;
    for (const Slot slot : slots(edit.before)) {
        if (tool_ == TileTool::Turn) {
            Brush brush = brushFrom(layer, slot);
            brush.heading = slot.side ? 180 : 90;
            layer.put(slot.cell, slot.side, brush.placed(layer, slot.side));
        } else if (slot.side) {
            layer.put(seenFromBeyond(slot).cell, seenFromBeyond(slot).side, {});
            layer.put(slot.cell, slot.side, tool_ == TileTool::Erase ? Tile{} : brush_.placed(layer, slot.side));
        } else if (tool_ == TileTool::Erase) {
            layer.put(slot.cell, {});
        } else {
            layer.put(slot.cell, std::nullopt, brush_.placed(layer, std::nullopt));
        }
    }
    layer.write(edit);
}

std::string TileStroke::label() const {
    return std::array{
        "Paint tiles", "Paint tiles", "Fill with tiles", "Erase tiles", "Turn a tile", ""}[static_cast<std::size_t>(
        tool_)];
}

} // namespace diorama::editor
