#pragma once

#include "editor/ui/desk.h"

namespace diorama::editor {

/// One entry of a menu. The menus, the shortcuts and the toolbar all come from one table of them.
struct Command {
    std::string_view menu;
    const char* name = "";
    /// As it is shown, such as "Ctrl+Shift+Z", in SDL's names for keys.
    std::string_view shortcut;
    std::string_view help;
    void (*run)(Desk&) = nullptr;
    /// Null for always.
    bool (*canRun)(Desk&) = nullptr;
    /// Null if it is no switch.
    bool (*isOn)(Desk&) = nullptr;
    bool startsGroup = false;
};

[[nodiscard]] const Command& commandNamed(std::string_view name);

void menuItem(Desk& desk, const Command& command);
/// `label` is shown in place of its name.
void toolButton(Desk& desk, const Command& command, const char* label);
void drawMenuBar(Desk& desk);

/// The command whose keys have just been pressed, or null. While `isTyping`, only those that type nothing count.
[[nodiscard]] const Command* pressedCommand(bool isTyping);
void runIfPossible(Desk& desk, const Command& command);

} // namespace diorama::editor
