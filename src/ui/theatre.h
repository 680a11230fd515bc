#pragma once

#include "game/battles.h"
#include "ui/page.h"

namespace diorama {

/// Drapes tied back at the sides, and a valance along the top.
void drawProscenium(const Page& page);

/// The backdrop on which a battle's handler draws.
void drawBattleBackdrop(const Page& page);

/// Curtains that close over the map as a battle starts, and open on the battle; and open on the map again afterwards.
void drawBattleCurtains(const Page& page, const Battles& battles, double between);

} // namespace diorama
