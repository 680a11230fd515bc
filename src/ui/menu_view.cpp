#include "ui/menu_view.h"

#include "ui/key_caps.h"
#include "ui/lettering.h"
#include "ui/theatre.h"

namespace diorama {
namespace {

constexpr double plainRowHeight = 52;
constexpr double iconRowHeight = 69;
constexpr double listPadding = 16;
constexpr double mostListHeight = 8 * plainRowHeight;
constexpr TextStyle rowStyle{28, true};
constexpr TextStyle detailStyle{25};
constexpr double labelIndent = 38;
constexpr double iconIndent = 68;
constexpr double gaugeWidth = 150;
/// For each of the arrows beside a value that can be changed.
constexpr double arrowRoom = 26;

/// The rows of a menu's page on a card; a long list scrolls.
class List {
public:
    List(const Page& page, std::span<const MenuEntry> entries, std::size_t selected)
        : page_(page), entries_(entries), selected_(std::min(selected, entries.size() - 1)),
          rowHeight_(std::ranges::any_of(entries, [](const MenuEntry& entry) { return entry.icon != nullptr; })
                         ? iconRowHeight
                         : plainRowHeight),
          rows_(std::min(entries.size(), static_cast<std::size_t>(mostListHeight / rowHeight_))) {}

    [[nodiscard]] const MenuEntry& selected() const { return entries_[selected_]; }

    [[nodiscard]] Vec2 size(double leastWidth) const {
        double width = leastWidth;
        for (const MenuEntry& entry : entries_) {
            width =
                std::max(width, indentOf(entry) + page_.fonts.measure(entry.label, rowStyle) + valueWidth(entry) + 100);
        }
        return {std::min(width, page_.width - 40), static_cast<double>(rows_) * rowHeight_ + 2 * listPadding};
    }

    void draw(const Rect& card) const {
        const std::size_t first = std::min(selected_ - std::min(selected_, rows_ / 2), entries_.size() - rows_);
        page_.card(card);
        Rect row{card.x + listPadding, card.y + listPadding, card.width - 2 * listPadding, rowHeight_};
        for (std::size_t index = first; index < first + rows_; ++index, row.y += rowHeight_) {
            if (index == selected_) {
                page_.markSelected(row);
            }
            drawEntry(entries_[index], row);
        }
        if (rows_ < entries_.size()) {
            const double perRow = (card.height - 40) / static_cast<double>(entries_.size());
            const double x = page_.mirrored({card.x + card.width - 13, 0, 6}, card).x;
            page_.box({x, card.y + 20, 6, card.height - 40}, page_.palette.shadedPaper, 3);
            page_.box({x, card.y + 20 + perRow * static_cast<double>(first), 6, perRow * static_cast<double>(rows_)},
                      page_.palette.accent, 3);
        }
    }

private:
    [[nodiscard]] static double indentOf(const MenuEntry& entry) { return labelIndent + (entry.icon ? iconIndent : 0); }

    [[nodiscard]] double valueWidth(const MenuEntry& entry) const {
        if (entry.binding) {
            return KeyCaps(page_, *entry.binding, rowStyle.size).width();
        }
        const double width =
            entry.level ? gaugeWidth : std::min(page_.fonts.measure(entry.value, rowStyle), page_.width / 2);
        return entry.adjust ? std::max(width, gaugeWidth) + 2 * arrowRoom : width;
    }

    void drawEntry(const MenuEntry& entry, const Rect& row) const {
        const double middle = row.y + row.height / 2;
        const auto write = [&](const std::string& text, double x, double room, Color color, double alignment) {
            const TextStyle style = page_.fitted(text, rowStyle, room);
            page_.write(text, {x, middle - style.lineHeight() / 2}, style, color, alignment);
        };
        const double width = valueWidth(entry);
        const double left = page_.mirrored({row.x + row.width - 16 - width, 0, width}, row).x;
        if (entry.icon) {
            page_.icon(*entry.icon,
                       page_.mirrored({row.x + labelIndent - 4, row.y + 1, rowHeight_ - 2, rowHeight_ - 2}, row));
        }
        write(entry.label, page_.mirrored({row.x + indentOf(entry)}, row).x, row.width - 26 - width - indentOf(entry),
              page_.palette.ink, page_.isRightToLeft ? 1 : 0);
        if (entry.binding) {
            KeyCaps(page_, *entry.binding, rowStyle.size).draw({left, middle - rowStyle.lineHeight() / 2});
        } else if (entry.level) {
            page_.bar({left + arrowRoom, middle - 9, gaugeWidth, 18}, *entry.level);
        } else {
            write(entry.value, left + width / 2, width, page_.palette.faintInk, 0.5);
        }
        if (entry.adjust) {
            page_.arrow({left + 8, middle}, {-1, 0}, 16, page_.palette.faintInk);
            page_.arrow({left + width - 8, middle}, {1, 0}, 16, page_.palette.faintInk);
        }
    }

    const Page& page_;
    std::span<const MenuEntry> entries_;
    std::size_t selected_;
    double rowHeight_;
    std::size_t rows_;
};

/// In the bottom right corner.
void drawKeys(const Page& page, const Texts& texts, bool mayGoBack) {
    std::vector<KeyHint> hints{{Action::Interact, texts(Phrase::Select)}};
    if (mayGoBack) {
        hints.push_back({Action::Cancel, texts(Phrase::Back)});
    }
    constexpr double gap = 16;
    double width = gap;
    for (const KeyHint& hint : hints) {
        width += hint.width(page) + gap;
    }
    const Rect card{page.width - width - 22, page.height - 68, width, 48};
    page.card(card, 14);
    double x = card.x + gap - 4;
    for (const KeyHint& hint : hints) {
        x += hint.draw(page, {x, card.y + 10}) + gap;
    }
}

void drawDetail(const Page& page, const std::string& detail, double top) {
    const dialogue::Line line = dialogue::plainLine(detail);
    const Lettering lettering(page, line.text, {std::min(700.0, page.width - 100), 130}, detailStyle);
    const Vec2 size{lettering.size().x + 48, lettering.size().y + 26};
    const double y = std::min(top, page.height - size.y - 80);
    page.card({(page.width - size.x) / 2, y, size.x, size.y}, 14);
    lettering.draw({page.width / 2, y + 13}, page.palette.ink, 0.5);
}

/// The logo hangs over the middle of the screen, and the menu stands at its foot, clear of the party.
void drawTitle(const Page& page, const ImageRef& logo, const std::string& title, const List& list, double settled) {
    const double sway = 4 * std::sin(page.seconds * 1.3);
    const Rect room{page.width * 0.14, 58 + sway + (page.height - Page::shortSide) / 5, page.width * 0.72, 290};
    if (logo) {
        page.picture({.image = logo, .width = logo->width, .height = logo->height}, room);
    } else {
        page.ribbon(title, {page.width / 2, room.y + room.height / 2}, 64);
    }
    drawProscenium(page);
    const Vec2 size = list.size(270);
    const bool isWide = page.width > page.height * 1.3;
    const double middle = isWide ? page.width / 2 - 345 : page.width / 2;
    list.draw({std::max(middle - size.x / 2, 20.0), page.height - (isWide ? 50 : 100) - size.y + 30 * (1 - settled),
               size.x, size.y});
}

} // namespace

void drawMenu(const Page& page, const GameState& state, const MenuPage& listed, double settled) {
    const List list(page, listed.entries, state.menu.selected());
    if (state.isAtTitle && state.menu.isAtFirstPage()) {
        drawTitle(page, state.world.game->titleScreen.logo, listed.title, list, settled);
        drawKeys(page, state.texts, false);
        return;
    }
    page.dim();
    if (state.isAtTitle) {
        drawProscenium(page);
    }
    const Vec2 size = list.size(380);
    const Rect card{(page.width - size.x) / 2, (page.height - size.y) / 2 + 30 * (1 - settled), size.x, size.y};
    list.draw(card);
    page.ribbon(listed.title, {page.width / 2, card.y - 52}, 38);
    if (!list.selected().detail.empty()) {
        drawDetail(page, list.selected().detail, card.y + card.height + 22);
    }
    drawKeys(page, state.texts, true);
}

void drawQuestion(const Page& page, const std::string& text) {
    const TextStyle style = page.fitted(text, rowStyle, page.width - 140);
    const double width = page.fonts.measure(text, style) + 100;
    page.dim();
    page.card({(page.width - width) / 2, page.height / 2 - 50, width, 100});
    page.write(text, {page.width / 2, (page.height - style.lineHeight()) / 2}, style, {}, 0.5);
}

} // namespace diorama
