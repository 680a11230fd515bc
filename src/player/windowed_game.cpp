#include "player/windowed_game.h"

#include "base/languages.h"
#include "game/playthrough.h"
#include "game/state_json.h"
#include "platform/desktop_languages.h"
#include "player/frontend.h"
#include "player/save_cover.h"

namespace diorama {
namespace {

/// Nothing where that is the game's first language anyway. A translation that is broken must not keep a player out.
std::optional<std::string> languageOfDesktop(const GameDefinition& game) {
    const std::optional<std::string> language = closestLanguage(desktopLanguages(), game.languages);
    Diagnostics ignored;
    return language && language != game.languages.front() && Texts::load(game, *language, ignored) ? language
                                                                                                   : std::nullopt;
}

class GameInWindow final : public WindowedGame {
public:
    GameInWindow(Launch launch, bool isReplay, std::ostream* record, Window& window, Renderer& renderer,
                 std::shared_ptr<Jobs> jobs, Messages& messages)
        : launch_(std::move(launch)), isReplay_(isReplay), record_(record), window_(window), renderer_(renderer),
          messages_(messages), devices_(window),
          frontend_(launch_.game, {isReplay ? std::nullopt : launch_.start.saves}, devices_, std::move(jobs),
                    messages) {}

    bool open() {
        launch_.host.coverOfSave = [this] { return coverFor(lastFrame_, window_.drawableSize(), renderer_); };
        StartOptions start = launch_.start;
        start.title |= !isReplay_ && !start.map && !start.spawn && !start.load && !start.encounter;
        return begin(start);
    }

    bool frame(double seconds) override {
        devices_.pump();
        frontend_.beginFrame(seconds, renderer_.isLoading());
        while (!isOver() && frontend_.takeTick(*playthrough_)) {
            tick();
            recordIfTitleIsLeft();
        }
        frontend_.keepWindow(window_, *playthrough_);
        draw();
        return !isOver();
    }

    [[nodiscard]] std::string state() const override { return stateJson(*playthrough_, log_); }
    [[nodiscard]] bool isChoosing() const override { return offersChoice(playthrough_->state()); }

    void refreshTitle() override {
        if (playthrough_->state().isAtTitle && !open()) {
            frontend_.view().showError(messages_.lastError());
        }
    }

    std::optional<std::string> finish() override {
        if (recorder_) {
            recorder_->finish(playthrough_->hash());
        }
        return keepsLog() ? std::optional(state()) : std::nullopt;
    }

private:
    [[nodiscard]] bool keepsLog() const { return isReplay_ || recorder_.has_value(); }

    [[nodiscard]] bool isOver() const {
        return devices_.quitRequested() ||
               (isReplay_ ? launch_.input.isOver() : playthrough_->state().hostRequests.quit);
    }

    bool begin(StartOptions start) {
        const bool comesFromTitle = playthrough_.has_value();
        if (comesFromTitle && !frontend_.settings().language.empty()) {
            start.language.reset();
        }
        start = frontend_.withSettings(isReplay_ ? std::move(start) : sparingOldSaves(std::move(start)));
        if (!start.language && !isReplay_) {
            start.language = languageOfDesktop(*launch_.game);
        }
        std::optional<Playthrough> started = startPlaythrough(launch_, start, messages_);
        if (!started) {
            return false;
        }
        playthrough_ = std::move(started);
        frontend_.begin(*playthrough_);
        if (comesFromTitle && !start.title) {
            frontend_.view().announceArrival();
        }
        if (record_ != nullptr && (!start.title || launch_.start.title)) {
            recorder_.emplace(*record_, withSavesInside(start), playthrough_->world().game->actions);
        }
        // The press that chose this game must not act in it too.
        staleActions_ = comesFromTitle ? ActionSet{0xFFFF} : ActionSet{};
        observe();
        return true;
    }

    void tick() {
        Input input = isReplay_ ? launch_.input.next() : frontend_.sample(*playthrough_);
        staleActions_.bits &= input.held.bits;
        input.held = input.held.without(staleActions_);
        if (recorder_) {
            recorder_->add(input);
        }
        playthrough_->step(input);
        log_.insert(log_.end(), playthrough_->log().begin(), playthrough_->log().end());
        if (constexpr std::ptrdiff_t leastKept = 10'000; !keepsLog() && std::ssize(log_) > 2 * leastKept) {
            log_.erase(log_.begin(), log_.end() - leastKept);
        }
        observe();
    }

    void observe() {
        for (const Diagnostic& diagnostic : playthrough_->takeDiagnostics()) {
            report(diagnostic);
        }
        frontend_.observe(*playthrough_);
        if (isReplay_) {
            playthrough_->state().hostRequests.rebind.reset();
            devices_.allowDrag(false);
        }
    }

    void report(const Diagnostic& diagnostic) {
        messages_.report(diagnostic);
        if (diagnostic.severity == Severity::Error) {
            frontend_.view().showError(diagnostic);
        }
    }

    /// A recording leaves out the title that it was not asked to begin at, so the chosen game begins once more for it.
    void recordIfTitleIsLeft() {
        if (record_ != nullptr && !recorder_ && !playthrough_->state().isAtTitle) {
            StartOptions start = launch_.start;
            start.load = playthrough_->options().load;
            if (!begin(start)) {
                frontend_.view().showError(messages_.lastError());
                record_ = nullptr;
            }
        }
    }

    void draw() {
        const PixelSize size = window_.drawableSize();
        lastFrame_ = frontend_.frame(*playthrough_, size, renderer_.fonts());
        renderer_.draw(lastFrame_, size.width, size.height);
        const Diagnostics faults = renderer_.takeFaults();
        for (const Diagnostic& fault : faults.all()) {
            report(fault);
        }
    }

    Launch launch_;
    bool isReplay_;
    std::ostream* record_;
    Window& window_;
    Renderer& renderer_;
    Messages& messages_;
    Devices devices_;
    Frontend frontend_;
    std::optional<Playthrough> playthrough_;
    std::optional<InputRecorder> recorder_;
    std::vector<LogEntry> log_;
    ActionSet staleActions_;
    /// A save takes its picture from this.
    Frame lastFrame_;
};

} // namespace

std::unique_ptr<WindowedGame> startWindowedGame(Launch launch, bool isReplay, std::ostream* record, Window& window,
                                                Renderer& renderer, std::shared_ptr<Jobs> jobs, Messages& messages) {
    auto game = std::make_unique<GameInWindow>(std::move(launch), isReplay, record, window, renderer, std::move(jobs),
                                               messages);
    return game->open() ? std::move(game) : nullptr;
}

} // namespace diorama
