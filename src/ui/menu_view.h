#pragma once

#include "game/session.h"
#include "ui/page.h"

namespace diorama {

/// The open menu, or the title screen. `settled` runs from 0 to 1 as it comes in.
void drawMenu(const Page& page, const Session& session, double settled);

/// A card with one line, over everything.
void drawQuestion(const Page& page, const std::string& text);

} // namespace diorama
