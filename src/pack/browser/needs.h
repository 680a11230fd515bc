#pragma once

#include "scan/shipment.h"

namespace diorama {

/// When a browser needs the files that it does not need from the start.
struct LaterNeeds {
    /// For each file that only maps use, those maps.
    ById<std::set<std::string>> mapsOf;
    /// The files that are only played as music.
    std::set<std::string> music;
    /// The maps, the nearest to the start first.
    std::vector<std::string> mapOrder;
};

/// Loads each map to see what it opens. A file that a script might open, on any map, is needed from the start.
[[nodiscard]] LaterNeeds laterNeedsOf(const GameDefinition& game, const Shipment& shipment);

} // namespace diorama
