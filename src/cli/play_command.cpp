#include "cli/play_command.h"

#include "base/safe_file.h"
#include "cli/pacer.h"
#include "cli/preferences.h"
#include "cli/soundtrack.h"
#include "game/session.h"
#include "game/state_json.h"
#include "ui/scene_view.h"
#include "world/camera/direction.h"

#include <chrono>
#include <fstream>
#include <iostream>

namespace diorama {
namespace {

/// A game in a window, from its title screen until it is closed.
class WindowedGame {
public:
    /// `record` is open if the game is to be recorded.
    WindowedGame(Launch launch, bool isReplay, std::ofstream& record, Window& window, Renderer& renderer,
                 Messages& messages)
        : launch_(std::move(launch)), isReplay_(isReplay), record_(record), window_(window), renderer_(renderer),
          messages_(messages), devices_(window),
          preferences_(*launch_.game, isReplay ? std::nullopt : launch_.start.saves, devices_, messages),
          soundtrack_(launch_.game, messages) {}

    /// Returns whether the game could be started.
    bool run() {
        const StartOptions& start = launch_.start;
        const bool showsTitle = !isReplay_ && !start.map && !start.spawn && !start.load;
        if (!begin(start, showsTitle)) {
            return false;
        }
        auto last = std::chrono::steady_clock::now();
        while (!isOver()) {
            devices_.pump();
            const auto now = std::chrono::steady_clock::now();
            pacer_.addFrame(std::chrono::duration<double>(now - std::exchange(last, now)).count());
            advance();
            draw();
        }
        if (recorder_) {
            recorder_->finish(playthrough_->hash());
        }
        if (keepsLog()) {
            std::cout << stateJson(*playthrough_, log_) << '\n';
        }
        return true;
    }

private:
    [[nodiscard]] bool keepsLog() const { return isReplay_ || recorder_.has_value(); }

    [[nodiscard]] bool isOver() const {
        return devices_.quitRequested() || (isReplay_ ? launch_.input.isOver() : playthrough_->session().wishes.quit);
    }

    bool begin(StartOptions start, bool showsTitle) {
        const Settings& settings = preferences_.settings();
        if (!settings.language.empty() && (!start.language || playthrough_)) {
            start.language = settings.language;
        }
        if (!start.textSpeed && settings.textSpeed != Settings::usualTextSpeed) {
            start.textSpeed = settings.textSpeed;
        }
        std::optional<Playthrough> started = startPlaythrough(launch_, start, messages_);
        if (!started) {
            return false;
        }
        const bool comesFromTitle = playthrough_.has_value();
        playthrough_ = std::move(started);
        Session& session = playthrough_->session();
        const int textSpeed = session.settings.textSpeed;
        session.settings = settings;
        session.settings.textSpeed = textSpeed;
        if (comesFromTitle && !start.load) {
            // A new game does not save over an old one.
            session.usualSlot = session.saves.freeSlot();
        }
        if (showsTitle) {
            playthrough_->showTitle();
        } else if (record_.is_open()) {
            startRecording(start);
        }
        // The press that chose this game must not act in it too.
        staleActions_ = comesFromTitle ? ActionSet{0xFFFF} : ActionSet{};
        view_ = {};
        observe();
        return true;
    }

    /// The saves go into the recording, since those on disk will have changed by the time that it is replayed.
    void startRecording(StartOptions start) {
        const SaveStore& saves = playthrough_->session().saves;
        std::vector<std::string> slots = saves.slots();
        slots.push_back(start.load.value_or(""));
        for (const std::string& slot : slots) {
            if (const auto save = saves.read(slot)) {
                start.slots[slot] = encodeSave(*save, false);
            }
        }
        recorder_.emplace(record_, start);
    }

    void advance() {
        while (!isOver()) {
            if (playthrough_->isWaitingForMap() || isWaitingForControl()) {
                pacer_.hold();
                return;
            }
            if (!pacer_.takeTick()) {
                return;
            }
            tick();
            leaveTitleIfAsked();
        }
    }

    void tick() {
        Input input = isReplay_ ? launch_.input.next() : devices_.sample();
        staleActions_.bits &= input.held.bits;
        input.held = input.held.without(staleActions_);
        if (recorder_) {
            recorder_->add(input);
        }
        playthrough_->step(input);
        if (keepsLog()) {
            log_.insert(log_.end(), playthrough_->log().begin(), playthrough_->log().end());
        }
        observe();
        preferences_.update(playthrough_->session().settings);
        devices_.allowDrag(!isReplay_ && !playthrough_->session().isAtTitle && takesOrbitInput(playthrough_->world()));
    }

    void observe() {
        for (const Diagnostic& diagnostic : playthrough_->takeDiagnostics()) {
            report(diagnostic);
        }
        view_.observe(*playthrough_);
        soundtrack_.observe(*playthrough_);
    }

    void report(const Diagnostic& diagnostic) {
        messages_.report(diagnostic);
        if (diagnostic.severity == Severity::Error) {
            view_.showError(diagnostic);
        }
    }

    void leaveTitleIfAsked() {
        Session& session = playthrough_->session();
        if (session.isAtTitle && (session.wishes.newGame || session.wishes.load)) {
            StartOptions start = launch_.start;
            start.load = std::exchange(session.wishes, {}).load;
            if (!begin(start, false)) {
                view_.showError(messages_.lastError());
            }
        }
    }

    /// The game stands still while the player chooses a key, so that a recording needs to know nothing of it.
    bool isWaitingForControl() {
        Session& session = playthrough_->session();
        if (!session.wishes.rebind || isReplay_) {
            session.wishes.rebind.reset();
            return false;
        }
        if (const std::optional<std::string> control = devices_.takeCaptured()) {
            session.settings = preferences_.rebound(*std::exchange(session.wishes.rebind, std::nullopt), *control);
            preferences_.update(session.settings);
            return false;
        }
        devices_.captureNext(true);
        return true;
    }

    void draw() {
        const auto [width, height] = window_.drawableSize();
        const auto labelOfAction = [this](Action action) { return devices_.label(action); };
        Frame frame = view_.frame(*playthrough_, pacer_.between(), width, height, renderer_.fonts(), labelOfAction);
        frame.blackout = playthrough_->isWaitingForMap() ? 1 : frame.blackout;
        renderer_.draw(frame, width, height);
        const Diagnostics faults = renderer_.takeFaults();
        for (const Diagnostic& fault : faults.all()) {
            report(fault);
        }
        window_.swap();
    }

    Launch launch_;
    bool isReplay_;
    std::ofstream& record_;
    Window& window_;
    Renderer& renderer_;
    Messages& messages_;
    Devices devices_;
    Preferences preferences_;
    Soundtrack soundtrack_;
    Pacer pacer_;
    SceneView view_;
    std::optional<Playthrough> playthrough_;
    std::optional<InputRecorder> recorder_;
    std::vector<LogEntry> log_;
    ActionSet staleActions_;
};

} // namespace

int playInWindow(const PlayOptions& options) {
    Messages messages;
    std::optional<Launch> launch = prepareLaunch(options.launch, messages);
    if (!launch) {
        return exitGameFault;
    }
    // A replay leaves the player's own saves alone.
    const bool isReplay = options.launch.input.has_value();
    if (!launch->start.saves && !isReplay) {
        if (const auto data = userDataFolder()) {
            launch->start.saves = *data / "diorama" / launch->game->id;
        } else {
            messages.report({Severity::Warning, {}, "saves will not be kept: " + data.error()});
        }
    }

    // SDL would open a window that nobody can see or close.
    if (!isReplay && !hasDisplay() && std::getenv("SDL_VIDEODRIVER") == nullptr) {
        messages.error("there is no display to play on; \"diorama run\" needs none");
        return exitGameFault;
    }
    auto window = Window::open({launch->game->title});
    if (!window) {
        messages.error(window.error());
        return exitGameFault;
    }
    std::ofstream record;
    if (options.record) {
        record.open(*options.record);
    }
    std::optional<Renderer> renderer = record ? makeRenderer(*launch->game, messages) : std::nullopt;
    if (renderer && !WindowedGame(std::move(*launch), isReplay, record, *window, *renderer, messages).run()) {
        return statusOfFailedStart(options.launch, messages);
    }
    if (!record) {
        messages.report({Severity::Error, {*options.record}, "cannot write the recording"});
    }
    return messages.exitStatus();
}

} // namespace diorama
