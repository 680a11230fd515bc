#pragma once

#include "game/saves/saved_game.h"
#include "platform/window.h"
#include "render/renderer.h"

namespace diorama {

/// Returns the present date, and a small picture of the world in a frame that has just been drawn at that size.
[[nodiscard]] SaveCover coverFor(Frame frame, PixelSize size, Renderer& renderer);

} // namespace diorama
