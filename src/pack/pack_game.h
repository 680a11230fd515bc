#pragma once

#include "scan/shipment.h"

#include <expected>
#include <filesystem>
#include <optional>

namespace diorama {

enum class PackTarget { Linux, Web, Html };

struct PackOrder {
    /// A folder, or one file for `Html` or an archive.
    std::filesystem::path output;
    PackTarget target = PackTarget::Linux;
    bool isArchive = false;
    /// The bytes of the program that plays on Linux.
    std::string_view linuxPlayer;
    /// The folder that `tools/build web` makes.
    std::filesystem::path webPlayer;

    [[nodiscard]] bool isOneFile() const { return isArchive || target == PackTarget::Html; }
};

/// The files that packing `game` would replace, or why it may not go there: the output must be outside the game, and
/// new, empty or an earlier pack.
[[nodiscard]] std::expected<std::vector<std::string>, std::string> filesToReplace(const std::filesystem::path& game,
                                                                                  const PackOrder& order);

/// Writes the game with a player and all that it needs, or else changes nothing. Returns the path of what is to be
/// opened or passed on, unless it reported an error.
[[nodiscard]] std::optional<std::filesystem::path> packGame(const GameDefinition& game, const Shipment& shipment,
                                                            const PackOrder& order, Diagnostics& diagnostics);

} // namespace diorama
