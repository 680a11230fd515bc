#include "editor/ui/screen.h"

#include "editor/ui/problems.h"
#include "editor/ui/widgets.h"

#include <fmt/core.h>
#include <imgui_internal.h>

namespace diorama::editor {
namespace {

void chooseStep(const EditorState& state, const char* id, double& step, std::initializer_list<double> steps,
                std::string_view unit) {
    ImGui::SameLine(0, 2);
    const std::string shown = fmt::format("{}{}", step, unit);
    ImGui::SetNextItemWidth(ImGui::CalcTextSize(shown.c_str()).x + 2 * ImGui::GetStyle().FramePadding.x);
    if (!ImGui::BeginCombo(id, shown.c_str(), ImGuiComboFlags_NoArrowButton)) {
        tooltip(state, "The step to which it snaps.");
        return;
    }
    for (const double other : steps) {
        step = ImGui::Selectable(fmt::format("{}{}", other, unit).c_str(), other == step) ? other : step;
    }
    ImGui::EndCombo();
}

void drawToolbar(EditorState& state) {
    const auto button = [&](std::string_view command, const char* label, float gap) {
        ImGui::SameLine(0, gap);
        toolButton(state, commandNamed(command), label);
    };
    toolButton(state, commandNamed("Search…"), "+ Add");
    button("Move", "Move", 14);
    button("Turn", "Turn", 2);
    button("Resize", "Resize", 2);
    button("Snap", "Snap", 14);
    chooseStep(state, "##metres", state.snapping.metres, {0.1, 0.25, 0.5, 1, 2, 5}, " m");
    chooseStep(state, "##degrees", state.snapping.degrees, {5, 15, 30, 45, 90}, "°");
    button("Play this map", "▶ Play", 14);
    button("Play from here", "From here", 2);
    button("Check this map", "Check", 14);
}

void drawStatusLine(EditorState& state) {
    const float width = ImGui::GetContentRegionAvail().x;
    const float adviceWidth = ImGui::CalcTextSize(state.advice.c_str()).x;
    write(state.status.text, state.status.isError ? tones::error : tones::text);
    tooltip(state, ImGui::GetItemRectSize().x > width ? state.status.text : "");
    if (ImGui::GetItemRectSize().x + adviceWidth + 2 * ImGui::GetFontSize() < width) {
        ImGui::SameLine(width - adviceWidth);
        write(state.advice, tones::faint);
    }
}

} // namespace

Screen::Screen(EditorState& state, Window& window, Renderer& renderer)
    : state_(state), window_(window), viewport_(renderer) {
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigDragClickToInputText = true;
    io.ConfigInputTextCursorBlink = false;
    state.say("F1 lists what the mouse and keys do");
}

void Screen::takeShortcut() {
    if (const Command* command = std::exchange(waiting_, nullptr)) {
        runIfPossible(state_, *command);
    }
    const bool isTyping = ImGui::GetIO().WantTextInput;
    const bool isBusy = dialogs_.isOpen() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) ||
                        (ImGui::IsAnyItemActive() && !isTyping);
    const Command* command = isBusy ? nullptr : pressedCommand(isTyping);
    if (command != nullptr && isTyping) {
        ImGui::ClearActiveID();
        waiting_ = command;
    } else if (command != nullptr) {
        runIfPossible(state_, *command);
    }
    if (state_.dialog || state_.wantsSearch) {
        state_.gui.expectTyping();
    }
}

void Screen::drawMiddle() {
    constexpr float grip = 6;
    drawToolbar(state_);
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float spacing = 2 * ImGui::GetStyle().ItemSpacing.y;
    problemsHeight_ = std::clamp(problemsHeight_, 60.0F, std::max(60.0F, room.y - 100));
    viewport_.draw(state_, room.x, room.y - (state_.showsProblems ? problemsHeight_ + grip + spacing : 0));
    if (!state_.showsProblems) {
        return;
    }
    ImGui::InvisibleButton("grip", {std::max(room.x, 1.0F), grip});
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
    }
    problemsHeight_ -= ImGui::IsItemActive() ? ImGui::GetIO().MouseDelta.y : 0;
    ImGui::BeginChild("problems");
    drawProblems(state_);
    ImGui::EndChild();
}

void Screen::drawColumns() {
    const float height = ImGui::GetContentRegionAvail().y - ImGui::GetTextLineHeightWithSpacing() - 4;
    if (!ImGui::BeginTable("columns", 3, ImGuiTableFlags_Resizable | ImGuiTableFlags_BordersInnerV)) {
        return;
    }
    ImGui::TableSetupColumn("outline", ImGuiTableColumnFlags_WidthFixed, 13.5F * ImGui::GetFontSize());
    ImGui::TableSetupColumn("view", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("inspector", ImGuiTableColumnFlags_WidthFixed, 22 * ImGui::GetFontSize());
    const auto column = [&](const char* name, const std::function<void()>& fill) {
        ImGui::TableNextColumn();
        ImGui::BeginChild(name, {0, std::max(height, 1.0F)}, false,
                          ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        state_.keepUp();
        fill();
        ImGui::EndChild();
    };
    column("outline", [&] { outline_.draw(state_); });
    column("view", [&] { drawMiddle(); });
    column("inspector", [&] { inspector_.draw(state_); });
    ImGui::EndTable();
}

void Screen::draw() {
    state_.gui.beginFrame();
    state_.keepUp();
    state_.gesture += ImGui::IsMouseClicked(0) ? 1 : 0;
    takeShortcut();

    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::Begin("editor", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    drawMenuBar(state_);
    drawColumns();
    drawStatusLine(state_);
    dialogs_.draw(state_);
    ImGui::End();

    // Clearing costs software GL much less than blending a background would.
    const ImVec4 ground = ImGui::GetStyleColorVec4(ImGuiCol_WindowBg);
    clearWindow(window_.drawableSize(), {ground.x, ground.y, ground.z});
    state_.gui.endFrame();
}

} // namespace diorama::editor
