#pragma once

#include "scan/shipment.h"

#include <expected>
#include <filesystem>
#include <optional>

namespace diorama {

/// The files that packing `game` into `folder` would replace, or why it may not go there: that must be outside the
/// game, and new, empty or an earlier pack that nobody has changed.
[[nodiscard]] std::expected<std::vector<std::string>, std::string> filesToReplace(const std::filesystem::path& game,
                                                                                  const std::filesystem::path& folder);

/// Writes the game, the program `player` and all that it needs into `folder`, or else changes nothing there.
/// Returns the launcher's path, unless it reported an error.
[[nodiscard]] std::optional<std::filesystem::path> packGame(const GameDefinition& game, const Shipment& shipment,
                                                            std::string_view player,
                                                            const std::filesystem::path& folder,
                                                            Diagnostics& diagnostics);

} // namespace diorama
