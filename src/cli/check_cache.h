#pragma once

#include "check/check_game.h"

namespace diorama {

/// Returns what `check` returns, without calling it if the same was asked before of the same game by the same program.
///
/// Reports are kept in the user's cache folder, under a digest of all that could change them: `question`, which must
/// spell out the options; every file of the game; this program, with its libraries; and the installed fonts. A cache
/// that is missing, damaged or unwritable only costs time.
[[nodiscard]] CheckReport cachedCheck(const GameFolder& game, std::string_view question,
                                      const std::function<CheckReport()>& check);

} // namespace diorama
