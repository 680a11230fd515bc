#include "editor/ui/problems.h"

#include "editor/ui/commands.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/widgets.h"

#include <fmt/core.h>

namespace diorama::editor {
namespace {

/// The thing whose entry a line of the open map is in.
const Item* itemAt(const MapVersion& mapVersion, const SourceLocation& where) {
    const Item* found = nullptr;
    for (const Item& item : mapVersion.items) {
        const bool isNearer =
            item.line > 0 && item.line <= where.line && (found == nullptr || item.line >= found->line);
        found = isNearer ? &item : found;
    }
    return where.file == mapFile(mapVersion.mapId) ? found : nullptr;
}

void goTo(EditorState& state, const Finding& finding) {
    Workspace& workspace = state.workspace;
    if (workspace.game() && std::ranges::count(workspace.game()->mapIds, finding.map) > 0) {
        workspace.openMap(finding.map);
    } else if (finding.where.file.starts_with("prefabs/") && isPrefabId(finding.where.file)) {
        workspace.openMap(finding.where.file);
    }
    state.keepUp();
    if (const std::shared_ptr<const MapVersion> mapVersion = workspace.mapVersion()) {
        const Item* item = mapVersion->find({Thing::Kind::Entity, finding.subject});
        item = item != nullptr ? item : mapVersion->find({Thing::Kind::Inside, finding.subject});
        item = item != nullptr ? item : itemAt(*mapVersion, finding.where);
        if (item != nullptr && item->thing.kind != Thing::Kind::Map) {
            state.select(item->thing);
            state.showSelection();
        }
    }
    Bounds route;
    for (const Vec3 point : finding.route) {
        route = route.with(point);
    }
    state.camera.show(route);
}

void writeWeight(const Finding& finding) {
    if (finding.severity == Severity::Error) {
        write("error", tones::error);
    } else if (finding.code == "finishable") {
        write("✓ solved", tones::good);
    } else {
        finding.code == "assumed" ? write("assumed", tones::faint) : write("warning", tones::warning);
    }
}

/// Returns whether it was clicked.
bool drawRow(EditorState& state, const Finding& finding, bool isShown) {
    ImGui::TableNextColumn();
    ImGui::PushID(ImGui::TableGetRowIndex());
    const float top = ImGui::GetCursorPosY();
    writeWeight(finding);
    if (!finding.replay.empty()) {
        if (ImGui::SmallButton("▶ Watch")) {
            state.watch(finding);
        }
        tooltip(state, "Plays the way there in the game. F5 comes back.");
    }

    ImGui::TableNextColumn();
    const std::string line = finding.where.line > 0 ? fmt::format(":{}", finding.where.line) : "";
    const std::string text = finding.where.file.empty() ? finding.message
                                                        : fmt::format("{}  [{}, {}{}]", finding.message, finding.code,
                                                                      finding.where.file, line);
    const float height = ImGui::CalcTextSize(text.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y;
    const bool isClicked = ImGui::Selectable("##row", isShown, 0, {0, height});
    ImGui::SetCursorPosY(top);
    writeWrapped(text);
    ImGui::PopID();
    return isClicked;
}

void drawHeader(EditorState& state) {
    toolButton(state, commandNamed("Check this map"), "Check this map");
    ImGui::SameLine();
    toolButton(state, commandNamed("Check the game"), "Check the game");
    ImGui::SameLine();
    toolButton(state, commandNamed("Solve the game"), "Solve");
    ImGui::SameLine();
    if (state.checker.isRunning()) {
        ImGui::ProgressBar(static_cast<float>(state.checker.progress()), {8 * ImGui::GetFontSize(), 0});
        ImGui::SameLine();
        if (ImGui::Button("Stop")) {
            state.checker.cancel();
        }
        ImGui::SameLine();
        write(state.checker.task(), tones::faint);
    } else if (!state.report) {
        write("Not checked yet", tones::faint);
    } else if (state.checkedVersion != state.workspace.version()) {
        write("Changed since the check", tones::warning);
    } else {
        const bool isClean = state.report->findings.empty();
        write(isClean ? "✓ Nothing found" : "Click a finding to see it", isClean ? tones::good : tones::faint);
    }
}

void beginBanner(const char* name, Color color, ImVec2 corner, float width) {
    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize({width, 0});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(color));
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleColor();
}

} // namespace

void drawProblems(EditorState& state) {
    drawHeader(state);
    if (!ImGui::BeginTable("problems", 2, ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerH)) {
        return;
    }
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, 4.5F * ImGui::GetFontSize());
    const std::vector<Diagnostic> faults = state.workspace.faults().all();
    for (const Diagnostic& fault : faults) {
        if (const Finding finding{fault.severity, "load", fault.where, fault.message}; drawRow(state, finding, false)) {
            goTo(state, finding);
        }
    }
    for (std::size_t i = 0; state.report && i < state.report->findings.size(); ++i) {
        const Finding& finding = state.report->findings[i];
        const bool isListed = std::ranges::count(faults, finding.message, &Diagnostic::message) > 0;
        if (!isListed && drawRow(state, finding, state.shownFinding == i)) {
            state.shownFinding = i;
            goTo(state, finding);
        }
    }
    ImGui::EndTable();
}

void drawBanners(EditorState& state, Rect view) {
    constexpr float margin = 8;
    constexpr std::size_t mostErrors = 3;
    ImVec2 corner{static_cast<float>(view.x) + margin, static_cast<float>(view.y) + margin};
    const float width = static_cast<float>(view.width) - 2 * margin;

    if (state.isInPrefab()) {
        beginBanner("prefab", Color::hex(0x27486b), corner, width);
        toolButton(state, commandNamed("Close the prefab"), "← Back");
        ImGui::SameLine();
        write("This is " + state.workspace.mapId() + ". A change shows wherever it is placed.");
        corner.y += ImGui::GetWindowHeight() + margin;
        ImGui::End();
    }
    if (const Diagnostics& faults = state.workspace.faults(); faults.hasErrors()) {
        beginBanner("errors", Color::hex(0x7a1c26), corner, width);
        std::size_t count = 0;
        for (const Diagnostic& fault : faults.all()) {
            if (fault.severity == Severity::Error && ++count <= mostErrors) {
                writeWrapped(toString(fault));
            }
        }
        const std::string more = count > mostErrors ? fmt::format("And {} more: press P. ", count - mostErrors) : "";
        writeWrapped(more + (state.hasMap() ? "The last good version is shown." : "Mend the file, and it will open."),
                     tones::warning);
        corner.y += ImGui::GetWindowHeight() + margin;
        ImGui::End();
    }
    if (const std::set<std::string>& conflicts = state.workspace.project().conflicts(); !conflicts.empty()) {
        const std::string file = *conflicts.begin();
        beginBanner("conflict", Color::hex(0x6b4a12), corner, width);
        writeWrapped(file + " was changed elsewhere, and has unsaved changes here.");
        conflictButtons(state, file);
        ImGui::End();
    }
}

} // namespace diorama::editor
