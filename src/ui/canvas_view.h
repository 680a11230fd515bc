#pragma once

#include "game/battles.h"
#include "ui/page.h"

namespace diorama {

/// Draws what scripts have drawn, in the middle of the page and shrunk if the page is narrower.
void drawCanvas(const Page& page, const Canvas& canvas);

/// The little theatre on which a battle's handler draws.
void drawBattleStage(const Page& page);

/// Curtains that close over the map as a battle starts, and open on the stage; and open on the map again afterwards.
void drawBattleCurtains(const Page& page, const Battles& battles, double between);

} // namespace diorama
