#pragma once

#include "solve/engine/sites.h"

namespace diorama::solver {

/// Runs each playtest that game.toml lists under `vouched`, and returns what it shows. One that fails is an error.
[[nodiscard]] std::vector<Stretch> vouchedStretches(const std::shared_ptr<const GameDefinition>& game,
                                                    Variables& variables, Diagnostics& diagnostics);

} // namespace diorama::solver
