#include "ui/menu_view.h"

namespace diorama {
namespace {

constexpr double rowHeight = 50;
constexpr std::size_t mostRows = 8;
constexpr TextStyle rowStyle{29};
constexpr TextStyle titleStyle{44, true};
constexpr TextStyle detailStyle{24};

void dim(const Page& page) {
    page.overlay.emplace_back(OverlayBox{{0, 0, page.width, overlayHeight}, palette::shadow});
}

std::string valueOf(const MenuEntry& entry, const LabelOf& labelOf) {
    if (entry.binding) {
        return labelOf(*entry.binding);
    }
    return entry.adjust ? "‹ " + entry.value + " ›" : entry.value;
}

void drawScrollBar(const Page& page, const Rect& card, std::size_t first, std::size_t count) {
    const double perRow = (card.height - 40) / static_cast<double>(count);
    page.overlay.emplace_back(
        OverlayBox{{card.x + card.width - 12, card.y + 20 + perRow * static_cast<double>(first), 5, perRow * mostRows},
                   palette::faintInk,
                   2.5});
}

} // namespace

void drawMenu(const Page& page, const Menu& menu, const LabelOf& labelOf) {
    const MenuPage listed = menu.page();
    const std::vector<MenuEntry>& entries = listed.entries;
    const std::size_t selected = std::min(menu.selected(), entries.size() - 1);
    const std::size_t rows = std::min(entries.size(), mostRows);
    const std::size_t first = std::min(selected - std::min(selected, mostRows / 2), entries.size() - rows);

    double width = 340;
    for (const MenuEntry& entry : entries) {
        width = std::max(width, page.fonts.measure(entry.label + valueOf(entry, labelOf), rowStyle) +
                                    (entry.icon ? 230 : 180));
    }
    width = std::min(width, page.width - 40);
    const double height = static_cast<double>(rows) * rowHeight + 32;
    const Rect card{(page.width - width) / 2, std::max(150.0, (overlayHeight - height) / 2 + 20), width, height};

    dim(page);
    const double titleWidth = page.fonts.measure(listed.title, titleStyle) + 80;
    page.card({(page.width - titleWidth) / 2, card.y - 100, titleWidth, 80}, palette::accent, 24);
    page.write(listed.title, {page.width / 2, card.y - 88}, titleStyle, palette::paper, 0.5);
    page.card(card);
    for (std::size_t index = first; index < first + rows; ++index) {
        const MenuEntry& entry = entries[index];
        const Rect row{card.x + 16, card.y + 16 + static_cast<double>(index - first) * rowHeight, card.width - 32,
                       rowHeight};
        if (index == selected) {
            page.markSelected(row);
        }
        if (entry.icon) {
            page.icon(*entry.icon, {row.x + 32, row.y + 2, rowHeight - 4, rowHeight - 4});
        }
        page.write(entry.label, {row.x + (entry.icon ? 86 : 36), row.y + 7}, rowStyle);
        page.write(valueOf(entry, labelOf), {row.x + row.width - 16, row.y + 7}, rowStyle, palette::faintInk, 1);
    }
    if (rows < entries.size()) {
        drawScrollBar(page, card, first, entries.size());
    }

    if (const std::string& detail = entries[selected].detail; !detail.empty()) {
        const double detailWidth = std::min(760.0, page.width - 80);
        const double detailHeight =
            static_cast<double>(page.fonts.wrap(detail, detailStyle, detailWidth).size()) * detailStyle.lineHeight() +
            28;
        const double y = std::min(card.y + card.height + 16, overlayHeight - detailHeight - 12);
        page.card({(page.width - detailWidth) / 2 - 20, y, detailWidth + 40, detailHeight});
        page.writeLines(detail, {page.width / 2, y + 14}, detailWidth, detailStyle, palette::ink, 0.5);
    }
}

void drawQuestion(const Page& page, const std::string& text) {
    const double width = page.fonts.measure(text, rowStyle) + 100;
    dim(page);
    page.card({(page.width - width) / 2, overlayHeight / 2 - 50, width, 100}, palette::highlight);
    page.write(text, {page.width / 2, overlayHeight / 2 - 18}, rowStyle, palette::ink, 0.5);
}

} // namespace diorama
