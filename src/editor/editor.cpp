#include "editor/editor.h"

#include "base/safe_file.h"
#include "base/text.h"
#include "dev/folder_watcher.h"
#include "editor/ui/screen.h"

#include <SDL_mouse.h>
#include <SDL_video.h>
#include <fmt/core.h>

namespace diorama::editor {
namespace {

using Clock = std::chrono::steady_clock;

/// How long the disk may go unwatched.
constexpr double idleSeconds = 0.05;
/// ImGui takes a few frames to settle after any input.
constexpr int framesToSettle = 3;
constexpr std::chrono::milliseconds tooltipDelay{400};
constexpr std::chrono::milliseconds progressInterval{500};
constexpr std::chrono::seconds recoveryIntervalInDrag{1};

/// Draws only when something has happened, so that an idle editor leaves the machine alone.
class Loop {
public:
    Loop(EditorState& state, FolderWatcher& watcher, Window& window, Renderer& renderer)
        : state_(state), watcher_(watcher), window_(window), renderer_(renderer), screen_(state, window, renderer) {}

    void run() {
        while (!state_.isOver) {
            if (state_.gui.pump(framesOwed_ > 0 ? 0 : idleSeconds)) {
                state_.askToClose();
            }
            if (hasNews()) {
                framesOwed_ = framesToSettle;
            }
            if (framesOwed_ > 0 || isFrameDue()) {
                draw();
            }
            keepRecovery();
            if (state_.playing) {
                play();
            }
        }
    }

private:
    bool hasNews() {
        const bool hasEvents = state_.gui.hasEvents();
        if (hasEvents) {
            lastEvent_ = Clock::now();
            state_.isPointerResting = false;
        }
        // A drag goes on from the text as it was, and would undo what came from the disk.
        const bool hasFiles = !screen_.isDragging() && state_.notice(watcher_.takeChanges());
        return state_.takeReport() || hasFiles || hasEvents || screen_.isAnimating();
    }

    /// A crash gives no warning, so each change goes to the disk at once, and not when a signal comes.
    void keepRecovery() {
        const bool isDragging = SDL_GetMouseState(nullptr, nullptr) != 0 && !state_.playing;
        if (!isDragging || Clock::now() - lastRecovery_ > recoveryIntervalInDrag) {
            lastRecovery_ = Clock::now();
            framesOwed_ = state_.keepRecovery() ? framesOwed_ : framesToSettle;
        }
    }

    bool isFrameDue() {
        if (!state_.isPointerResting && Clock::now() - lastEvent_ > tooltipDelay) {
            state_.isPointerResting = true;
            framesOwed_ = 2;
        }
        return framesOwed_ > 0 || (state_.checker.isRunning() && Clock::now() - lastFrame_ > progressInterval);
    }

    void draw() {
        screen_.draw();
        window_.swap();
        lastFrame_ = Clock::now();
        framesOwed_ = std::max(framesOwed_ - 1, 0);
        showTitle();
    }

    void showTitle() {
        Workspace& workspace = state_.workspace;
        const std::string title = fmt::format(
            "{}{} - {} - Diorama", workspace.project().unsavedFiles().empty() ? "" : "* ", workspace.mapId(),
            workspace.game() ? workspace.game()->title : workspace.project().root().filename().string());
        if (std::exchange(title_, title) != title) {
            window_.setTitle(title);
        }
    }

    void play() {
        const DevPlayOptions options = *std::exchange(state_.playing, std::nullopt);
        window_.setTitle(title_ = "Playing - Diorama");
        Messages messages;
        if (playInDevMode(options, window_, renderer_, state_.gui, messages) == DevPlayEnd::WindowClosed) {
            state_.askToClose();
        }
        if (messages.exitStatus() != exitDone) {
            state_.complain(toString(messages.lastError()));
        }
        framesOwed_ = framesToSettle;
    }

    EditorState& state_;
    FolderWatcher& watcher_;
    Window& window_;
    Renderer& renderer_;
    Screen screen_;
    std::string title_;
    int framesOwed_ = framesToSettle;
    Clock::time_point lastEvent_;
    Clock::time_point lastFrame_;
    Clock::time_point lastRecovery_;
};

} // namespace

int runEditor(const EditorOptions& options) {
    Messages messages;
    if (const auto found = GameFolder(options.game).find("game.toml"); !found) {
        messages.report({Severity::Error, {options.game}, "this is not a game's folder: " + found.error()});
        return exitGameFault;
    }
    // Before anything is read, so that no save can fall between the two.
    FolderWatcher watcher(options.game);
    Workspace workspace(options.game);
    if (const auto game = workspace.game(); game && options.map) {
        if (std::ranges::count(game->mapIds, *options.map) == 0) {
            messages.error("unknown map " + inQuotes(*options.map) + suggestion(*options.map, game->mapIds));
            return exitBadCommandLine;
        }
        workspace.openMap(*options.map);
    }

    auto window = Window::open({"Diorama"});
    // With no display, SDL opens a window that nobody can see or close.
    if (!hasDisplay()) {
        messages.error("there is no display to edit on");
        return exitGameFault;
    }
    auto renderer = window ? Renderer::create() : std::unexpected(window.error());
    if (!renderer) {
        messages.error(renderer.error());
        return exitGameFault;
    }
    SDL_MaximizeWindow(SDL_GL_GetCurrentWindow());
    Gui gui(*window);
    EditorState state(workspace, gui);
    if (const auto data = userDataFolder()) {
        state.recovery.emplace(*data / "diorama" / ".recovery", options.game);
        state.offerRecovery();
    } else {
        messages.report({Severity::Warning, {}, "unsaved work will not outlast a crash: " + data.error()});
    }
    Loop(state, watcher, *window, *renderer).run();
    if (state.recovery) {
        state.recovery->drop();
    }
    return exitDone;
}

} // namespace diorama::editor
