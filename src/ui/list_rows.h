#pragma once

#include "game/menus/menu.h"
#include "ui/page.h"

namespace diorama {

/// What a save's cover comes to on the screen. Either part may be missing.
struct SaveThumbnail {
    std::string date;
    ImageRef picture;
};

/// Measures and draws the items of one page of a list, which are all of one size.
class ListRows {
public:
    ListRows(const Page& page, const ListPage& listed);

    /// Returns the width at which the longest item has one line.
    [[nodiscard]] double naturalWidth() const;
    /// Chooses how rows of that width are laid out, and returns their height. Narrow ones get more lines.
    double fitTo(double width);

    /// `number` counts from 1, and is 0 in a list that takes no input.
    void draw(const ListItem& item, const Rect& row, int number, const SaveThumbnail& thumbnail) const;

private:
    [[nodiscard]] double indent() const;
    [[nodiscard]] double detailWidth(const ListItem& item) const;
    void drawPicture(const ListItem& item, const Rect& row, const SaveThumbnail& thumbnail) const;
    void drawDetail(const ListItem& item, const Rect& place, int number) const;

    const Page& page_;
    const ListPage::Summary& summary_;
    Vec2 pictureSize_;
    /// These are the widths of the longest items' parts.
    double textWidth_ = 0;
    double detailWidth_ = 0;
    double lineWidth_ = 0;
    double noteWidth_ = 0;
    /// The detail has a line of its own, and so has the date.
    bool isDetailBelow_ = false;
    bool isDateBelow_ = false;
};

} // namespace diorama
