#pragma once

#include "dev/standpoint.h"
#include "game/input_file.h"
#include "player/messages.h"
#include "render/renderer.h"
#include "tool_ui/gui.h"

namespace diorama {

struct DevPlayOptions {
    std::filesystem::path game;
    /// Played in place of the disk's files, until those change.
    GameFolder::Unsaved unsaved;
    StartOptions start;
    /// On the map of `start`.
    std::optional<Standpoint> standpoint;
    /// Plays in the player's place. Its end is the end of the play, but in the editor it is a pause.
    std::optional<std::vector<InputSpan>> input;
    std::optional<std::filesystem::path> record;
    /// F5 and a button lead back to the caller.
    bool isInEditor = false;
};

enum class DevPlayEnd { Left, WindowClosed };

/// Plays a game with live reload and the author's tools, until the player leaves. It runs its own
/// frames, so call it between the `Gui`'s. The renderer is left with the game's fonts.
[[nodiscard]] DevPlayEnd playInDevMode(const DevPlayOptions& options, Window& window, Renderer& renderer, Gui& gui,
                                       Messages& messages);

} // namespace diorama
