#pragma once

#include "ui/list_rows.h"

namespace diorama {

/// Where the parts of a list go on a page.
struct ListPlan {
    static constexpr double padding = 16;
    static constexpr double tabsHeight = 52;
    static constexpr double ribbonSize = 38;

    Rect card;
    /// The first item that is in sight.
    Rect cell;
    /// How many rows are in sight, and how many there are.
    std::size_t rows = 1;
    std::size_t allRows = 0;
    /// The title is on a ribbon above the card, or on a tab at its edge.
    bool hasRibbon = false;
    bool hasLabel = false;
    /// The page is low, as it is with large text, so the help and the keys share one band at its foot.
    bool isLow = false;

    [[nodiscard]] static ListPlan of(const Page& page, const OpenList& list, ListRows& rows);
    /// Returns the greatest height of the help's card.
    [[nodiscard]] double helpHeight() const { return isLow ? 76 : 92; }
};

} // namespace diorama
