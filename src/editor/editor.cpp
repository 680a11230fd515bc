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
    Loop(Desk& desk, FolderWatcher& watcher, Window& window, Renderer& renderer)
        : desk_(desk), watcher_(watcher), window_(window), renderer_(renderer), screen_(desk, window, renderer) {}

    void run() {
        while (!desk_.isOver) {
            if (desk_.gui.pump(framesOwed_ > 0 ? 0 : idleSeconds)) {
                desk_.askToClose();
            }
            if (hasNews()) {
                framesOwed_ = framesToSettle;
            }
            if (framesOwed_ > 0 || isFrameDue()) {
                draw();
            }
            keepRecovery();
            if (desk_.playing) {
                play();
            }
        }
    }

private:
    bool hasNews() {
        const bool hasEvents = desk_.gui.hasEvents();
        if (hasEvents) {
            lastEvent_ = Clock::now();
            desk_.isPointerResting = false;
        }
        // A drag goes on from the text as it was, and would undo what came from the disk.
        const bool hasFiles = !screen_.isDragging() && desk_.notice(watcher_.takeChanges());
        return desk_.takeReport() || hasFiles || hasEvents || screen_.isAnimating();
    }

    /// A crash gives no warning, so each change goes to the disk at once, and not when a signal comes.
    void keepRecovery() {
        const bool isDragging = SDL_GetMouseState(nullptr, nullptr) != 0 && !desk_.playing;
        if (!isDragging || Clock::now() - lastRecovery_ > recoveryIntervalInDrag) {
            lastRecovery_ = Clock::now();
            framesOwed_ = desk_.keepRecovery() ? framesOwed_ : framesToSettle;
        }
    }

    bool isFrameDue() {
        if (!desk_.isPointerResting && Clock::now() - lastEvent_ > tooltipDelay) {
            desk_.isPointerResting = true;
            framesOwed_ = 2;
        }
        return framesOwed_ > 0 || (desk_.checker.isRunning() && Clock::now() - lastFrame_ > progressInterval);
    }

    void draw() {
        screen_.draw();
        window_.swap();
        lastFrame_ = Clock::now();
        framesOwed_ = std::max(framesOwed_ - 1, 0);
        showTitle();
    }

    void showTitle() {
        Workspace& workspace = desk_.workspace;
        const std::string title = fmt::format(
            "{}{} - {} - Diorama", workspace.project().unsavedFiles().empty() ? "" : "* ", workspace.mapId(),
            workspace.game() ? workspace.game()->title : workspace.project().root().filename().string());
        if (std::exchange(title_, title) != title) {
            window_.setTitle(title);
        }
    }

    void play() {
        const DevPlayOptions options = *std::exchange(desk_.playing, std::nullopt);
        window_.setTitle(title_ = "Playing - Diorama");
        Messages messages;
        if (playInDevMode(options, window_, renderer_, desk_.gui, messages) == DevPlayEnd::WindowClosed) {
            desk_.askToClose();
        }
        if (messages.exitStatus() != exitDone) {
            desk_.complain(toString(messages.lastError()));
        }
        framesOwed_ = framesToSettle;
    }

    Desk& desk_;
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
    Desk desk(workspace, gui);
    if (const auto data = userDataFolder()) {
        desk.recovery.emplace(*data / "diorama" / ".recovery", options.game);
        desk.offerRecovery();
    } else {
        messages.report({Severity::Warning, {}, "unsaved work will not outlast a crash: " + data.error()});
    }
    Loop(desk, watcher, *window, *renderer).run();
    if (desk.recovery) {
        desk.recovery->drop();
    }
    return exitDone;
}

} // namespace diorama::editor
