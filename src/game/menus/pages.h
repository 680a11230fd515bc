#pragma once

#include "game/menus/menu.h"

/// The engine's own menus.
namespace diorama {

struct Runtime;

/// Lists the topmost page of the menu, which must be open.
[[nodiscard]] MenuPage openPage(Runtime& runtime);

} // namespace diorama
