#include "dev/panels.h"

#include "base/text.h"

#include <SDL.h>
#include <fmt/core.h>
#include <imgui.h>

namespace diorama {
namespace {

constexpr float margin = 8;
constexpr ImGuiWindowFlags plain = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing;

/// In the order of their keys.
constexpr std::array<std::pair<const char*, bool Overlays::*>, 5> overlaySwitches{{{"Collision", &Overlays::collision},
                                                                                   {"Triggers", &Overlays::triggers},
                                                                                   {"Vision", &Overlays::vision},
                                                                                   {"Trails", &Overlays::trails},
                                                                                   {"Locks", &Overlays::locks}}};

void explain(const std::string& tip) {
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
        ImGui::SetTooltip("%s", tip.c_str());
    }
}

/// On the same line as the last, if there is room.
bool button(const char* label, const std::string& tip, bool isOn = false) {
    const float right = ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x + ImGui::CalcTextSize(label).x;
    if (right < ImGui::GetIO().DisplaySize.x - 60) {
        ImGui::SameLine(0, 4);
    }
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(isOn ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    const bool isPressed = ImGui::SmallButton(label);
    ImGui::PopStyleColor();
    explain(tip);
    return isPressed;
}

void beginAtTop(const char* name, float top, ImGuiWindowFlags flags = plain) {
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x / 2, top + margin}, ImGuiCond_Always, {0.5F, 0});
    ImGui::Begin(name, nullptr, flags);
}

/// Returns where it ends.
float endAtTop() {
    const float bottom = ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
    ImGui::End();
    return bottom;
}

void drawStatus(const World& world, std::int64_t tick) {
    ImGui::SetNextWindowPos({margin, ImGui::GetIO().DisplaySize.y / 2}, ImGuiCond_Always, {0, 0.5F});
    ImGui::SetNextWindowBgAlpha(0.8F);
    ImGui::Begin("Status", nullptr, plain | ImGuiWindowFlags_NoInputs);
    const Vec3 at = world.leader().position();
    const std::string inside = isInside(world.place) ? ", in " + world.map->idOf(world.place) : "";
    write(fmt::format("{}{}\n[{:.1f}, {:.1f}, {:.1f}]\ntick {}", world.map->id, inside, at.x, at.y, at.z, tick),
          tones::text);
    ImGui::Separator();
    for (std::size_t lock = 0; lock < namesOf(Lock{}).size(); ++lock) {
        const bool isHeld = world.locks.holds(static_cast<Lock>(lock));
        write(fmt::format("{} {}", isHeld ? "●" : "○", namesOf(Lock{})[lock]), isHeld ? tones::accent : tones::faint);
    }
    ImGui::End();
}

} // namespace

bool Panels::take(const SDL_Event& event) {
    if ((event.type == SDL_KEYUP && event.key.keysym.scancode == SDL_SCANCODE_F7) ||
        (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)) {
        transport_.holdRewind(false);
    }
    const bool isOurs =
        event.type == SDL_KEYDOWN &&
        takeKey(event.key.keysym.scancode, (event.key.keysym.mod & KMOD_CTRL) != 0, event.key.repeat != 0);
    return isOurs || gui_.take(event);
}

bool Panels::takeKey(int key, bool withControl, bool isRepeat) {
    if (key == SDL_SCANCODE_F8) {
        transport_.askForStep();
        return true;
    }
    if (isRepeat) {
        return false;
    }
    if (const int number = key - SDL_SCANCODE_1; withControl && number >= 0 && number < std::ssize(overlaySwitches)) {
        bool& isOn = overlays_.*overlaySwitches[number].second;
        isOn = !isOn;
    } else if (key == SDL_SCANCODE_F1) {
        showsBar_ = !showsBar_;
    } else if (key == SDL_SCANCODE_F2 || (key == SDL_SCANCODE_ESCAPE && console_.isOpen())) {
        console_.setOpen(!console_.isOpen());
        if (console_.isOpen()) {
            gui_.expectTyping();
        }
    } else if (key == SDL_SCANCODE_F3 || (key == SDL_SCANCODE_ESCAPE && showsPlaces_)) {
        showsPlaces_ = !showsPlaces_;
    } else if (key == SDL_SCANCODE_F5 && isInEditor_) {
        wantsToLeave_ = true;
    } else if (key == SDL_SCANCODE_F6) {
        transport_.setPaused(!transport_.isPaused());
    } else if (key == SDL_SCANCODE_F7) {
        transport_.holdRewind(true);
    } else {
        return false;
    }
    return true;
}

void Panels::show(const Note& note) {
    constexpr std::size_t mostToasts = 3;
    console_.add(note);
    if (note.kind == Note::Kind::News || note.kind == Note::Kind::Error) {
        lines_.clear();
        spawns_.clear();
    }
    if (note.kind == Note::Kind::News || note.kind == Note::Kind::Warning) {
        std::erase_if(toasts_, [&](const Toast& toast) { return toast.note.text == note.text; });
        toasts_.push_back({note, note.kind == Note::Kind::News ? 2.0F : 6.0F});
    }
    if (toasts_.size() > mostToasts) {
        toasts_.pop_front();
    }
}

void Panels::draw(LiveGame& live, const World* shown) {
    top_ = 0;
    if (shown != nullptr && overlays_.locks) {
        drawStatus(*shown, transport_.lookingAt().value_or(live.playthrough().tick()));
    }
    // A game that stands still must always say why.
    if (live.isRunning() ? showsBar_ || transport_.isPaused() : isInEditor_) {
        drawBar(live);
    }
    if (showsPlaces_ && live.isRunning()) {
        drawPlaces(live);
    } else {
        chosenMap_.clear();
    }
    drawFaults(live);
    drawToasts();
    if (const std::optional<std::string> line = console_.draw(gui_); line && live.isRunning()) {
        live.run(*line);
    }
}

void Panels::drawBar(LiveGame& live) {
    ImGui::SetNextWindowBgAlpha(0.8F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {8, 6});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {0, 0});
    beginAtTop("Bar", top_ - margin / 2);
    write("F1 hides", tones::faint);
    if (isInEditor_ && button("F5 Editor", "Stops playing")) {
        wantsToLeave_ = true;
    }
    if (live.isRunning()) {
        if (button("F2 Console", "Runs Lua in the game", console_.isOpen())) {
            console_.setOpen(!console_.isOpen());
        }
        if (button("F3 Go to", "Jumps to any map and spawn", showsPlaces_)) {
            showsPlaces_ = !showsPlaces_;
        }
        if (button("F6 Pause", "F7 rewinds, and F8 steps", transport_.isPaused())) {
            transport_.setPaused(!transport_.isPaused());
        }
        int number = 0;
        for (const auto& [name, member] : overlaySwitches) {
            overlays_.*member = overlays_.*member != button(name, fmt::format("Ctrl+{}", ++number), overlays_.*member);
        }
        if (transport_.isPaused()) {
            drawTimeControls(live);
        }
    }
    top_ = endAtTop();
    ImGui::PopStyleVar(2);
}

void Panels::drawTimeControls(LiveGame& live) {
    const std::int64_t earliest = live.earliestTick();
    const std::int64_t present = live.playthrough().tick();
    std::int64_t tick = transport_.lookingAt().value_or(present);
    write("Paused", tones::accent);
    if (button("F7 ◀ Back", "One tick; hold F7 to rewind")) {
        transport_.lookAt(std::max(tick - 1, earliest));
    }
    if (button("F8 Step ▶", "One tick, with the keys that are held")) {
        transport_.askForStep();
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x, 100.0F));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {4, 0});
    ImGui::SliderScalar("##tick", ImGuiDataType_S64, &tick, &earliest, &present, "tick %lld", ImGuiSliderFlags_NoInput);
    ImGui::PopStyleVar();
    if (ImGui::IsItemActive()) {
        transport_.lookAt(tick);
    }
}

void Panels::drawPlaces(LiveGame& live) {
    const std::vector<std::string> maps = live.game()->mapIds;
    if (std::ranges::count(maps, chosenMap_) == 0) {
        chosenMap_ = live.playthrough().world().map->id;
    }
    if (!spawns_.contains(chosenMap_)) {
        spawns_[chosenMap_] = live.spawnsOf(chosenMap_);
    }
    const std::vector<std::string> spawns = spawns_[chosenMap_];
    const ImVec2 column{200, std::min(260.0F, ImGui::GetIO().DisplaySize.y / 2)};
    std::optional<Destination> destination;
    beginAtTop("Places", top_);
    ImGui::BeginChild("maps", column);
    write("Map", tones::faint);
    for (const std::string& id : maps) {
        if (ImGui::Selectable(id.c_str(), id == chosenMap_)) {
            chosenMap_ = id;
        }
    }
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("spawns", column);
    write("Spawn", tones::faint);
    for (const std::string& id : spawns) {
        if (ImGui::Selectable(id.c_str())) {
            destination = {chosenMap_, id};
        }
    }
    if (spawns.empty() && ImGui::Selectable("It does not load: why?")) {
        destination = {chosenMap_};
    }
    ImGui::EndChild();
    const bool restarts = ImGui::Button("Start again");
    explain("From where this play began, without its progress");
    top_ = endAtTop();

    if (destination) {
        live.jump(*destination);
    } else if (restarts) {
        live.restart();
    }
    showsPlaces_ = !destination && !restarts;
}

const std::string& Panels::lineAt(const SourceLocation& where) {
    const auto [line, isNew] = lines_.try_emplace({where.file, where.line});
    if (isNew && where.line > 0) {
        const std::string text = folder_.readText(where.file).value_or("");
        if (const std::vector<std::string_view> lines = split(text, '\n'); where.line <= std::ssize(lines)) {
            line->second = trimmed(lines[where.line - 1]).substr(0, 200);
        }
    }
    return line->second;
}

void Panels::drawFaults(LiveGame& live) {
    constexpr std::size_t mostShown = 4;
    const std::vector<Diagnostic> faults = live.faults();
    if (faults.empty()) {
        return;
    }
    const float width = std::min(ImGui::GetIO().DisplaySize.x - 2 * margin, 960.0F);
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, FLT_MAX});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed({0.24F, 0.07F, 0.09F, 0.95F}));
    ImGui::PushStyleColor(ImGuiCol_Border, packed(tones::error));
    beginAtTop("Faults", top_);
    ImGui::PushTextWrapPos(width - margin);
    if (!live.isRunning()) {
        write("The game will start as soon as this is mended.", tones::text);
    } else if (!live.heldBack().empty()) {
        write("The last good version keeps running until this is mended.", tones::text);
    } else {
        write("This went wrong in play.", tones::text);
        if (button("Dismiss", "The console still has it")) {
            live.dismissFaultsOfPlay();
        }
    }
    ImGui::PushFont(gui_.codeFont());
    for (const Diagnostic& fault : std::span(faults).first(std::min(faults.size(), mostShown))) {
        write(toString(fault), Color::hex(0xffc4bd));
        if (const std::string& line = lineAt(fault.where); !line.empty()) {
            write(fmt::format("{:5} | {}", fault.where.line, line), tones::faint);
        }
    }
    ImGui::PopFont();
    if (faults.size() > mostShown) {
        write(fmt::format("and {} more: F2 shows them all", faults.size() - mostShown), tones::text);
    }
    ImGui::PopTextWrapPos();
    top_ = endAtTop();
    ImGui::PopStyleColor(2);
}

void Panels::drawToasts() {
    if (toasts_.empty()) {
        return;
    }
    beginAtTop("Toasts", top_, plain | ImGuiWindowFlags_NoInputs);
    ImGui::PushTextWrapPos(ImGui::GetIO().DisplaySize.x * 0.75F);
    for (Toast& toast : toasts_) {
        write(toast.note.text, colorOf(toast.note.kind));
        toast.secondsLeft -= std::min(ImGui::GetIO().DeltaTime, 0.25F);
    }
    ImGui::PopTextWrapPos();
    top_ = endAtTop();
    std::erase_if(toasts_, [](const Toast& toast) { return toast.secondsLeft <= 0; });
}

} // namespace diorama
