#pragma once

#include "solve/model/model.h"

namespace diorama::solver {

/// Goes to a hop's site with real input, does it, and gives its answers. Returns false if it could not get there.
[[nodiscard]] bool playHop(Player& player, Model& model, const Hop& hop, bool bravesGuards);

} // namespace diorama::solver
