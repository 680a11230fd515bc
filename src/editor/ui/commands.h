#pragma once

#include "editor/ui/editor_state.h"

namespace diorama::editor {

/// One entry of a menu. The menus, the shortcuts and the toolbar all come from one table of them.
struct Command {
    std::string_view menu;
    const char* name = "";
    /// As it is shown, such as "Ctrl+Shift+Z", in SDL's names for keys.
    std::string_view shortcut;
    std::string_view help;
    void (*run)(EditorState&) = nullptr;
    /// Null for always.
    bool (*canRun)(EditorState&) = nullptr;
    /// Null if it is no switch.
    bool (*isOn)(EditorState&) = nullptr;
    bool startsGroup = false;
};

[[nodiscard]] const Command& commandNamed(std::string_view name);

void menuItem(EditorState& state, const Command& command);
/// `label` is shown in place of its name.
void toolButton(EditorState& state, const Command& command, const char* label);
/// Goes into an open menu bar.
void drawMenus(EditorState& state);

/// The command whose keys have just been pressed, or null. While `isTyping`, only those that type nothing count.
[[nodiscard]] const Command* pressedCommand(bool isTyping);
void runIfPossible(EditorState& state, const Command& command);

} // namespace diorama::editor
