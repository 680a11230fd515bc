#pragma once

#include "game/game_state.h"
#include "ui/page.h"

namespace diorama {

/// Drapes tied back at the sides, and a valance along the top, unless the theme has no curtains.
void drawProscenium(const Page& page);

/// The backdrop on which a battle's handler draws.
void drawBattleBackdrop(const Page& page);

/// The screen closes over the map as a battle starts and opens on the battle, and opens on the map again afterwards.
/// Returns how far it is closed, from 0 to 1.
[[nodiscard]] double closureOf(const GameState& state, double between);
[[nodiscard]] Transition battleTransitionOf(const Theme& theme);
/// Draws `Transition::Curtain` for a battle.
void drawBattleCurtains(const Page& page, double closure);

} // namespace diorama
