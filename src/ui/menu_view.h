#pragma once

#include "game/menus/menu.h"
#include "ui/page.h"

namespace diorama {

/// What is printed on the key or button that is bound to an action.
using LabelOf = std::function<std::string(Action)>;

void drawMenu(const Page& page, const Menu& menu, const LabelOf& labelOf);

/// A card with one line, over everything.
void drawQuestion(const Page& page, const std::string& text);

} // namespace diorama
