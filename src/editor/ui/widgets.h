#pragma once

#include "editor/ui/editor_state.h"

#include <imgui.h>

/// Small things that every panel uses. Authors' text never goes to ImGui as a format or as a label, in which "%" and
/// "##" mean something.
namespace diorama::editor {

inline constexpr Color inheritedTone = Color::hex(0x8fc7ff);

void writeWrapped(std::string_view text, Color color = tones::text);

/// Whether the pointer has come to rest on the last widget.
[[nodiscard]] bool wantsTooltip(const EditorState& state);
void showTooltip(std::string_view text);
void tooltip(const EditorState& state, std::string_view text);

/// A row that can be chosen. The id is any that is unique nearby.
bool choice(int id, std::string_view text, bool isChosen = false);
/// A button that stays down.
bool toggleButton(const char* label, bool isDown);

/// Whether every word of `search` is in `text`, in any case.
[[nodiscard]] bool matches(std::string_view search, std::string_view text);
[[nodiscard]] bool isPressed(ImGuiKey key);

} // namespace diorama::editor
