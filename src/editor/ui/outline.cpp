#include "editor/ui/outline.h"

#include "editor/model/prefabs.h"
#include "editor/ui/widgets.h"

#include <fmt/core.h>
#include <imgui_stdlib.h>

namespace diorama::editor {
namespace {

using Kind = Thing::Kind;

bool beginChooser(const EditorState& state, const char* help, const std::string& shown, float width) {
    ImGui::SetNextItemWidth(width);
    const bool isOpen =
        ImGui::BeginCombo(fmt::format("##{}", help).c_str(), shown.c_str(), ImGuiComboFlags_HeightLarge);
    tooltip(state, isOpen ? "" : help);
    return isOpen;
}

void chooseMap(EditorState& state) {
    Workspace& workspace = state.workspace;
    const std::shared_ptr<const GameDefinition> game = workspace.game();
    if (!game || !beginChooser(state, "The map or prefab that is open", workspace.mapId(),
                               0.56F * ImGui::GetContentRegionAvail().x)) {
        return;
    }
    const std::vector<std::string> unsaved = workspace.project().unsavedFiles();
    int row = 0;
    std::vector<std::string> ids = game->mapIds;
    std::ranges::move(prefabFiles(*game, workspace.resources()), std::back_inserter(ids));
    for (const std::string& id : ids) {
        if (choice(++row, std::ranges::count(unsaved, mapFile(id)) > 0 ? id + " *" : id, id == workspace.mapId())) {
            workspace.openMap(id);
        }
    }
    ImGui::EndCombo();
}

void chooseInside(EditorState& state) {
    if (!state.hasMap() || !beginChooser(state, "The part of it that is in view",
                                         state.inside.empty() ? "the outside" : state.inside, -1)) {
        return;
    }
    if (choice(0, "the outside", state.inside.empty())) {
        state.viewInside("");
    }
    int row = 0;
    for (const Inside& inside : state.workspace.mapVersion()->map->insides) {
        if (choice(++row, inside.id, inside.id == state.inside)) {
            state.viewInside(inside.id);
        }
    }
    ImGui::EndCombo();
}

/// What tells it from its neighbours.
std::string detailOf(const Item& item, const MapVersion& mapVersion) {
    std::string detail = item.thing.kind == Kind::Inside ? "" : item.sort;
    if (item.thing.isNumbered() && !item.note.empty()) {
        detail = item.note;
    } else if (item.thing.kind == Kind::Prefab) {
        detail = item.keys.textAt("file");
    } else if (item.thing.kind == Kind::Scenery && !item.box.empty()) {
        const Vec3 size = item.box.size();
        detail = item.sort == "shape" ? fmt::format("{:.3g}×{:.3g}×{:.3g}", size.x, size.y, size.z) : item.sort;
    }
    const bool isWithin = item.thing.kind != Kind::Inside && isInside(item.place);
    return isWithin ? detail + " in " + mapVersion.map->idOf(item.place) : detail;
}

void drawItemText(const Item& item, const MapVersion& mapVersion, ImVec2 pen) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float size = ImGui::GetFontSize();
    if (const std::optional<Color> color = parseColor(item.keys.textAt("color"))) {
        list.AddRectFilled({pen.x + 2, pen.y + 3}, {pen.x + size - 4, pen.y + size - 3}, packed(*color), 2);
    }
    pen.x += item.thing.kind == Kind::Map ? 0 : size + 2;
    list.AddText(pen, packed(item.isFromModel ? inheritedTone : tones::text), item.name.c_str());
    pen.x += ImGui::CalcTextSize(item.name.c_str()).x + size / 2;
    list.AddText(pen, packed(tones::faint), detailOf(item, mapVersion).c_str());
}

} // namespace

std::vector<Outline::Row> Outline::rowsOf(const EditorState& state, const MapVersion& mapVersion) const {
    const auto isListed = [&](const Item& item) {
        if (!search_.empty()) {
            return matches(search_,
                           item.name + ' ' + item.note + ' ' + detailOf(item, mapVersion) + ' ' + toToml(item.keys));
        }
        return state.inside.empty() || !state.hasMap() || item.thing.kind == Kind::Inside || state.scope().shows(item);
    };
    std::vector<Row> rows;
    if (search_.empty()) {
        rows.push_back({Kind::Map, &mapVersion.items.front()});
    }
    for (const Kind kind : {Kind::Inside, Kind::Tiles, Kind::Prefab, Kind::Entity, Kind::Scenery}) {
        const std::size_t heading = rows.size();
        rows.push_back({kind});
        for (const Item& item : mapVersion.items) {
            if (item.thing.kind == kind && isListed(item)) {
                ++rows[heading].count;
                rows.push_back({kind, &item});
            }
        }
        if (rows[heading].count == 0 || (folded_.contains(kind) && search_.empty())) {
            rows.resize(heading + std::min<std::size_t>(rows[heading].count, 1));
        }
    }
    return rows;
}

void Outline::drawHeading(const Row& row) {
    const char* title =
        std::array{"", "Insides", "Entities", "Scenery", "Tiles", "Prefabs"}[static_cast<std::size_t>(row.kind)];
    ImGui::PushStyleColor(ImGuiCol_Text, packed(tones::accent));
    const std::string label =
        fmt::format("{} {} ({})###{}", folded_.contains(row.kind) ? "▸" : "▾", title, row.count, title);
    if (ImGui::Selectable(label.c_str()) && folded_.erase(row.kind) == 0) {
        folded_.insert(row.kind);
    }
    ImGui::PopStyleColor();
}

void Outline::click(EditorState& state, std::span<const Row> rows, std::size_t index) {
    const Thing& thing = rows[index].item->thing;
    Things& selection = state.workspace.selection;
    const auto anchor = std::ranges::find_if(rows, [&](const Row& row) {
        return row.item != nullptr && row.kind != Kind::Map && !selection.empty() &&
               row.item->thing == selection.front();
    });
    if (ImGui::GetIO().KeyShift && anchor != rows.end()) {
        const auto [first, last] = std::minmax({static_cast<std::size_t>(anchor - rows.begin()), index});
        selection.resize(1);
        for (const Row& row : rows.subspan(first, last - first + 1)) {
            if (row.item != nullptr && row.kind != Kind::Map && row.item != anchor->item) {
                selection.push_back(row.item->thing);
            }
        }
    } else {
        state.select(thing, ImGui::GetIO().KeyCtrl);
    }
    if (ImGui::IsMouseDoubleClicked(0)) {
        thing.kind == Kind::Inside ? state.viewInside(thing.id) : state.showSelection();
    }
    knownSelection_ = selection;
}

void Outline::drawRows(EditorState& state, const MapVersion& mapVersion, std::span<const Row> rows) {
    const float height = ImGui::GetTextLineHeightWithSpacing();
    if (const Things& selection = state.workspace.selection; std::exchange(knownSelection_, selection) != selection) {
        const auto row = std::ranges::find_if(
            rows, [&](const Row& r) { return r.item != nullptr && state.isSelected(r.item->thing); });
        const float top = static_cast<float>(row - rows.begin()) * height;
        if (row != rows.end() &&
            (top < ImGui::GetScrollY() || top + height > ImGui::GetScrollY() + ImGui::GetWindowHeight())) {
            ImGui::SetScrollY(top - ImGui::GetWindowHeight() / 2);
        }
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()), height);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const Item* item = rows[i].item;
            if (item == nullptr) {
                drawHeading(rows[i]);
                continue;
            }
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            if (choice(i, "", state.isSelected(item->thing))) {
                click(state, rows, i);
            }
            tooltip(state, item->note);
            drawItemText(*item, mapVersion, corner);
        }
    }
}

void drawChoosers(EditorState& state) {
    chooseMap(state);
    if (state.hasMap()) {
        ImGui::SameLine(0, 4);
    }
    state.keepUp();
    chooseInside(state);
}

void Outline::draw(EditorState& state) {
    if (std::exchange(state.wantsSearch, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1);
    const bool isEntered =
        ImGui::InputTextWithHint("##search", "Find (Ctrl+F)", &search_,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    tooltip(state, "Searches ids, types and every key and value. Enter shows the first that matches.");

    const std::shared_ptr<const MapVersion> mapVersion = state.workspace.mapVersion();
    const std::vector<Row> rows = mapVersion ? rowsOf(state, *mapVersion) : std::vector<Row>{};
    if (isEntered && !search_.empty() && rows.size() > 1) {
        const auto named = std::ranges::find_if(
            rows, [&](const Row& row) { return row.item != nullptr && row.item->name == search_; });
        state.select((named != rows.end() ? *named : rows[1]).item->thing);
        state.showSelection();
    }
    ImGui::BeginChild("rows");
    if (rows.empty()) {
        write(mapVersion ? "Nothing matches." : "", tones::faint);
    } else {
        drawRows(state, *mapVersion, rows);
    }
    ImGui::EndChild();
}

} // namespace diorama::editor
