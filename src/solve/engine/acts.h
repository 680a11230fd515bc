#pragma once

#include "solve/engine/player.h"
#include "solve/engine/sites.h"

namespace diorama::solver {

/// Sets a site off as if the leader had just walked up to it and done what it takes. The sites that need no walk are
/// begun by real input.
void setOff(Player& player, const Site& site, const Meeting& meeting, const Anchors& anchors);

/// Is true for the sites that `setOff` begins by real input.
[[nodiscard]] bool isBegunByInput(const Site& site);

/// Puts the party at an anchor at once. Nothing that it is put down in fires.
void putParty(World& world, const Anchor& anchor);

} // namespace diorama::solver
