#pragma once

#include "game/playthrough.h"
#include "render/scene/presenter.h"
#include "ui/list_view.h"
#include "ui/notices.h"

namespace diorama {

/// All that a player sees of a play-through: the world, and the interface over it.
class SceneView {
public:
    /// Call once before the first step, and after each.
    void observe(const Playthrough& playthrough);
    /// Names the place and the leader, as arriving from another map does: for a game begun from the title screen.
    void announceArrival() { notices_.announceArrival(); }
    /// Draws every guard's vision, whether or not its map asks for that.
    void showAllVision(bool shown) { presenter_.showAllVision(shown); }
    /// Shows an error over everything for a while.
    void showError(const Diagnostic& error);

    /// `between` runs from 0, the tick before, to 1, the last one observed.
    [[nodiscard]] Frame frame(const Playthrough& playthrough, double between, int width, int height, Fonts& fonts,
                              const ControlsInUse& controls);
    /// What could be clicked in the last frame, with the topmost last.
    [[nodiscard]] std::span<const Hotspot> hotspots() const { return hotspots_; }
    [[nodiscard]] ListView& lists() { return lists_; }

private:
    Presenter presenter_;
    Notices notices_;
    ListView lists_;
    std::vector<Hotspot> hotspots_;
    /// Shown in place of the world at the title screen. Only its clock runs, so that figures breathe and water flows.
    std::optional<World> titleWorld_;
    /// Ticks for which it has been in sight.
    int promptAge_ = 0;
    std::vector<std::string> errors_;
    int errorTicksLeft_ = 0;
};

} // namespace diorama
