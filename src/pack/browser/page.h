#pragma once

#include "pack/pack_game.h"
#include "project/folder_writer.h"

namespace diorama {

/// The folder that `tools/build web` made, beside this program or where it is installed. The error is a whole message.
[[nodiscard]] std::expected<std::filesystem::path, std::string> findWebPlayer();

/// Returns index.html, and then the files that it fetches unless it holds them itself. `ownFiles` are the game's, in
/// the folder "game".
[[nodiscard]] std::vector<PlannedFile> pageFor(const GameDefinition& game, const Shipment& shipment,
                                               std::span<const PlannedFile> ownFiles, const PackOrder& order,
                                               Diagnostics& diagnostics);

[[nodiscard]] bool isPackedPage(const std::filesystem::path& path);

void warnIfTooLargeForItch(std::span<const PlannedFile> files, Diagnostics& diagnostics);

} // namespace diorama
