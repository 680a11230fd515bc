#include "editor/ui/tile_painter.h"

#include "editor/ui/markings.h"
#include "editor/ui/widgets.h"

#include <fmt/core.h>

namespace diorama::editor {
namespace {

bool usesBrush(const TileSettings& tiles) {
    return tiles.tool < TileTool::Erase;
}

/// A click on a wall of the layer means that wall, and not the cell that it hides. A floor is painted on the level.
std::optional<Vec3> aimOf(const EditorState& state, const TileGrid& grid, const Ray& ray) {
    const TileSettings& tiles = state.tiles;
    const bool aimsAtPieces = !usesBrush(tiles) || (tiles.brush.isOnSide && tiles.tool == TileTool::Paint);
    const std::optional<Surface> surface = aimsAtPieces ? surfaceMet(state.scope(), ray) : std::nullopt;
    if (!surface || surface->item->thing != Thing{.kind = Thing::Kind::Tiles, .index = tiles.layer}) {
        return onLevel(ray, grid.middleOf({}).y);
    }
    // The face of a block lies on the border of its cell.
    return surface->point - flat(surface->normal) * (grid.cellSize() / 100);
}

void drawCells(Sketch& sketch, const TileGrid& grid, Cell centre) {
    constexpr int reach = 7;
    const Vec3 east = grid.wayTo(1) * 2;
    const Vec3 south = grid.wayTo(2) * 2;
    for (int column = -reach; column <= reach; ++column) {
        for (int row = -reach; row <= reach; ++row) {
            const double share = 1 - length(Vec2{column - 0.25, row - 0.25}) / reach;
            const Vec3 corner = grid.middleOf({centre.column + column, centre.row + row}) - (east + south) / 2;
            if (share > 0) {
                sketch.line(corner, corner + east, {faded(gridTone, 0.9 * share), 1});
                sketch.line(corner, corner + south, {faded(gridTone, 0.9 * share), 1});
            }
        }
    }
}

void drawSlot(Sketch& sketch, const TileGrid& grid, Slot slot, Color color) {
    const Vec3 middle = grid.middleOf(slot.cell);
    const auto corner = [&](int side) { return middle + grid.wayTo(side % 4) + grid.wayTo((side + 3) % 4); };
    if (slot.side) {
        sketch.line(corner(*slot.side), corner(*slot.side + 1), {color, 5});
    } else {
        const std::array corners{corner(0), corner(1), corner(2), corner(3)};
        sketch.fill(corners, faded(color, 0.2));
        sketch.path(corners, {color, 2}, true);
    }
}

} // namespace

void TilePainter::press(EditorState& state, const Pointer& pointer) {
    TileSettings& tiles = state.tiles;
    const auto isWanted = [](const Thing& thing) { return thing.kind == Thing::Kind::Tiles; };
    // What is to be picked, turned or erased may be on any layer.
    if (const auto met = usesBrush(tiles) ? std::nullopt : surfaceMet(state.scope(), pointer.ray);
        met && isWanted(met->item->thing)) {
        tiles.layer = met->item->thing.index;
    }
    const TileGrid grid = state.tileGrid();
    const std::optional<Vec3> point = aimOf(state, grid, pointer.ray);
    if (!state.workspace.mapVersion()->isLoaded) {
        state.complain("Nothing can be painted until the map's errors are mended");
    } else if (usesBrush(tiles) && tiles.brush.tile.empty()) {
        state.complain("Choose a model, a sprite or a shape in the library first");
    } else if (point && tiles.tool == TileTool::Pick) {
        if (Brush picked = brushFrom(grid, slotAt(grid, *point, tiles.tool, {})); !picked.tile.empty()) {
            tiles.brush = std::move(picked);
            tiles.tool = TileTool::Paint;
        }
    } else if (point) {
        stroke_.emplace(grid, tiles.tool, tiles.brush, *point, ImGui::GetIO().KeyShift);
        base_ = state.workspace.mapVersion();
        height_ = point->y;
        pressedAt_ = pointer.pixel;
        apply(state);
    }
}

void TilePainter::apply(EditorState& state) const {
    const auto change = [&](MapEdit& edit) {
        stroke_->apply(edit);
        edit.selection.emplace();
    };
    state.edit(stroke_->label(), change, {state.gesture, base_});
}

void TilePainter::hold(EditorState& state, const Pointer& pointer) {
    // A hand that trembles on the border of two cells means only one.
    constexpr double stillPixels = 4;
    if (!stroke_) {
        return;
    }
    if (isPressed(ImGuiKey_Escape)) {
        state.edit("Cancelled", [](MapEdit& /*edit*/) {}, {state.gesture, base_});
        stroke_.reset();
        return;
    }
    const bool hasMoved = length(Vec2{pointer.pixel.x - pressedAt_.x, pointer.pixel.y - pressedAt_.y}) > stillPixels;
    if (const std::optional<Vec3> point = onLevel(pointer.ray, height_); point && hasMoved && stroke_->follow(*point)) {
        apply(state);
    }
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        stroke_.reset();
    }
}

Ghost TilePainter::ghostAt(EditorState& state, const Pointer& pointer) const {
    const TileSettings& tiles = state.tiles;
    if (stroke_ || !pointer.isOver || ImGui::IsAnyMouseDown() || !usesBrush(tiles) || tiles.brush.tile.empty()) {
        return {};
    }
    const TileGrid grid = state.tileGrid();
    const std::optional<Vec3> point = aimOf(state, grid, pointer.ray);
    const Sample& sample = state.sample(recipeOfTile(tiles.brush.tile));
    if (!point || !sample.mapVersion) {
        return {};
    }
    const auto [cell, side] = slotAt(grid, *point, tiles.tool, tiles.brush);
    return {sample.mapVersion->map, Transform::placing(grid.middleOf(cell) + (side ? grid.wayTo(*side) : Vec3{}),
                                                       90 * side.value_or(0) + tiles.brush.heading)};
}

void TilePainter::mark(EditorState& state, const Pointer& pointer, Sketch& sketch) const {
    const TileSettings& tiles = state.tiles;
    state.advice = "1 to 6: tools · Q: turn the brush · Shift-drag: a rectangle · T: from above · Escape: done";
    if (!pointer.isOver) {
        return;
    }
    const TileGrid grid = stroke_ ? stroke_->layer() : state.tileGrid();
    const std::optional<Vec3> point = stroke_ ? onLevel(pointer.ray, height_) : aimOf(state, grid, pointer.ray);
    if (!point) {
        return;
    }
    const Slot slot = slotAt(grid, *point, tiles.tool, tiles.brush);
    if (state.showsGrid) {
        drawCells(sketch, grid, slot.cell);
    }
    drawSlot(sketch, grid, stroke_ ? Slot{slot.cell} : slot,
             tiles.tool == TileTool::Erase ? tones::error : tones::accent);
}

} // namespace diorama::editor
