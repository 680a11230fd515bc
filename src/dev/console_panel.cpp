#include "dev/console_panel.h"

#include "base/text.h"

#include <imgui.h>
#include <imgui_stdlib.h>

namespace diorama {

Color colorOf(Note::Kind kind) {
    switch (kind) {
    case Note::Kind::News:
        return tones::good;
    case Note::Kind::Command:
        return tones::faint;
    case Note::Kind::Warning:
        return tones::warning;
    case Note::Kind::FailedCommand:
    case Note::Kind::Error:
        return tones::error;
    default:
        return tones::text;
    }
}

void ConsolePanel::setOpen(bool open) {
    isOpen_ = wantsFocus_ = hasNewNotes_ = open;
}

void ConsolePanel::add(Note note) {
    constexpr std::size_t mostNotes = 500;
    constexpr std::size_t mostBytes = 4000;
    if (note.text.size() > mostBytes) {
        note.text.replace(mostBytes, std::string::npos, "…");
    }
    if (note.kind == Note::Kind::Command) {
        note.text.insert(0, "> ");
    }
    notes_.push_back(std::move(note));
    if (notes_.size() > mostNotes) {
        notes_.pop_front();
    }
    hasNewNotes_ = true;
}

void ConsolePanel::drawNotes() {
    ImGui::BeginChild("notes", {0, -ImGui::GetFrameHeightWithSpacing()});
    const bool isAtEnd = ImGui::GetScrollY() >= ImGui::GetScrollMaxY();
    ImGui::PushTextWrapPos();
    for (const Note& note : notes_) {
        write(note.text, colorOf(note.kind));
    }
    ImGui::PopTextWrapPos();
    // Whoever has scrolled back to read is left there.
    if (std::exchange(hasNewNotes_, false) && (isAtEnd || wantsFocus_)) {
        ImGui::SetScrollHereY(1);
    }
    ImGui::EndChild();
}

void ConsolePanel::recall(ImGuiInputTextCallbackData& field) {
    if (recalled_ == history_.size()) {
        draft_ = field.Buf;
    }
    recalled_ = field.EventKey == ImGuiKey_UpArrow ? std::max<std::size_t>(recalled_, 1) - 1
                                                   : std::min(recalled_ + 1, history_.size());
    field.DeleteChars(0, field.BufTextLen);
    field.InsertChars(0, (recalled_ < history_.size() ? history_[recalled_] : draft_).c_str());
}

std::optional<std::string> ConsolePanel::draw(Gui& gui) {
    if (!isOpen_) {
        return std::nullopt;
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({8, screen.y - 8}, ImGuiCond_Always, {0, 1});
    ImGui::SetNextWindowSize({screen.x - 16, screen.y * 0.3F});
    ImGui::SetNextWindowBgAlpha(0.88F);
    ImGui::Begin("Console", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PushFont(gui.codeFont());
    drawNotes();

    if (std::exchange(wantsFocus_, false)) {
        ImGui::SetKeyboardFocusHere();
        gui.expectTyping();
    }
    const auto onHistory = [](ImGuiInputTextCallbackData* field) {
        static_cast<ConsolePanel*>(field->UserData)->recall(*field);
        return 0;
    };
    ImGui::SetNextItemWidth(-1);
    std::optional<std::string> entered;
    if (ImGui::InputTextWithHint("##line", "Lua, such as flags or inventory.add(\"key\"). ↑ recalls, Escape closes.",
                                 &line_, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackHistory,
                                 onHistory, this)) {
        wantsFocus_ = true;
        gui.expectTyping();
        if (!trimmed(line_).empty()) {
            entered = line_;
            std::erase(history_, line_);
            history_.push_back(line_);
        }
        recalled_ = history_.size();
        line_.clear();
    }
    ImGui::PopFont();
    ImGui::End();
    return entered;
}

} // namespace diorama
