#include "dev/dev_play.h"

#include "dev/filmstrip.h"
#include "dev/panels.h"
#include "game/playthrough.h"
#include "game/state_json.h"
#include "platform/frame_loop.h"
#include "player/frontend.h"
#include "player/game_fonts.h"
#include "player/launch.h"

#include <iostream>

namespace diorama {
namespace {

class DevPlay {
public:
    DevPlay(const DevPlayOptions& options, Window& window, Renderer& renderer, Gui& gui)
        : options_(options), window_(window), renderer_(renderer), gui_(gui), devices_(window), watcher_(options.game),
          panels_(gui, transport_, GameFolder(options.game), options.isInEditor),
          live_({options.game, options.unsaved, options.start, options.standpoint, options.record,
                 std::bind_front(&DevPlay::openFrontend, this)}) {}

    DevPlayEnd run(Messages& messages) {
        adopt({});
        runFrames(window_, [this](double seconds) {
            devices_.pump(std::bind_front(&Panels::take, &panels_));
            if (const FileNames changed = watcher_.takeChanges(); !changed.empty()) {
                adopt(live_.reload(changed));
            }
            if (live_.isRunning()) {
                advance(seconds);
            }
            draw();
            return !isOver();
        });
        passOnNotes();
        finish(messages);
        return devices_.quitRequested() ? DevPlayEnd::WindowClosed : DevPlayEnd::Left;
    }

private:
    [[nodiscard]] bool isReplay() const { return options_.input.has_value(); }
    [[nodiscard]] bool printsState() const { return !options_.isInEditor && (isReplay() || options_.record); }

    [[nodiscard]] bool isOver() {
        const bool isReplayOver = isReplay() && !options_.isInEditor && (!live_.isRunning() || replay_.isOver());
        return devices_.quitRequested() || panels_.wantsToLeave() || isReplayOver ||
               (live_.isRunning() && live_.playthrough().state().hostRequests.quit);
    }

    /// The player's own saves and settings are there to be used, but are never written.
    StartOptions openFrontend(const std::shared_ptr<const GameDefinition>& game, StartOptions start) {
        const bool isPlayersOwn = !start.saves && !isReplay();
        if (const auto folder = isPlayersOwn ? usualSavesFolder(*game, options_.game) : std::unexpected("")) {
            start.saves = *folder;
        }
        frontend_.emplace(game, Preferences::Storage{isReplay() ? std::nullopt : start.saves, isPlayersOwn}, devices_,
                          makeThreadedJobs(), frontendMessages_);
        return frontend_->withSettings(isReplay() ? std::move(start) : sparingOldSaves(std::move(start)));
    }

    /// Follows the live game to another play-through, if it has gone to one. `changed` are the files that it took in.
    void adopt(const FileNames& changed) {
        if (std::exchange(cuts_, live_.cuts()) == live_.cuts()) {
            return;
        }
        Playthrough& playthrough = live_.playthrough();
        frontend_->changeGame(playthrough.world().game, changed);
        frontend_->begin(playthrough);
        devices_.captureNext(false);
        adoptFonts(changed);
        if (!options_.isInEditor) {
            window_.setTitle(live_.game()->title + " (dev)");
        }
        std::erase_if(log_, [&](const LogEntry& entry) { return entry.tick > playthrough.tick(); });
        replay_ = InputPlayer(options_.input.value_or(std::vector<InputSpan>()));
        for (std::int64_t tick = 0; tick < playthrough.tick() && !replay_.isOver(); ++tick) {
            std::ignore = replay_.next();
        }
        observe();
    }

    void adoptFonts(const FileNames& changed) {
        std::vector<std::string> files = fontFilesOf(*live_.game());
        const bool isEdited = std::ranges::any_of(files, [&](const auto& name) { return changed.contains(name); });
        if (const auto former = std::exchange(fontFiles_, files); former != files || isEdited) {
            Diagnostics faults;
            // The last good fonts stay, if there are any.
            if (Fonts fonts = loadFonts(*live_.game(), faults); !former || !faults.hasErrors()) {
                renderer_.setFonts(std::move(fonts));
            }
            frontendMessages_.report(faults);
        }
    }

    void advance(double seconds) {
        if (const auto tick = transport_.update(seconds, live_.earliestTick(), live_.playthrough().tick())) {
            live_.rewind(*tick);
        }
        adopt({});
        if (std::exchange(wasPaused_, transport_.isPaused()) && !wasPaused_) {
            // Presses are kept for a step, but must not all play out on resuming.
            for (int tick = 0; tick < 10; ++tick) {
                std::ignore = devices_.sample();
            }
        }
        frontend_->beginFrame(seconds, transport_.isPaused() || renderer_.isLoading());
        while (!isOver() &&
               (transport_.isPaused() ? transport_.takeStep() : frontend_->takeTick(live_.playthrough()))) {
            tick();
        }
    }

    void tick() {
        const Input played = frontend_->sample(live_.playthrough());
        const bool isWatching = !replay_.isOver();
        live_.step(isWatching ? replay_.next() : played);
        Playthrough& playthrough = live_.playthrough();
        if (printsState()) {
            log_.insert(log_.end(), playthrough.log().begin(), playthrough.log().end());
        }
        observe();
        if (isWatching) {
            playthrough.state().hostRequests = {};
            devices_.allowDrag(false);
        }
        if (isWatching && replay_.isOver()) {
            transport_.setPaused(true);
            panels_.show({Note::Kind::News, "The input file ends here: F6 plays on"});
        }
    }

    void observe() {
        const Playthrough& playthrough = live_.playthrough();
        frontend_->observe(playthrough);
        filmstrip_.add(playthrough.tick(), playthrough.world(), live_.earliestTick());
    }

    void passOnNotes() {
        for (const Diagnostic& fault : std::exchange(frontendFaults_, {})) {
            live_.report(fault);
        }
        for (const Note& note : live_.takeNotes()) {
            panels_.show(note);
            if (note.kind != Note::Kind::Command && note.kind != Note::Kind::Answer &&
                note.kind != Note::Kind::FailedCommand) {
                printLine(note.text);
            }
        }
    }

    /// Of the present, or of the past that the author is looking through.
    std::pair<Frame, const World*> picture(PixelSize size) {
        if (!live_.isRunning()) {
            return {Frame{.blackout = 1}, nullptr};
        }
        const Playthrough& playthrough = live_.playthrough();
        if (const auto tick = transport_.lookingAt(); tick && *tick < playthrough.tick()) {
            const World& still = filmstrip_.at(*tick);
            pastPresenter_.showAllVision(panels_.overlays().vision);
            pastPresenter_.observe(still);
            Frame frame = pastPresenter_.frame(still, 1);
            // The renderer has the present's prepared already.
            frame.backdrop = still.map == shownMap_ ? shownBackdrop_ : frame.backdrop;
            return {std::move(frame), &still};
        }
        frontend_->view().showAllVision(panels_.overlays().vision);
        Frame frame = frontend_->frame(playthrough, size, renderer_.fonts());
        shownMap_ = playthrough.world().map;
        shownBackdrop_ = frame.backdrop;
        return {std::move(frame), &playthrough.world()};
    }

    void draw() {
        const PixelSize size = window_.drawableSize();
        auto [frame, world] = picture(size);
        if (panels_.overlays().collision) {
            // Thin lines are lost in a bright scene.
            const Rect screen{0, 0, overlayWidth(size.width, size.height), overlayHeight};
            const Overlay above = std::exchange(frame.overlay, {OverlayBox{screen, {0, 0, 0, 0.45F}}});
            std::ranges::copy(above, std::back_inserter(frame.overlay));
        }
        renderer_.draw(frame, size.width, size.height);
        frontendMessages_.report(renderer_.takeFaults());
        passOnNotes();

        gui_.beginFrame();
        if (world != nullptr) {
            Sketch sketch(frame.view);
            drawOverlays(sketch, *world, panels_.overlays());
        }
        panels_.draw(live_, world);
        gui_.endFrame();
    }

    void finish(Messages& messages) {
        Diagnostics diagnostics;
        live_.finish(diagnostics);
        messages.report(diagnostics);
        if (printsState() && live_.isRunning()) {
            std::cout << stateJson(live_.playthrough(), log_) << '\n';
        }
        if (!options_.isInEditor && !live_.faults().empty()) {
            messages.error("the game still has the faults above");
        }
    }

    const DevPlayOptions& options_;
    Window& window_;
    Renderer& renderer_;
    Gui& gui_;
    Devices devices_;
    FolderWatcher watcher_;
    Transport transport_;
    Panels panels_;
    /// What the frontend says while the live game is still being made waits here.
    std::vector<Diagnostic> frontendFaults_;
    Messages frontendMessages_{[this](const Diagnostic& fault) { frontendFaults_.push_back(fault); }};
    std::optional<Frontend> frontend_;
    LiveGame live_;

    int cuts_ = 0;
    bool wasPaused_ = false;
    InputPlayer replay_{{}};
    std::vector<LogEntry> log_;
    std::optional<std::vector<std::string>> fontFiles_;
    Filmstrip filmstrip_;
    Presenter pastPresenter_;
    std::shared_ptr<const MapDefinition> shownMap_;
    std::shared_ptr<const Backdrop> shownBackdrop_;
};

} // namespace

DevPlayEnd playInDevMode(const DevPlayOptions& options, Window& window, Renderer& renderer, Gui& gui,
                         Messages& messages) {
    return DevPlay(options, window, renderer, gui).run(messages);
}

} // namespace diorama
