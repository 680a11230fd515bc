#pragma once

#include "platform/window.h"
#include "player/launch.h"
#include "render/renderer.h"

namespace diorama {

/// Plays a game in a window, from its title screen until it is closed; a replay plays the launch's input instead, to
/// its end. `record` may be null. Returns whether the game could be started.
[[nodiscard]] bool playGame(Launch launch, bool isReplay, std::ostream* record, Window& window, Renderer& renderer,
                            Messages& messages);

} // namespace diorama
