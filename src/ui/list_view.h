#pragma once

#include "game/playthrough.h"
#include "ui/list_rows.h"

namespace diorama {

/// Draws the open lists. It keeps what the simulation must not know: how far each has scrolled, and the saves' covers.
class ListView {
public:
    /// Call it after each step.
    void observe(const Menu& menu);
    void draw(const Page& page, const Playthrough& playthrough, double between);
    /// Scrolls the top list down by as many of those rows as it can. Returns the number of items that passed.
    int scroll(const Menu& menu, int rows);

private:
    struct Scroll {
        std::size_t firstRow = 0;
        /// The first row when it is scrolled to its end.
        std::size_t lastFirstRow = 0;
    };

    void drawList(const Page& page, const Playthrough& playthrough, const OpenList& list, double settled);
    const SaveThumbnail& thumbnailOf(const SaveStore& saves, const std::string& slot);

    /// By the list's number.
    std::map<std::int64_t, Scroll> scrolls_;
    ById<SaveThumbnail> thumbnails_;
    /// The thumbnails are read again for each new page, since the one before may have saved or deleted.
    std::shared_ptr<const ListPage> topPage_;
    /// Ticks for which some list has been open.
    int age_ = 0;
};

/// A card with one line, over everything.
void drawQuestion(const Page& page, const std::string& text);

} // namespace diorama
