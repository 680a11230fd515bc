#pragma once

#include "content/model.h"

#include <span>

namespace diorama {

struct Cell {
    int row = 0;
    int column = 0;

    auto operator<=>(const Cell&) const = default;
};

/// A rectangle of cells.
struct CellBlock {
    Cell first;
    int columns = 1;
    int rows = 1;
};

/// Covers sorted cells with blocks, taking each as wide and then as deep as it can be.
[[nodiscard]] std::vector<CellBlock> coverWithBlocks(std::span<const Cell> cells, bool joinsColumns, bool joinsRows);

/// Returns one closed mesh round the blocks that cover those cells, so that no outline is drawn where two meet. Its
/// origin is the centre of the base of the cell (0, 0).
[[nodiscard]] std::shared_ptr<const Model> skinOfBlocks(std::span<const CellBlock> blocks, std::span<const Cell> cells,
                                                        double cell, double height);

} // namespace diorama
