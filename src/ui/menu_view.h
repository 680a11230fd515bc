#pragma once

#include "game/game_state.h"
#include "ui/page.h"

namespace diorama {

/// The open menu, or the title screen. `settled` runs from 0 to 1 as it comes in.
void drawMenu(const Page& page, const GameState& state, const MenuPage& listed, double settled);

/// A card with one line, over everything.
void drawQuestion(const Page& page, const std::string& text);

} // namespace diorama
