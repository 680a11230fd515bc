#pragma once

#include "dev/console_panel.h"
#include "dev/overlays.h"
#include "dev/transport.h"

namespace diorama {

/// The author's tools over a game in a window, and their keys.
class Panels {
public:
    /// `folder` is the game's own, from which the lines at fault are quoted.
    Panels(Gui& gui, Transport& transport, GameFolder folder, bool isInEditor)
        : gui_(gui), transport_(transport), folder_(std::move(folder)), isInEditor_(isInEditor) {}

    /// Returns whether the game must not see it.
    bool take(const SDL_Event& event);
    void show(const Note& note);
    /// `shown` is the world in the picture; null while the game is not running.
    void draw(LiveGame& live, const World* shown);

    [[nodiscard]] const Overlays& overlays() const { return overlays_; }
    [[nodiscard]] bool wantsToLeave() const { return wantsToLeave_; }

private:
    struct Toast {
        Note note;
        float secondsLeft = 0;
    };

    bool takeKey(int key, bool withControl, bool isRepeat);
    void drawBar(LiveGame& live);
    void drawTimeControls(LiveGame& live);
    void drawPlaces(LiveGame& live);
    void drawFaults(LiveGame& live);
    void drawToasts();
    [[nodiscard]] const std::string& lineAt(const SourceLocation& where);

    Gui& gui_;
    Transport& transport_;
    GameFolder folder_;
    bool isInEditor_;
    ConsolePanel console_;
    Overlays overlays_;
    bool showsBar_ = true;
    bool showsPlaces_ = false;
    bool wantsToLeave_ = false;
    /// Where the next of the panels that hang from the top begins.
    float top_ = 0;
    std::deque<Toast> toasts_;
    /// Both are forgotten at every note, since the files may have changed.
    std::map<std::pair<std::string, int>, std::string> lines_;
    ById<std::vector<std::string>> spawns_;
    std::string chosenMap_;
};

} // namespace diorama
