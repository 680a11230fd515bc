#pragma once

#include "project/folder_writer.h"
#include "scan/shipment.h"

namespace diorama {

/// The game's name, unless a folder of the pack has that.
[[nodiscard]] std::string launcherName(const GameDefinition& game);

/// The files that go with a game's own: a launcher, the program `player`, its libraries, fonts and licences.
[[nodiscard]] std::vector<PlannedFile> runtimeForLinux(const GameDefinition& game, const Shipment& shipment,
                                                       std::string_view player, Diagnostics& diagnostics);

} // namespace diorama
