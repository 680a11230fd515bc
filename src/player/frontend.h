#pragma once

#include "player/input_aids.h"
#include "player/pacer.h"
#include "player/pointer.h"
#include "player/preferences.h"
#include "player/resolution_governor.h"
#include "player/soundtrack.h"
#include "render/renderer.h"
#include "ui/scene_view.h"

namespace diorama {

/// The player's side of a play-through: the pace, the settings, and what is seen and heard.
class Frontend {
public:
    Frontend(const std::shared_ptr<const GameDefinition>& game, Preferences::Storage storage, Devices& devices,
             std::shared_ptr<Jobs> jobs, Messages& messages);

    /// Goes on with another version of the game, in which those files differ.
    void changeGame(const std::shared_ptr<const GameDefinition>& game, const std::set<std::string>& changed);

    [[nodiscard]] const Settings& settings() const { return preferences_.settings(); }
    /// With the player's language and text speed, where the options leave them open.
    [[nodiscard]] StartOptions withSettings(StartOptions start) const;
    /// Call for each new play-through, before observing it.
    void begin(Playthrough& playthrough);

    /// Counts the time since the last frame, unless the game is stopped.
    void beginFrame(double seconds, bool isStopped);
    /// Whether a step is due now. None is while a map is on its way from the disk, or the player is choosing a key.
    [[nodiscard]] bool takeTick(Playthrough& playthrough);
    /// Returns the input of the next step, as the player's settings and the pointer make it.
    [[nodiscard]] Input sample(const Playthrough& playthrough);
    /// Keeps the window and the settings in step, whichever of them the player has changed. Call it once a frame.
    void keepWindow(Window& window, Playthrough& playthrough);
    /// Call before the first step, and after each.
    void observe(const Playthrough& playthrough);

    [[nodiscard]] Frame frame(const Playthrough& playthrough, PixelSize size, Fonts& fonts);
    [[nodiscard]] SceneView& view() { return view_; }

private:
    bool isWaitingForControl(Playthrough& playthrough);

    Devices& devices_;
    Preferences preferences_;
    Soundtrack soundtrack_;
    SceneView view_;
    Pacer pacer_;
    /// Only software GL has one: a graphics card that misses a frame is seldom short of pixels.
    std::optional<ResolutionGovernor> governor_;
    PixelSize shownSize_;
    Pointer pointer_;
    InputAids aids_;
    /// The share of real time at which the game runs.
    double speed_ = 1;
    /// What the window was, and what the settings asked it to be, at the last frame.
    bool wasFullScreen_ = false;
    bool wantedFullScreen_ = false;
    bool isStopped_ = false;
    std::shared_ptr<const MapDefinition> shownMap_;
    bool isPreparing_ = false;
};

} // namespace diorama
