#include "ui/list_plan.h"

#include "ui/canvas_view.h"

#include <algorithm>

namespace diorama {
namespace {

/// Returns the top left of a card of that size, which needs `above` and `below` it for its other parts.
Vec2 cornerOfList(const Page& page, const ListLayout& layout, Vec2 size, double above, double below) {
    const Vec2 least{page.margin(), page.margin() + above};
    const Vec2 most{page.width - page.margin() - size.x, page.height - page.margin() - below - size.y};
    const Vec2 anchor = layout.anchor.value_or(Vec2{0.5, 0.5});
    Vec2 corner{mix(least.x, most.x, anchor.x), mix(least.y, most.y, anchor.y)};
    if (layout.position) {
        const double scale = scaleOfSheet(page);
        corner = {page.width / 2 + (layout.position->x - Canvas::width / 2) * scale - anchor.x * size.x,
                  page.height / 2 + (layout.position->y - Canvas::height / 2) * scale - anchor.y * size.y};
    } else if (layout.showsLogo && !layout.anchor) {
        // It stands at the foot of the screen, clear of the party.
        const bool isWide = page.width > page.height * 1.3;
        corner = {(page.width - size.x) / 2 - (isWide ? 345 : 0), page.height - size.y - (isWide ? 50 : 100)};
    }
    return {std::max(least.x, std::min(corner.x, most.x)), std::max(least.y, std::min(corner.y, most.y))};
}

double widthOfList(const Page& page, const OpenList& list, const ListRows& rows, bool hasLabel) {
    const ListLayout& layout = list.layout;
    const double usual = layout.showsLogo ? 270 : 380;
    const double wanted = std::max(
        {static_cast<double>(layout.columns) * rows.naturalWidth() + 2 * ListPlan::padding + 16, layout.leastWidth,
         layout.anchor ? 160 : usual, hasLabel ? page.fonts.measure(list.page->title, {22, true}) + 70 : 0});
    return std::min(wanted, page.width - 2 * page.margin());
}

/// Returns the room for the help and the keys. A list that a script has placed gets none, and they go where they can.
double roomBelowList(const Page& page, const OpenList& list, const ListPlan& plan) {
    const double keys = 52 + 2 * page.outset();
    const double help = plan.helpHeight() + 2 * page.outset() + 10;
    if (list.layout.anchor || list.layout.showsLogo) {
        return 0;
    }
    // A list with tabs keeps one size for them all, so that they stay under the pointer. A low page cannot spare
    // the room, so there it hangs from the top.
    if (!list.page->summary.hasHelp && (list.page->tabs.empty() || plan.isLow)) {
        return keys;
    }
    const bool isWide = page.width >= 1200;
    return plan.isLow || isWide ? help : help + keys;
}

} // namespace

ListPlan ListPlan::of(const Page& page, const OpenList& list, ListRows& rows) {
    const ListLayout& layout = list.layout;
    const ListPage& listed = *list.page;
    const bool hasTabs = !listed.tabs.empty();
    const bool hasTitle = !listed.title.empty() && !layout.showsLogo;
    ListPlan plan{.allRows = (listed.items.size() + layout.columns - 1) / layout.columns, .isLow = page.height < 560};
    plan.hasRibbon = hasTitle && !layout.anchor && !plan.isLow;
    // On a low page, the tabs say enough.
    plan.hasLabel = hasTitle && !plan.hasRibbon && !(hasTabs && plan.isLow);

    const double width = widthOfList(page, list, rows, plan.hasLabel);
    const double cellWidth = (width - 2 * padding) / static_cast<double>(layout.columns);
    const double rowHeight = rows.fitTo(cellWidth);
    const double head = padding + (hasTabs ? tabsHeight : 0) + (plan.hasLabel ? 6 : 0);
    const double label = plan.hasLabel ? page.tabRise() : 0;
    const double above = plan.hasRibbon ? page.ribbonSize(listed.title, ribbonSize).y + page.outset() + 14 : label;
    const double below = roomBelowList(page, list, plan);
    const double room = page.height - 2 * page.margin() - above - below - head - padding;
    const auto fitting = static_cast<std::size_t>(std::max(room / rowHeight, 1.0));
    plan.rows = std::min({hasTabs ? layout.rows : std::max<std::size_t>(plan.allRows, 1), layout.rows, fitting});

    const Vec2 size{width, head + static_cast<double>(plan.rows) * rowHeight + padding};
    Vec2 corner = cornerOfList(page, layout, size, above, below);
    if (hasTabs && plan.isLow && !layout.anchor) {
        corner.y = page.margin() + above;
    }
    plan.card = {corner.x, corner.y, size.x, size.y};
    plan.cell = {corner.x + padding, corner.y + head, cellWidth, rowHeight};
    return plan;
}

} // namespace diorama
