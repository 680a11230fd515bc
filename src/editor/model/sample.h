#pragma once

#include "editor/model/catalogue.h"
#include "editor/model/workspace.h"

namespace diorama::editor {

/// What a recipe makes, alone at the origin of a map of its own.
struct Sample {
    /// Is null if it does not load, and `fault` then says why.
    std::shared_ptr<const MapVersion> mapVersion;
    Bounds bounds;
    std::string fault;

    /// Whether it is thin and upright, or has its origin at its back, so that it belongs on a side of a cell.
    [[nodiscard]] bool suitsSide() const;
    /// Gives the size of the cells that it was probably made for.
    [[nodiscard]] double likelyCell() const;
};

[[nodiscard]] Sample sampleOf(const Recipe& recipe, Workspace& workspace);

} // namespace diorama::editor
