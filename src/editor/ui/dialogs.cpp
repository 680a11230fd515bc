#include "editor/ui/dialogs.h"

#include "base/text.h"
#include "editor/model/prefabs.h"
#include "editor/ui/widgets.h"

#include <imgui_stdlib.h>

namespace diorama::editor {
namespace {

bool defaultButton(const char* label) {
    const bool isEntered =
        !ImGui::IsWindowAppearing() && (isPressed(ImGuiKey_Enter) || isPressed(ImGuiKey_KeyPadEnter));
    return toggleButton(label, true) || isEntered;
}

bool cancelButton() {
    ImGui::SameLine();
    return ImGui::Button("Cancel");
}

std::string firstName(const EditorState& state, Dialog dialog) {
    if (dialog == Dialog::MakePrefab) {
        const std::string& name = state.workspace.mapVersion()->find(state.workspace.selection.front())->name;
        return suitsFileName(name) ? name : "";
    }
    return dialog == Dialog::CopyMap ? state.workspace.mapId() + "_copy" : "";
}

bool askToDeleteMap(EditorState& state) {
    write("Delete " + mapFile(state.workspace.mapId()) + " with the next save?");
    if (!defaultButton("Delete")) {
        return cancelButton();
    }
    const Outcome outcome = state.workspace.deleteMap();
    outcome ? state.say("Deleted the map; undo brings it back") : state.complain("Not done: " + outcome.error());
    return true;
}

bool askToSave(EditorState& state) {
    write("These have changes that are not saved:");
    for (const std::string& file : state.workspace.project().unsavedFiles()) {
        ImGui::Bullet();
        write(file);
    }
    ImGui::Spacing();
    if (defaultButton("Save and quit")) {
        state.isOver = state.save();
        return true;
    }
    ImGui::SameLine();
    state.isOver = ImGui::Button("Quit without saving");
    return cancelButton();
}

bool askToRecover(EditorState& state) {
    write("The editor last ended with changes to these that were not saved:");
    for (const auto& [file, draft] : state.offered->drafts) {
        ImGui::Bullet();
        write(file);
    }
    ImGui::Spacing();
    if (defaultButton("Recover")) {
        state.workspace.recover(state.offered->drafts);
        state.say("Recovered the unsaved work; undo takes it back");
        if (state.keepRecovery()) {
            Recovery::discard(*state.offered);
        }
        return true;
    }
    ImGui::SameLine();
    if (ImGui::Button("Discard")) {
        Recovery::discard(*state.offered);
        return true;
    }
    ImGui::SameLine();
    return ImGui::Button("Ask next time");
}

bool askAboutConflict(EditorState& state) {
    const std::set<std::string>& conflicts = state.workspace.project().conflicts();
    if (conflicts.empty()) {
        state.save();
        return true;
    }
    const std::string file = *conflicts.begin();
    write(file + " was changed elsewhere after you began to edit it.");
    ImGui::Spacing();
    return !conflictButtons(state, file) && cancelButton();
}

bool showControls() {
    constexpr std::array<std::pair<const char*, const char*>, 16> rows{{
        {"Click", "Selects; again, selects what is behind. Shift adds"},
        {"Click the edge of a zone", "Selects a trigger, a door or a box of particles"},
        {"Double-click", "Opens a prefab, or paints a layer of tiles"},
        {"Drag from the library", "Places it. So does a click on it, and one in the view"},
        {"Drag on the ground", "Selects all within the frame"},
        {"Drag a thing or a handle", "Moves it. Shift: up and down. Ctrl: snapping or not"},
        {"Escape", "Cancels a drag, or placing"},
        {"Arrows, PageUp, PageDown", "Nudge the selection"},
        {"Right-click", "Play from here, add here, remove a point"},
        {"Right-drag", "Looks around; meanwhile W A S D Q E fly, and Shift hurries"},
        {"Middle-drag", "Pans"},
        {"Alt-drag", "Circles. With Shift, pans"},
        {"Wheel", "Zooms towards the pointer"},
        {"Double-click in the outline", "Shows the thing, or views the inside"},
        {"Drag a number", "Changes it; a click lets you type"},
        {"× beside a key", "Takes it back to its default, or to what is inherited"},
    }};
    if (ImGui::BeginTable("controls", 2, ImGuiTableFlags_RowBg)) {
        for (const auto& [control, effect] : rows) {
            ImGui::TableNextColumn();
            write(control, tones::accent);
            ImGui::TableNextColumn();
            write(effect);
        }
        ImGui::EndTable();
    }
    write("The menus show the other shortcuts.", tones::faint);
    return defaultButton("Close");
}

} // namespace

bool conflictButtons(EditorState& state, const std::string& file) {
    const bool keepsOurs = ImGui::Button("Keep mine");
    tooltip(state, "Saving then overwrites the other version.");
    ImGui::SameLine();
    const bool takesTheirs = ImGui::Button("Load the other");
    tooltip(state, "Undo brings yours back.");
    if (keepsOurs || takesTheirs) {
        state.workspace.resolve(file, keepsOurs);
    }
    return keepsOurs || takesTheirs;
}

bool Dialogs::askForName(EditorState& state) {
    const bool isPrefab = open_ == Dialog::MakePrefab;
    write(isPrefab ? "Its name, which its file in prefabs/ takes:" : "Its id, which also names its file:");
    if (ImGui::IsWindowAppearing() || (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(0))) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(22 * ImGui::GetFontSize());
    ImGui::InputText("##id", &name_);
    write(complaint_, tones::error);
    if (isPrefab && state.workspace.selection.empty()) {
        return true;
    }
    if (!defaultButton(isPrefab ? "Make" : "Add")) {
        return cancelButton();
    }
    const std::string name(trimmed(name_));
    const Outcome outcome = isPrefab ? makePrefab(state.workspace, name, state.anchorOfSelection())
                                     : state.workspace.addMap(name, open_ == Dialog::CopyMap);
    if (outcome && isPrefab) {
        state.say("Made the prefab " + name + ", which is now in the library");
        state.wantsLibrary = true;
    }
    complaint_ = outcome ? "" : outcome.error();
    return outcome.has_value();
}

bool Dialogs::drawBody(EditorState& state) {
    switch (*open_) {
    case Dialog::Add:
        return palette_.draw(state);
    case Dialog::NewMap:
    case Dialog::CopyMap:
    case Dialog::MakePrefab:
        return askForName(state);
    case Dialog::Rename:
        return rename_.draw(state);
    case Dialog::DeleteMap:
        return askToDeleteMap(state);
    case Dialog::Close:
        return askToSave(state);
    case Dialog::Conflict:
        return askAboutConflict(state);
    case Dialog::Recover:
        return askToRecover(state);
    case Dialog::Controls:
        break;
    }
    return showControls();
}

void Dialogs::draw(EditorState& state) {
    constexpr std::array titles{"Add",
                                "New map",
                                "Duplicate map",
                                "Delete map",
                                "Unsaved work",
                                "Changed elsewhere",
                                "Mouse and keys",
                                "Recover unsaved work",
                                "Make a prefab",
                                "Rename"};
    if (state.dialog) {
        open_ = std::exchange(state.dialog, std::nullopt);
        name_ = firstName(state, *open_);
        complaint_.clear();
        ImGui::OpenPopup(titles[static_cast<std::size_t>(*open_)]);
    }
    if (!open_) {
        return;
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y * 0.4F}, ImGuiCond_Always, {0.5F, 0.5F});
    bool stays = true;
    if (ImGui::BeginPopupModal(titles[static_cast<std::size_t>(*open_)], &stays,
                               ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove)) {
        stays = !drawBody(state) && !isPressed(ImGuiKey_Escape);
        if (!stays) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    } else {
        stays = false;
    }
    open_ = stays ? open_ : std::nullopt;
}

} // namespace diorama::editor
