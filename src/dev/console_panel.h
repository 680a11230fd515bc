#pragma once

#include "dev/live_game.h"
#include "tool_ui/gui.h"

struct ImGuiInputTextCallbackData;

namespace diorama {

[[nodiscard]] Color colorOf(Note::Kind kind);

/// Every note so far, over a line in which to type Lua.
class ConsolePanel {
public:
    [[nodiscard]] bool isOpen() const { return isOpen_; }
    void setOpen(bool open);
    void add(Note note);

    /// Returns a line that was entered.
    [[nodiscard]] std::optional<std::string> draw(Gui& gui);

private:
    void drawNotes();
    void recall(ImGuiInputTextCallbackData& field);

    bool isOpen_ = false;
    bool wantsFocus_ = false;
    bool hasNewNotes_ = false;
    std::deque<Note> notes_;
    std::string line_;
    std::vector<std::string> history_;
    /// At the history's size, the line is a new one.
    std::size_t recalled_ = 0;
    std::string draft_;
};

} // namespace diorama
