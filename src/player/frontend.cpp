#include "player/frontend.h"

#include "game/playthrough.h"
#include "render/software_gl.h"
#include "world/camera/direction.h"

namespace diorama {

Frontend::Frontend(const std::shared_ptr<const GameDefinition>& game, Preferences::Storage storage, Devices& devices,
                   std::shared_ptr<Jobs> jobs, Messages& messages)
    : devices_(devices), preferences_(*game, std::move(storage), devices, messages),
      soundtrack_(game, std::move(jobs), messages) {
    if (isSoftwareGl()) {
        governor_.emplace();
    }
}

void Frontend::changeGame(const std::shared_ptr<const GameDefinition>& game, const std::set<std::string>& changed) {
    preferences_.changeGame(*game);
    soundtrack_.changeGame(game, changed);
}

StartOptions Frontend::withSettings(StartOptions start) const {
    if (!start.language && !settings().language.empty()) {
        start.language = settings().language;
    }
    if (!start.textSpeed && settings().textSpeed != Settings::usualTextSpeed) {
        start.textSpeed = settings().textSpeed;
    }
    return start;
}

void Frontend::begin(Playthrough& playthrough) {
    playthrough.host().settings = settings();
    // A new view has the renderer prepare the map all over again.
    if (playthrough.world().map != shownMap_) {
        view_ = {};
    }
}

void Frontend::beginFrame(double seconds, bool isStopped) {
    pacer_.addFrame(isStopped ? 0 : seconds * speed_);
    if (governor_ && !isStopped && !isPreparing_ && settings().renderScale == 100) {
        governor_->addFrame(seconds);
    }
    // A map's first frame takes long to prepare. Making up that time would skip half of the fade-in.
    if (std::exchange(isPreparing_, false) && seconds > 0.1) {
        pacer_.hold();
    }
    isStopped_ = isStopped;
}

bool Frontend::takeTick(Playthrough& playthrough) {
    if (isStopped_ || playthrough.isWaitingForMap() || isWaitingForControl(playthrough)) {
        pacer_.hold();
        return false;
    }
    return pacer_.takeTick();
}

/// The game stands still while the player chooses a key, so that a recording needs to know nothing of it.
bool Frontend::isWaitingForControl(Playthrough& playthrough) {
    GameState& state = playthrough.state();
    if (!state.hostRequests.rebind) {
        return false;
    }
    if (const std::optional<std::string> control = devices_.takeCaptured()) {
        playthrough.host().settings =
            preferences_.rebound(*std::exchange(state.hostRequests.rebind, std::nullopt), *control);
        preferences_.update(playthrough.host().settings);
        return false;
    }
    devices_.captureNext(true);
    return true;
}

Input Frontend::sample(const Playthrough& playthrough) {
    Input input = aids_.applied(devices_.sample(), settings(), playthrough.state());
    pointer_.steer(input, devices_.takePointerEvents(), view_, playthrough.state());
    return input;
}

void Frontend::keepWindow(Window& window, Playthrough& playthrough) {
    Settings& chosen = playthrough.host().settings;
    if (const bool isFull = window.isFullScreen(); std::exchange(wasFullScreen_, isFull) != isFull) {
        chosen.fullScreen = isFull;
    } else if (chosen.fullScreen != wantedFullScreen_) {
        window.setFullScreen(chosen.fullScreen);
    }
    wantedFullScreen_ = chosen.fullScreen;
    window.setVsync(chosen.vsync);
}

void Frontend::observe(const Playthrough& playthrough) {
    // A slower game is meant to give time to react, which no menu asks for.
    speed_ = playthrough.state().menu.activeList() != nullptr ? 1 : settings().gameSpeed / 100.0;
    view_.observe(playthrough);
    soundtrack_.observe(playthrough);
    if (playthrough.tick() > 0) {
        preferences_.update(playthrough.host().settings);
    }
    devices_.allowDrag(takesOrbitInput(playthrough.world()));
}

Frame Frontend::frame(const Playthrough& playthrough, PixelSize size, Fonts& fonts) {
    Frame frame =
        view_.frame(playthrough, isStopped_ ? 1 : pacer_.between(), size.width, size.height, fonts, devices_.inUse());
    frame.blackout = playthrough.isWaitingForMap() ? 1 : frame.blackout;
    isPreparing_ = std::exchange(shownMap_, playthrough.world().map) != playthrough.world().map;
    const PixelSize former = std::exchange(shownSize_, size);
    if (governor_ && (isPreparing_ || former.width != size.width || former.height != size.height)) {
        governor_->reconsider();
    }
    frame.worldScale = governor_ && settings().renderScale == 100 ? governor_->scale() : settings().renderScale / 100.0;
    return frame;
}

} // namespace diorama
