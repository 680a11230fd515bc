#include "editor/ui/tile_panel.h"

#include "editor/ui/commands.h"
#include "editor/ui/widgets.h"

#include <fmt/core.h>

namespace diorama::editor {
namespace {

void drawBrush(EditorState& state) {
    Brush& brush = state.tiles.brush;
    if (brush.tile.empty()) {
        writeWrapped("Click a model, a sprite or a shape in the library, and paint with it in the view.",
                     tones::warning);
        return;
    }
    toolButton(state, commandNamed("Turn a quarter"), fmt::format("{:g}°###turn", brush.heading).c_str());
    ImGui::SameLine();
    write(nameOfTile(brush.tile), tones::accent);
    ImGui::Checkbox("On the sides of cells", &brush.isOnSide);
    tooltip(state,
            "The piece stands on the line between two cells, as a wall does. Box and Fill then go round an area.");
}

void chooseNumber(const EditorState& state, const char* format, const char* help, double& value, double least) {
    constexpr double most = 1000;
    ImGui::SetNextItemWidth(8 * ImGui::GetFontSize());
    ImGui::DragScalar(fmt::format("##{}", format).c_str(), ImGuiDataType_Double, &value, 0.05F, &least, &most, format,
                      ImGuiSliderFlags_AlwaysClamp);
    tooltip(state, help);
}

void drawLayers(EditorState& state) {
    TileSettings& tiles = state.tiles;
    const std::shared_ptr<const MapVersion> mapVersion = state.workspace.mapVersion();
    write("Layers", tones::faint);
    std::size_t count = 0;
    for (; const Item* item = mapVersion->find({.kind = Thing::Kind::Tiles, .index = count}); ++count) {
        const std::string inside = isInside(item->place) ? " in " + mapVersion->map->idOf(item->place) : "";
        const std::string text =
            fmt::format("{:g} m{}: {}", item->position.y, inside, item->note.empty() ? item->name : item->note);
        if (choice(static_cast<int>(count), text, tiles.layer == count)) {
            tiles.layer = count;
        }
    }
    if (choice(-1, "+ A new layer", tiles.layer >= count)) {
        tiles.cell = state.tileGrid().cellSize();
        tiles.height = state.tileGrid().middleOf({}).y;
        tiles.layer = count;
    }
    tooltip(state, "It is added to the map with the first stroke.");
    tiles.layer = std::min(tiles.layer, count);
    if (tiles.layer == count) {
        chooseNumber(state, "cells of %.2f m", "The side of one cell. Drag it, or click to type.", tiles.cell, 0.05);
        ImGui::SameLine();
        chooseNumber(state, "height %.2f m", "Drag it, or click to type.", tiles.height, -1000);
    }
}

} // namespace

void drawTilePanel(EditorState& state) {
    for (const char* name : {"Paint", "Box", "Fill", "Erase"}) {
        toolButton(state, commandNamed(name), name);
        ImGui::SameLine(0, 2);
    }
    toolButton(state, commandNamed("Turn a tile"), "Turn");
    ImGui::SameLine(0, 2);
    toolButton(state, commandNamed("Pick"), "Pick");
    drawBrush(state);
    ImGui::Separator();
    drawLayers(state);
}

} // namespace diorama::editor
