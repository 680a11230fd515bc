#include "editor/ui/screen.h"

#include "editor/ui/problems.h"
#include "editor/ui/tile_panel.h"
#include "editor/ui/widgets.h"

#include <fmt/core.h>
#include <imgui_internal.h>

namespace diorama::editor {
namespace {

constexpr float gripHeight = 5;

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
    button("Move", "Move", 24);
    button("Turn", "Turn", 2);
    button("Resize", "Resize", 2);
    button("Paint tiles", "Tiles", 2);
    button("Snap", "Snap", 14);
    chooseStep(state, "##metres", state.snapping.metres, {0.1, 0.25, 0.5, 1, 2, 4, 5}, " m");
    chooseStep(state, "##degrees", state.snapping.degrees, {5, 15, 30, 45, 90}, "°");
    button("Snap to surfaces", "Surface", 2);
    button("Animate", "Animate", 14);
    button("Play this map", "▶ Play", 14);
    button("Play from here", "From here", 2);
    button("Check this map", "Check", 14);
}

/// Draws a bar between two panels, and gives how far it has just been dragged down.
float dragGrip(float height) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
    ImGui::InvisibleButton("grip", {width, height});
    ImGui::GetWindowDrawList()->AddLine({corner.x, corner.y + height / 2}, {corner.x + width, corner.y + height / 2},
                                        ImGui::GetColorU32(ImGuiCol_Separator));
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
    }
    return ImGui::IsItemActive() ? ImGui::GetIO().MouseDelta.y : 0;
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
    : state_(state), window_(window), library_(renderer), viewport_(renderer) {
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
                        (ImGui::IsAnyItemActive() && !isTyping && !state_.isCarrying);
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

void Screen::drawView() {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float spacing = 2 * ImGui::GetStyle().ItemSpacing.y;
    problemsHeight_ = std::clamp(problemsHeight_, 60.0F, std::max(60.0F, room.y - 100));
    viewport_.draw(state_, room.x, room.y - (state_.showsProblems ? problemsHeight_ + gripHeight + spacing : 0));
    if (!state_.showsProblems) {
        return;
    }
    problemsHeight_ -= dragGrip(gripHeight);
    ImGui::BeginChild("problems");
    drawProblems(state_);
    ImGui::EndChild();
}

void Screen::drawLists() {
    showsLibrary_ = (std::exchange(state_.wantsLibrary, false) || showsLibrary_) && !state_.wantsSearch;
    showsLibrary_ = toggleButton("Library", showsLibrary_) || showsLibrary_;
    tooltip(state_, "All that can be added to the map");
    ImGui::SameLine(0, 2);
    showsLibrary_ = !toggleButton("Outline", !showsLibrary_) && showsLibrary_;
    tooltip(state_, "All that is on the map");
    ImGui::SameLine(0, 6);
    ImGui::PushID(showsLibrary_ ? "library" : "outline");
    showsLibrary_ ? library_.draw(state_) : outline_.draw(state_);
    ImGui::PopID();
}

void Screen::drawSidePanel() {
    drawChoosers(state_);
    const float room = std::max(ImGui::GetContentRegionAvail().y, 1.0F);
    ImGui::BeginChild("lists", {0, std::max(room * (1 - inspectorShare_), 1.0F)});
    drawLists();
    ImGui::EndChild();
    inspectorShare_ = std::clamp(inspectorShare_ - dragGrip(gripHeight) / room, 0.1F, 0.9F);
    ImGui::BeginChild("keys");
    state_.keepUp();
    state_.tool == Tool::Tiles&& state_.hasMap() ? drawTilePanel(state_) : inspector_.draw(state_);
    ImGui::EndChild();
}

void Screen::drawColumns() {
    const float height = ImGui::GetContentRegionAvail().y - ImGui::GetTextLineHeightWithSpacing() - 4;
    const auto column = [&](const char* name, void (Screen::*fill)()) {
        ImGui::BeginChild(name, {0, std::max(height, 1.0F)}, false,
                          ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        state_.keepUp();
        (this->*fill)();
        ImGui::EndChild();
    };
    if (!state_.showsPanels) {
        column("view", &Screen::drawView);
    } else if (ImGui::BeginTable("columns", 2, ImGuiTableFlags_Resizable | ImGuiTableFlags_BordersInnerV)) {
        ImGui::TableSetupColumn("view", ImGuiTableColumnFlags_WidthStretch);
        ImGui::TableSetupColumn("side", ImGuiTableColumnFlags_WidthFixed, 21 * ImGui::GetFontSize());
        ImGui::TableNextColumn();
        column("view", &Screen::drawView);
        ImGui::TableNextColumn();
        column("side", &Screen::drawSidePanel);
        ImGui::EndTable();
    }
}

void Screen::draw() {
    state_.gui.beginFrame();
    state_.keepUp();
    state_.gesture += ImGui::IsMouseClicked(0) ? 1 : 0;
    takeShortcut();
    library_.makeThumbnail(state_);

    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {4, 3});
    ImGui::Begin("editor", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar(2);
    if (ImGui::BeginMenuBar()) {
        drawMenus(state_);
        drawToolbar(state_);
        ImGui::EndMenuBar();
    }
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
