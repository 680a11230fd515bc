#pragma once

#include "game/menus/menu.h"

/// The engine's own menus.
namespace diorama {

struct Session;

[[nodiscard]] MenuPage titlePage(Session& session);
[[nodiscard]] MenuPage pausePage(Session& session);

} // namespace diorama
