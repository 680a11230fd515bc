#include "editor/ui/widgets.h"

#include "base/text.h"

namespace diorama::editor {

void writeWrapped(std::string_view text, Color color) {
    ImGui::PushTextWrapPos(0);
    write(text, color);
    ImGui::PopTextWrapPos();
}

bool wantsTooltip(const EditorState& state) {
    return state.isPointerResting && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) &&
           !ImGui::IsAnyItemActive();
}

void showTooltip(std::string_view text) {
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(26 * ImGui::GetFontSize());
    write(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void tooltip(const EditorState& state, std::string_view text) {
    if (!text.empty() && wantsTooltip(state)) {
        showTooltip(text);
    }
}

bool choice(int id, std::string_view text, bool isChosen) {
    const std::string shown(text);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = std::max(ImGui::CalcTextSize(shown.c_str()).x, ImGui::GetContentRegionAvail().x);
    ImGui::PushID(id);
    const bool isClicked = ImGui::Selectable("##choice", isChosen, ImGuiSelectableFlags_AllowDoubleClick, {width, 0});
    ImGui::PopID();
    ImGui::GetWindowDrawList()->AddText(corner, packed(tones::text), shown.c_str());
    return isClicked;
}

bool toggleButton(const char* label, bool isDown) {
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(isDown ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          ImGui::GetColorU32(isDown ? ImGuiCol_ButtonActive : ImGuiCol_ButtonHovered));
    const bool isClicked = ImGui::Button(label);
    ImGui::PopStyleColor(2);
    return isClicked;
}

bool matches(std::string_view search, std::string_view text) {
    const std::string lowered = lowercase(text);
    return std::ranges::all_of(split(search, ' '),
                               [&](std::string_view word) { return lowered.contains(lowercase(word)); });
}

bool isPressed(ImGuiKey key) {
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
}

} // namespace diorama::editor
