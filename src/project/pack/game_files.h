#pragma once

#include "base/diagnostics.h"
#include "project/folder_writer.h"

#include <vector>

namespace diorama {

/// Every file that the game might load, named from its folder. A script may work a name out, so that is all of them
/// but for the kinds that the engine cannot read, and what is in tests/, in sources/ or hidden, unless the game has a
/// string that leads there. A link out of the game is left out with a warning.
[[nodiscard]] std::vector<PlannedFile> filesToShip(const std::filesystem::path& game, Diagnostics& diagnostics);

/// The text of a file in which a game names other files or says things; empty for any other file.
[[nodiscard]] std::string wordsIn(const PlannedFile& file);

} // namespace diorama
