#include "editor/ui/dialogs.h"

#include "base/text.h"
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

bool askToDeleteMap(Desk& desk) {
    write("Delete " + mapFile(desk.workspace.mapId()) + " with the next save?");
    if (!defaultButton("Delete")) {
        return cancelButton();
    }
    const Outcome outcome = desk.workspace.deleteMap();
    outcome ? desk.say("Deleted the map; undo brings it back") : desk.complain("Not done: " + outcome.error());
    return true;
}

bool askToSave(Desk& desk) {
    write("These have changes that are not saved:");
    for (const std::string& file : desk.workspace.project().unsavedFiles()) {
        ImGui::Bullet();
        write(file);
    }
    ImGui::Spacing();
    if (defaultButton("Save and quit")) {
        desk.isOver = desk.save();
        return true;
    }
    ImGui::SameLine();
    desk.isOver = ImGui::Button("Quit without saving");
    return cancelButton();
}

bool askToRecover(Desk& desk) {
    write("The editor last ended with changes to these that were not saved:");
    for (const auto& [file, draft] : desk.offered->drafts) {
        ImGui::Bullet();
        write(file);
    }
    ImGui::Spacing();
    if (defaultButton("Recover")) {
        desk.workspace.recover(desk.offered->drafts);
        desk.say("Recovered the unsaved work; undo takes it back");
        if (desk.keepRecovery()) {
            Recovery::discard(*desk.offered);
        }
        return true;
    }
    ImGui::SameLine();
    if (ImGui::Button("Discard")) {
        Recovery::discard(*desk.offered);
        return true;
    }
    ImGui::SameLine();
    return ImGui::Button("Ask next time");
}

bool askAboutConflict(Desk& desk) {
    const std::set<std::string>& conflicts = desk.workspace.project().conflicts();
    if (conflicts.empty()) {
        desk.save();
        return true;
    }
    const std::string file = *conflicts.begin();
    write(file + " was changed elsewhere after you began to edit it.");
    ImGui::Spacing();
    return !conflictButtons(desk, file) && cancelButton();
}

bool showControls() {
    constexpr std::array<std::pair<const char*, const char*>, 13> rows{{
        {"Click", "Selects; again, selects what is behind. Shift adds"},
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

bool conflictButtons(Desk& desk, const std::string& file) {
    const bool keepsOurs = ImGui::Button("Keep mine");
    tooltip(desk, "Saving then overwrites the other version.");
    ImGui::SameLine();
    const bool takesTheirs = ImGui::Button("Load the other");
    tooltip(desk, "Undo brings yours back.");
    if (keepsOurs || takesTheirs) {
        desk.workspace.resolve(file, keepsOurs);
    }
    return keepsOurs || takesTheirs;
}

bool Dialogs::askForMapId(Desk& desk) {
    write("Its id, which also names its file:");
    if (ImGui::IsWindowAppearing() || (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(0))) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(22 * ImGui::GetFontSize());
    ImGui::InputText("##id", &mapId_);
    write(complaint_, tones::error);
    if (!defaultButton("Add")) {
        return cancelButton();
    }
    const Outcome outcome = desk.workspace.addMap(std::string(trimmed(mapId_)), open_ == Dialog::CopyMap);
    complaint_ = outcome ? "" : outcome.error();
    return outcome.has_value();
}

bool Dialogs::drawBody(Desk& desk) {
    switch (*open_) {
    case Dialog::Add:
        return palette_.draw(desk);
    case Dialog::NewMap:
    case Dialog::CopyMap:
        return askForMapId(desk);
    case Dialog::DeleteMap:
        return askToDeleteMap(desk);
    case Dialog::Close:
        return askToSave(desk);
    case Dialog::Conflict:
        return askAboutConflict(desk);
    case Dialog::Recover:
        return askToRecover(desk);
    case Dialog::Controls:
        break;
    }
    return showControls();
}

void Dialogs::draw(Desk& desk) {
    constexpr std::array titles{"Add",          "New map",           "Duplicate map",  "Delete map",
                                "Unsaved work", "Changed elsewhere", "Mouse and keys", "Recover unsaved work"};
    if (desk.dialog) {
        open_ = std::exchange(desk.dialog, std::nullopt);
        mapId_ = open_ == Dialog::CopyMap ? desk.workspace.mapId() + "_copy" : "";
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
        stays = !drawBody(desk) && !isPressed(ImGuiKey_Escape);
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
