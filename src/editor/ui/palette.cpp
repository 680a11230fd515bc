#include "editor/ui/palette.h"

#include "base/text.h"
#include "editor/ui/widgets.h"

#include <imgui_stdlib.h>

namespace diorama::editor {

const Recipe* recipeMenus(const EditorState& state) {
    const Recipe* chosen = nullptr;
    for (auto first = state.catalogue.begin(); first != state.catalogue.end();) {
        const auto last = std::find_if(first, state.catalogue.end(),
                                       [&](const Recipe& recipe) { return recipe.group != first->group; });
        if (ImGui::BeginMenu(first->group.c_str())) {
            for (const Recipe& recipe : std::span(first, last)) {
                chosen = choice(static_cast<int>(&recipe - &*first), recipe.name) ? &recipe : chosen;
                tooltip(state, recipe.help);
            }
            ImGui::EndMenu();
        }
        first = last;
    }
    return chosen;
}

bool Palette::draw(EditorState& state) {
    if (ImGui::IsWindowAppearing()) {
        *this = {};
        ImGui::SetKeyboardFocusHere();
    }
    const float width = 30 * ImGui::GetFontSize();
    ImGui::SetNextItemWidth(width);
    if (ImGui::InputTextWithHint("##search", "house, guard, ramp…", &search_)) {
        current_ = 0;
    }

    std::vector<const Recipe*> found;
    for (const Recipe& recipe : state.catalogue) {
        if (matches(search_, recipe.name + ' ' + recipe.group + ' ' + recipe.help)) {
            found.push_back(&recipe);
        }
    }
    std::ranges::stable_sort(found, {}, [&](const Recipe* recipe) {
        return std::pair(!lowercase(recipe->name).starts_with(lowercase(search_)), !matches(search_, recipe->name));
    });
    const auto count = static_cast<int>(found.size());
    const int step = static_cast<int>(isPressed(ImGuiKey_DownArrow)) - static_cast<int>(isPressed(ImGuiKey_UpArrow));
    current_ = count == 0 ? 0 : (current_ + step + count) % count;

    const bool isEntered = isPressed(ImGuiKey_Enter) || isPressed(ImGuiKey_KeyPadEnter);
    const Recipe* chosen = isEntered && count > 0 ? found[current_] : nullptr;
    ImGui::BeginChild("list", {width, 12 * ImGui::GetTextLineHeightWithSpacing()});
    for (int i = 0; i < count; ++i) {
        chosen = choice(i, found[i]->name, i == current_) ? found[i] : chosen;
        if (i == current_ && step != 0) {
            ImGui::SetScrollHereY();
        }
        current_ = ImGui::IsItemHovered() && ImGui::GetIO().MouseDelta.y != 0 ? i : current_;
        ImGui::SameLine(0.7F * width);
        write(found[i]->group, tones::faint);
    }
    ImGui::EndChild();
    ImGui::Separator();
    ImGui::BeginChild("help", {width, 2 * ImGui::GetTextLineHeightWithSpacing()});
    writeWrapped(count > 0 ? found[current_]->help : "Nothing has that name.", tones::faint);
    ImGui::EndChild();

    if (chosen != nullptr) {
        state.choose(*chosen);
    }
    return chosen != nullptr || isEntered;
}

} // namespace diorama::editor
