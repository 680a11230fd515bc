#include "ui/list_view.h"

#include "platform/pixels.h"
#include "ui/key_caps.h"
#include "ui/lettering.h"
#include "ui/list_plan.h"

#include <algorithm>
#include <ranges>

namespace diorama {
namespace {

constexpr int listSettlingTicks = 10;
constexpr TextStyle tabStyle{24, true};
constexpr TextStyle helpStyle{25};

void drawListTabs(const Page& page, const OpenList& list, const Rect& strip, bool takesInput) {
    const std::vector<std::string>& tabs = list.page->tabs;
    const auto offer = [&](const Rect& area, std::size_t tab) {
        if (takesInput) {
            page.offer(area, {.tab = static_cast<int>(tab % tabs.size()) + 1});
        }
    };
    const KeyCaps back(page, Action::CenterCamera, tabStyle.size);
    const KeyCaps onward(page, Action::Ability2, tabStyle.size);
    const double keyRoom = std::max(back.width(), onward.width()) + 12;
    const double top = strip.y + (strip.height - tabStyle.lineHeight()) / 2;
    for (const bool isBack : {true, false}) {
        const Rect area =
            page.mirrored({isBack ? strip.x : strip.x + strip.width - keyRoom, strip.y, keyRoom, strip.height}, strip);
        const KeyCaps& key = isBack ? back : onward;
        key.draw({area.x + (keyRoom - key.width()) / 2, top});
        offer(area, list.tab + (isBack ? tabs.size() - 1 : 1));
    }

    const double room = strip.width - 2 * keyRoom;
    double words = 0;
    for (const std::string& tab : tabs) {
        words += page.fonts.measure(tab, tabStyle);
    }
    // Where they do not all fit, the open one has the whole strip.
    const double spare = (room - words) / static_cast<double>(tabs.size());
    const bool showsAll = spare >= 16;
    double x = strip.x + keyRoom;
    for (std::size_t tab = showsAll ? 0 : list.tab; tab < (showsAll ? tabs.size() : list.tab + 1); ++tab) {
        const double width = showsAll ? page.fonts.measure(tabs[tab], tabStyle) + spare : room;
        const Rect area = page.mirrored({x, strip.y, width, strip.height}, strip);
        page.write(tabs[tab], {area.x + width / 2, top}, page.fitted(tabs[tab], tabStyle, width),
                   tab == list.tab ? page.palette.ink : page.palette.faintInk, 0.5);
        const double thickness = tab == list.tab ? 5 : 2;
        page.box({area.x, area.y + area.height - thickness, width, thickness},
                 tab == list.tab ? page.palette.accent : page.palette.shadedPaper);
        offer(area, tab);
        x += width;
    }
}

void drawScrollBar(const Page& page, const ListPlan& plan, std::size_t firstRow) {
    const Rect track = page.mirrored(
        {plan.card.x + plan.card.width - 13, plan.cell.y + 4, 6, static_cast<double>(plan.rows) * plan.cell.height - 8},
        plan.card);
    const double length =
        std::max(track.height * static_cast<double>(plan.rows) / static_cast<double>(plan.allRows), 18.0);
    const double along = static_cast<double>(firstRow) / static_cast<double>(plan.allRows - plan.rows);
    page.box(track, page.palette.shadedPaper, 3);
    page.box({track.x, track.y + (track.height - length) * along, track.width, length}, page.palette.accent, 3);
}

/// The keys are in the bottom right corner, and can be clicked. Returns the room that they take there.
double drawListKeys(const Page& page, const Texts& texts, const OpenList& list, const ListPlan& plan) {
    constexpr double gap = 16;
    std::vector<KeyHint> hints;
    if (!list.layout.anchor && page.zoom <= 1) {
        hints.push_back({Action::Interact, texts(Phrase::Select)});
    }
    if (list.mayCancel) {
        hints.push_back({Action::Cancel, texts(Phrase::Back)});
    }
    double width = gap;
    for (const KeyHint& hint : hints) {
        width += hint.width(page) + gap;
    }
    Rect card{page.width - width - page.margin(), page.height - page.margin() - 44, width, 46};
    // They give way to a list that a script has put in their corner.
    if (const Rect& other = plan.card; other.x + other.width > card.x && other.y + other.height > card.y) {
        card.x = other.x - width - 2 * page.outset() - 10;
    }
    if (hints.empty() || card.x < 0) {
        return 0;
    }
    page.card(card, 14);
    double x = card.x + gap - 4;
    for (const KeyHint& hint : hints) {
        const double hintWidth = hint.draw(page, {x, card.y + 9});
        page.offer({x - gap / 2, card.y - 8, hintWidth + gap, card.height + 24}, {}, hint.action);
        x += hintWidth + gap;
    }
    return width + 2 * page.outset() + 10;
}

/// The help goes below its list, or above one that stands at the foot of the screen. It keeps clear of the keys.
void drawListHelp(const Page& page, const dialogue::RichText& help, const ListPlan& plan, double keysWidth) {
    const Rect& card = plan.card;
    const double gap = 2 * page.outset() + 10;
    const double below = card.y + card.height + gap;
    const bool isBesideKeys = below + plan.helpHeight() > page.height - page.margin() - 44 - gap;
    const bool fitsBelow = below + plan.helpHeight() <= page.height - page.margin() + 1;
    const double right = page.width - page.margin() - (isBesideKeys && fitsBelow ? keysWidth : 0);
    const Lettering lettering(page, help, {std::min(700.0, right - page.margin() - 40), plan.helpHeight() - 22},
                              helpStyle);
    const Vec2 size{lettering.size().x + 40, lettering.size().y + 22};
    const double x = std::max(page.margin(), std::min(card.x + (card.width - size.x) / 2, right - size.x));
    const double y = fitsBelow ? below : std::max(card.y - page.tabRise() - gap - size.y, page.margin());
    page.card({x, y, size.x, size.y}, 14);
    lettering.draw({x + size.x / 2, y + 11}, page.palette.ink, 0.5);
}

/// The logo hangs over the middle of the screen, or beside a list that reaches up there.
void drawLogo(const Page& page, const ImageRef& logo, const std::string& title, const Rect& card) {
    const double scale = std::min(page.height / Page::shortSide, 1.0);
    Rect room{page.width * 0.14, 58 * scale + std::max(page.height - Page::shortSide, 0.0) / 5, page.width * 0.72,
              290 * scale};
    if (const double spare = card.y - 20 - room.y; spare > room.height / 2) {
        room.height = std::min(room.height, spare);
    } else if (card.x + card.width < 0.6 * page.width) {
        room.x = card.x + card.width + page.margin();
        room.width = page.width - page.margin() - room.x;
    }
    room.y += 4 * page.bob(1.3);
    if (logo) {
        page.picture({.image = logo, .width = logo->width, .height = logo->height}, room);
    } else {
        const double size = 64 * std::min(std::max(scale, 0.65), room.width / page.ribbonSize(title, 64).x);
        page.ribbon(title, {room.x + room.width / 2, room.y + room.height / 2}, size);
    }
}

void drawListFrame(const Page& page, const GameState& state, const OpenList& list, const ListPlan& plan) {
    const std::string& title = list.page->title;
    if (list.layout.showsLogo) {
        drawLogo(page, state.world.game->titleScreen.logo, title, plan.card);
    }
    page.card(plan.card);
    if (plan.hasRibbon) {
        const double rise = page.ribbonSize(title, ListPlan::ribbonSize).y / 2 + page.outset() + 14;
        page.ribbon(title, {page.width / 2, plan.card.y - rise}, ListPlan::ribbonSize);
    } else if (plan.hasLabel) {
        page.tab(title, plan.card);
    }
    if (!list.page->tabs.empty()) {
        const Rect strip{plan.cell.x, plan.cell.y - ListPlan::tabsHeight, plan.card.width - 2 * ListPlan::padding,
                         ListPlan::tabsHeight - 8};
        drawListTabs(page, list, strip, &list == state.menu.activeList());
    }
}

} // namespace

void ListView::observe(const Menu& menu) {
    age_ = menu.lists.empty() ? 0 : std::min(age_ + 1, listSettlingTicks);
    std::erase_if(scrolls_, [&](const auto& entry) {
        return std::ranges::count(menu.lists, entry.first, &OpenList::number) == 0;
    });
}

int ListView::scroll(const Menu& menu, int rows) {
    const OpenList& list = menu.lists.back();
    Scroll& scroll = scrolls_[list.number];
    const auto first = static_cast<int>(scroll.firstRow);
    const int moved = std::max(-first, std::min(rows, static_cast<int>(scroll.lastFirstRow) - first));
    scroll.firstRow += moved;
    return moved * static_cast<int>(list.layout.columns);
}

void ListView::draw(const Page& page, const Playthrough& playthrough, double between) {
    const std::deque<OpenList>& lists = playthrough.state().menu.lists;
    if (lists.empty()) {
        return;
    }
    if (std::exchange(topPage_, lists.back().page) != lists.back().page) {
        thumbnails_.clear();
    }
    if (std::ranges::any_of(lists, [](const OpenList& list) { return list.layout.dims; })) {
        page.dim();
    }
    std::size_t first = lists.size() - 1;
    while (first > 0 && lists[first].layout.anchor) {
        --first;
    }
    for (const OpenList& list : lists | std::views::drop(first)) {
        drawList(page, playthrough, list, flicked((age_ + between) / listSettlingTicks));
    }
}

void ListView::drawList(const Page& page, const Playthrough& playthrough, const OpenList& list, double settled) {
    const GameState& state = playthrough.state();
    const ListPage& listed = *list.page;
    const bool takesInput = &list == state.menu.activeList();
    ListRows rows(page, listed);
    ListPlan plan = ListPlan::of(page, list, rows);
    plan.card.y += 30 * (1 - settled);
    plan.cell.y += 30 * (1 - settled);

    const std::size_t columns = list.layout.columns;
    const std::size_t selectedRow = list.selected / columns;
    Scroll& scroll = scrolls_[list.number];
    scroll.lastFirstRow = plan.allRows - std::min(plan.allRows, plan.rows);
    scroll.firstRow = std::clamp(std::min(scroll.firstRow, scroll.lastFirstRow),
                                 selectedRow - std::min(selectedRow, plan.rows - 1), selectedRow);

    drawListFrame(page, state, list, plan);
    const std::size_t end = std::min((scroll.firstRow + plan.rows) * columns, listed.items.size());
    for (std::size_t index = scroll.firstRow * columns; index < end; ++index) {
        const std::size_t line = index / columns - scroll.firstRow;
        const Rect row = page.mirrored({plan.cell.x + static_cast<double>(index % columns) * plan.cell.width,
                                        plan.cell.y + static_cast<double>(line) * plan.cell.height, plan.cell.width,
                                        plan.cell.height},
                                       plan.card);
        if (index == list.selected) {
            page.markSelected(row);
        }
        const ListItem& item = listed.items[index];
        rows.draw(item, row, takesInput ? static_cast<int>(index) + 1 : 0,
                  thumbnailOf(playthrough.host().saves, item.save));
    }
    if (listed.items.empty()) {
        rows.draw({.text = dialogue::plainLine(state.texts(Phrase::NoItems)).text, .isEnabled = false}, plan.cell, 0,
                  {});
    }
    if (plan.rows < plan.allRows) {
        drawScrollBar(page, plan, scroll.firstRow);
    }
    if (!takesInput) {
        return;
    }
    const double keysWidth = drawListKeys(page, state.texts, list, plan);
    if (!listed.items.empty() && !listed.items[list.selected].help.plain.empty()) {
        drawListHelp(page, listed.items[list.selected].help, plan, keysWidth);
    }
}

const SaveThumbnail& ListView::thumbnailOf(const SaveStore& saves, const std::string& slot) {
    constexpr int longestSide = 1024;
    const auto [known, isNew] = thumbnails_.try_emplace(slot);
    if (isNew && !slot.empty()) {
        SaveCover cover = saves.coverOf(slot);
        known->second.date = std::move(cover.date);
        // A save may come from anywhere, and a picture that is damaged must not show as a fault of the game.
        const ImageRef image = identifyImage(slot + ".json", std::move(cover.picture)).value_or(nullptr);
        if (image && !image->isScalable() && std::max(image->width, image->height) <= longestSide &&
            decodePixels(image->bytes)) {
            known->second.picture = image;
        }
    }
    return known->second;
}

void drawQuestion(const Page& page, const std::string& text) {
    const TextStyle style = page.fitted(text, {28, true}, page.width - 140);
    const double width = page.fonts.measure(text, style) + 100;
    page.dim();
    page.card({(page.width - width) / 2, page.height / 2 - 50, width, 100});
    page.write(text, {page.width / 2, (page.height - style.lineHeight()) / 2}, style, page.palette.ink, 0.5);
}

} // namespace diorama
