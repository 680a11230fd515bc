#include "editor/ui/inspector.h"

#include "editor/model/model_names.h"
#include "editor/ui/commands.h"
#include "editor/ui/widgets.h"
#include "world/types/entity_types.h"

#include <fmt/core.h>
#include <imgui_stdlib.h>

namespace diorama::editor {
namespace {

using Kind = Thing::Kind;

/// What and where it is; then the keys of its tables in their order, which for an entity begins with its type's.
std::vector<const Key*> keysOf(const Item& item) {
    constexpr auto leading =
        spelled("id", "type", "template", "file", "shape", "position", "heading", "rotation", "size", "inside");
    std::vector<const Key*> keys;
    for (const KeyTable* table : item.tables) {
        for (const Key& key : table->keys) {
            const bool isListOfThings =
                item.thing.kind == Kind::Map ? listsThings(key.name) : key.name == "legend" || key.name == "rows";
            const bool isOfShapes = (key.name == "shape" || key.name == "size") && item.sort == "model";
            if (!isListOfThings && (!isOfShapes || item.keys.find(key.name) != nullptr)) {
                keys.push_back(&key);
            }
        }
    }
    std::ranges::stable_sort(keys, {}, [&](const Key* key) { return std::ranges::find(leading, key->name); });
    return keys;
}

void drawHeader(const EditorState& state, const MapVersion& mapVersion, const Item& item) {
    write(item.name, tones::accent);
    ImGui::SameLine();
    const std::string place = item.line > 0 ? fmt::format("{}:{}", mapFile(mapVersion.mapId), item.line) : "";
    write(item.sort + "  " + place, tones::faint);
    if (const std::size_t count = state.workspace.selection.size(); count > 1) {
        writeWrapped(fmt::format("And {} more. A change goes to all that take the key.", count - 1), tones::warning);
    } else if (item.isFromModel) {
        writeWrapped("It is part of a model. What you change here overrides that.", inheritedTone);
    } else if (const EntityType* type = item.thing.kind == Kind::Entity ? findEntityType(item.sort) : nullptr) {
        writeWrapped(type->help, tones::faint);
    }
}

void offerClips(EditorState& state, const Item& item) {
    const std::vector<std::string> clips = playableClipsOf(item);
    ImGui::SetNextItemWidth(-1);
    const std::string shown = state.look.clip.empty() ? "Preview a clip…" : state.look.clip;
    if (clips.size() < (item.entity != nullptr && item.entity->sprite ? 2U : 1U) ||
        !ImGui::BeginCombo("##clip", shown.c_str(), ImGuiComboFlags_HeightLarge)) {
        return;
    }
    for (int i = 0; i < std::ssize(clips); ++i) {
        if (choice(i, clips[i], clips[i] == state.look.clip)) {
            state.look.actor = item.thing.id;
            state.look.clip = clips[i];
            state.isPreviewing = true;
        }
    }
    ImGui::EndCombo();
}

/// They stop the map from loading, and no row would show them.
void offerToRemoveStrays(EditorState& state, const Item& item) {
    for (const NodeEntry& entry : *item.own.as<Node::Table>()) {
        if (findKey(item.tables, entry.key) != nullptr) {
            continue;
        }
        ImGui::PushID(entry.key.c_str());
        if (ImGui::SmallButton("Remove")) {
            state.edit("Remove " + entry.key, [&](MapEdit& edit) { edit.unset(item.thing, {entry.key}); },
                       {.mayBreak = true});
        }
        ImGui::SameLine();
        write("the unknown key " + entry.key, tones::error);
        ImGui::PopID();
    }
}

} // namespace

void Inspector::drawKeys(EditorState& state, const MapVersion& mapVersion, const Item& item) {
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {2, 1.5F});
    ImGui::PushStyleVar(ImGuiStyleVar_IndentSpacing, 10);
    if (ImGui::BeginTable("keys", 3,
                          ImGuiTableFlags_ScrollY | ImGuiTableFlags_Resizable |
                              ImGuiTableFlags_NoBordersInBodyUntilResize)) {
        ImGui::TableSetupColumn("key", ImGuiTableColumnFlags_WidthStretch, 2);
        ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 3.1F);
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed | ImGuiTableColumnFlags_NoResize,
                                ImGui::GetFrameHeight());
        if (std::exchange(shown_, item.thing) != item.thing) {
            ImGui::SetScrollY(0);
        }
        // Each thing has fields of its own, so that what is typed for one can never reach another.
        ImGui::PushID(fmt::format("{} {} {}", listKeyOf(item.thing.kind), item.thing.index, item.thing.id).c_str());
        Form form(state, mapVersion, item, typing_);
        for (const Key* key : keysOf(item)) {
            const bool isWanted = !showsOnlySet_ || key->isRequired || item.keys.find(key->name) != nullptr;
            if (isWanted && matches(search_, key->name)) {
                form.row(*key, {std::string(key->name)});
            }
        }
        if (item.thing.kind == Kind::Tiles) {
            form.legend();
        }
        ImGui::PopID();
        ImGui::EndTable();
    }
    ImGui::PopStyleVar(2);
}

void Inspector::draw(EditorState& state) {
    const std::shared_ptr<const MapVersion> mapVersion = state.workspace.mapVersion();
    if (!mapVersion) {
        return;
    }
    const Things& selection = state.workspace.selection;
    const Item* found = selection.empty() ? nullptr : mapVersion->find(selection.front());
    const Item& item = found != nullptr ? *found : mapVersion->items.front();
    if (item.thing.kind == Kind::Map && state.isInPrefab()) {
        write(item.name, tones::accent);
        offerToRemoveStrays(state, item);
        writeWrapped("A prefab has the sky, the music and the camera of the map that places it.", tones::faint);
        return;
    }
    drawHeader(state, *mapVersion, item);
    offerToRemoveStrays(state, item);
    if (item.thing.kind == Kind::Prefab) {
        toolButton(state, commandNamed("Open the prefab"), "Open the prefab");
    } else if (item.thing.kind == Kind::Tiles) {
        toolButton(state, commandNamed("Paint tiles"), "Paint this layer");
    }
    offerClips(state, item);

    ImGui::SetNextItemWidth(-6.5F * ImGui::GetFontSize());
    ImGui::InputTextWithHint("##search", "Find a key", &search_, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::SameLine();
    ImGui::Checkbox("Only set", &showsOnlySet_);
    tooltip(state, "White keys are set here, blue ones are inherited, and grey ones have their default.");
    ImGui::Separator();
    drawKeys(state, *mapVersion, item);
}

} // namespace diorama::editor
