#include "editor/ui/rename_dialog.h"

#include "base/text.h"
#include "editor/ui/widgets.h"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>

namespace diorama::editor {

void askToRename(EditorState& state, const Thing& thing, const std::string& id) {
    const MapVersion& mapVersion = *state.workspace.mapVersion();
    const Item* item = mapVersion.find(thing);
    if (item == nullptr || idToRename(mapVersion, *item).empty()) {
        state.complain(item != nullptr && item->isFromModel ? "It has its id from a model; rename it there"
                                                            : "It has no id to change");
        return;
    }
    state.renaming = {thing, id};
    state.dialog = Dialog::Rename;
}

void RenameDialog::drawChanges() {
    constexpr float mostRows = 12;
    if (plan_->move) {
        write(fmt::format("{} becomes {}.", plan_->move->first, plan_->move->second));
    }
    if (plan_->changes.empty()) {
        write("No other file names it.", tones::faint);
        return;
    }
    write("These lines will then read:");
    const float rows = std::min(static_cast<float>(plan_->changes.size()) + 0.5F, mostRows);
    const ImVec2 size{std::min(56 * ImGui::GetFontSize(), 0.9F * ImGui::GetIO().DisplaySize.x),
                      rows * (ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().CellPadding.y)};
    if (!ImGui::BeginTable("changes", 3, ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollY, size)) {
        return;
    }
    ImGui::TableSetupColumn("chosen", ImGuiTableColumnFlags_WidthFixed);
    ImGui::TableSetupColumn("place", ImGuiTableColumnFlags_WidthFixed);
    ImGui::TableSetupColumn("line", ImGuiTableColumnFlags_WidthStretch);
    for (Rename::Change& change : plan_->changes) {
        ImGui::PushID(&change);
        ImGui::TableNextColumn();
        ImGui::BeginDisabled(change.isRequired);
        ImGui::Checkbox("##chosen", &change.isChosen);
        ImGui::EndDisabled();
        ImGui::TableNextColumn();
        write(fmt::format("{}:{}", change.file, change.line), tones::faint);
        ImGui::TableNextColumn();
        if (!change.doubt.empty()) {
            write('(' + change.doubt + ')', tones::warning);
            ImGui::SameLine();
        }
        write(cutToBytes(change.text, 200), change.isChosen ? tones::text : tones::faint);
        ImGui::PopID();
    }
    ImGui::EndTable();
}

bool RenameDialog::apply(EditorState& state) {
    const Outcome outcome = applyRename(state.workspace, *plan_);
    if (!outcome) {
        complaint_ = "Not done: " + outcome.error();
        plan_.reset();
        return false;
    }
    if (state.renaming.first == Thing{Thing::Kind::Inside, state.inside}) {
        state.inside = plan_->thing.id;
    }
    state.say(plan_->label);
    return true;
}

bool RenameDialog::draw(EditorState& state) {
    const auto& [thing, offered] = state.renaming;
    const MapVersion* mapVersion = state.workspace.mapVersion().get();
    const Item* item = mapVersion != nullptr ? mapVersion->find(thing) : nullptr;
    if (item == nullptr) {
        return true;
    }
    const std::string former = idToRename(*mapVersion, *item);
    const bool isNew = ImGui::IsWindowAppearing();
    write("The new id of " + former + ':');
    if (isNew) {
        id_ = offered.empty() ? former : offered;
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(22 * ImGui::GetFontSize());
    if (ImGui::InputText("##id", &id_, ImGuiInputTextFlags_AutoSelectAll) || isNew) {
        plan_.reset();
        complaint_.clear();
    }
    if (plan_) {
        drawChanges();
    }
    write(complaint_, tones::error);

    const bool isEntered = !isNew && (isPressed(ImGuiKey_Enter) || isPressed(ImGuiKey_KeyPadEnter));
    const bool goesOn = toggleButton(plan_ ? "Rename" : "Show the changes", true) || isEntered;
    if (goesOn && plan_) {
        return apply(state);
    }
    if (goesOn || (isNew && !offered.empty())) {
        auto planned = planRename(state.workspace, thing, std::string(trimmed(id_)));
        complaint_ = planned ? "" : "Not done: " + planned.error();
        plan_ = planned ? std::optional(std::move(*planned)) : std::nullopt;
    }
    ImGui::SameLine();
    return ImGui::Button("Cancel");
}

} // namespace diorama::editor
