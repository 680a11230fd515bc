#pragma once

#include "pack/browser/parts.h"
#include "pack/pack_game.h"
#include "project/folder_writer.h"

namespace diorama {

/// All that a page fetches.
struct Downloads {
    /// In the order in which they are likely to be needed.
    std::vector<PagePart> parts;
    /// The JSON that tells the page what they are; src/browser/page/manifest.js describes it.
    std::string manifest;
};

/// `ownFiles` are the game's, in the folder "game".
[[nodiscard]] Downloads downloadsFor(const GameDefinition& game, const Shipment& shipment,
                                     std::span<const PlannedFile> ownFiles, const PackOrder& order,
                                     Diagnostics& diagnostics);

} // namespace diorama
