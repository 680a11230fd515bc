#pragma once

#include "base/jobs.h"
#include "platform/window.h"
#include "player/launch.h"
#include "render/renderer.h"

namespace diorama {

/// A game in a window, from its title screen until it is closed; a replay plays the launch's input instead, to its end.
/// It has no loop and reads no clock: the platform calls it once a frame.
class WindowedGame {
public:
    virtual ~WindowedGame() = default;

    /// Takes the input, runs the ticks that are due after `seconds`, and draws. Returns false once the game is over.
    virtual bool frame(double seconds) = 0;
    /// Returns the state as `diorama run` would print it. Only a replay or a recording keeps the whole of its log.
    [[nodiscard]] virtual std::string state() const = 0;
    /// Returns whether there are items or answers on the screen, which a finger must be able to reach.
    [[nodiscard]] virtual bool isChoosing() const = 0;
    /// Opens the title anew, if that is showing, so that it offers a save that has come from outside.
    virtual void refreshTitle() = 0;
    /// Ends the recording. Returns the last state as JSON if this was a replay or was recorded.
    virtual std::optional<std::string> finish() = 0;
};

/// `record` may be null. Sound is decoded by `jobs`. Null if the game could not be started.
[[nodiscard]] std::unique_ptr<WindowedGame> startWindowedGame(Launch launch, bool isReplay, std::ostream* record,
                                                              Window& window, Renderer& renderer,
                                                              std::shared_ptr<Jobs> jobs, Messages& messages);

} // namespace diorama
