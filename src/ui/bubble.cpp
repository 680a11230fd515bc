#include "ui/bubble.h"

#include "ui/key_caps.h"
#include "ui/lettering.h"

namespace diorama {
namespace {

constexpr double bubbleMargin = 24;
constexpr Vec2 padding{28, 22};
constexpr double tailLength = 34;
constexpr double longestTail = 140;
constexpr TextStyle nameStyle{22, true};

/// Unlike `std::clamp`, copes with a page too small for what is placed on it.
double within(double value, double least, double most) {
    return std::max(least, std::min(value, most));
}

void drawTail(const Page& page, const Rect& card, Vec2 head) {
    const bool pointsDown = head.y > card.y + card.height / 2;
    const double inwards = pointsDown ? -1 : 1;
    const double edge = pointsDown ? card.y + card.height : card.y;
    const double root = within(head.x, card.x + 44, card.x + card.width - 44);
    const double reach = pointsDown ? within(head.y - edge, tailLength, longestTail) : tailLength;
    const Vec2 tip{root + within(head.x - root, -30, 30), edge - inwards * (reach - 6)};
    const double base = edge + inwards * 2 * Page::edge;
    const double outside = edge - inwards * Page::cutEdge / 2;
    page.overlay.emplace_back(OverlayTriangle{
        {{{root - 19, outside}, {root + 19, outside}, {tip.x + (tip.x - root) / 4, tip.y - inwards * 8}}},
        palette::cutEdge});
    page.overlay.emplace_back(
        OverlayTriangle{{{{root - 19, base}, {root + 19, base}, tip}}, palette::paper, {Page::edge, palette::ink}});
    // Paper over the join, so that the bubble and its tail are one piece.
    page.overlay.emplace_back(OverlayBox{
        {root - 22, std::min(edge + inwards * Page::edge, base + inwards * 2), 44, Page::edge + 2}, palette::paper});
}

Rect placeBubble(const Page& page, Vec2 size, std::optional<Vec2> head, std::span<const Vec2> listeners) {
    if (!head) {
        return {(page.width - size.x) / 2, page.height - bubbleMargin - size.y, size.x, size.y};
    }
    const double x = within(head->x - size.x / 2, bubbleMargin, page.width - bubbleMargin - size.x);
    double y = head->y - tailLength - size.y;
    if (y < bubbleMargin) {
        // With no room above, it goes well below the head, clear of the speaker's face.
        return {x, within(head->y + 170, bubbleMargin, page.height - bubbleMargin - size.y), size.x, size.y};
    }
    for (const Vec2 other : listeners) {
        if (other.x > x - bubbleMargin && other.x < x + size.x + bubbleMargin && other.y > head->y - longestTail) {
            y = within(other.y - size.y, bubbleMargin, y);
        }
    }
    return {x, y, size.x, size.y};
}

Rect drawUtterance(const Page& page, const dialogue::Utterance& utterance, std::size_t shown, std::optional<Vec2> head,
                   std::span<const Vec2> listeners = {}) {
    const double mostWidth = std::min(head ? 560.0 : 860.0, page.width - 2 * (bubbleMargin + padding.x));
    const Lettering lettering(page, utterance.text, {mostWidth, 300}, page.speech);
    const double nameWidth = std::min(page.fonts.measure(utterance.speaker, nameStyle), mostWidth - 20);
    const double width = head ? std::max({lettering.size().x, nameWidth + 20, 90.0}) : mostWidth;
    const Rect card = placeBubble(page, {width + 2 * padding.x, lettering.size().y + 2 * padding.y}, head, listeners);

    page.card(card, palette::paper, 24);
    if (head) {
        drawTail(page, card, *head);
    }
    if (!utterance.speaker.empty()) {
        page.tab(utterance.speaker, card);
    }
    lettering.drawInColumn({card.x + padding.x, card.y + padding.y}, width, palette::ink, shown);
    return card;
}

/// In a bottom corner, above a caption and away from its name; a long list scrolls.
void drawChoices(const Page& page, const TextBox& box, double bottom) {
    constexpr double indent = 36;
    constexpr double rowPadding = 6;
    const double mostHeight = std::max(120.0, bottom - 2 * bubbleMargin - 24);
    std::vector<Lettering> rows;
    double width = 120;
    for (const dialogue::Response& response : box.line.responses) {
        width = std::max(width, rows.emplace_back(page, response.text, Vec2{560, 110}, page.speech).size().x);
    }
    const auto heightOf = [&](std::size_t row) { return std::max(rows[row].size().y, 36.0) + 2 * rowPadding; };
    std::size_t first = box.selected;
    std::size_t end = first + 1;
    double height = heightOf(first);
    while (first > 0 && height + heightOf(first - 1) <= mostHeight) {
        height += heightOf(--first);
    }
    while (end < rows.size() && height + heightOf(end) <= mostHeight) {
        height += heightOf(end++);
    }

    const Rect card = page.mirrored(
        {page.width - 2 * bubbleMargin - width - indent - 40, bottom - height - 24, width + indent + 40, height + 24},
        {0, 0, page.width});
    page.card(card);
    double y = card.y + 12;
    for (std::size_t row = first; row < end; y += heightOf(row++)) {
        if (row == box.selected) {
            page.markSelected({card.x + 12, y, card.width - 24, heightOf(row)});
        }
        rows[row].drawInColumn({page.mirrored({card.x + 12 + indent, 0, width}, card).x, y + rowPadding}, width);
    }
    const double arrowsX = page.mirrored({card.x + card.width - 24}, card).x;
    if (first > 0) {
        page.arrow({arrowsX, card.y + 18}, {0, -1}, 14, palette::faintInk);
    }
    if (end < rows.size()) {
        page.arrow({arrowsX, card.y + card.height - 18}, {0, 1}, 14, palette::faintInk);
    }
}

} // namespace

void drawTextBox(const Page& page, const TextBox& box, const FindSpeaker& findSpeaker,
                 std::span<const Vec2> listeners) {
    const dialogue::Line& line = box.line;
    double bottom = page.height - 2 * bubbleMargin;
    for (const dialogue::Utterance& other : line.simultaneous) {
        if (const std::optional<Vec2> head = findSpeaker(other)) {
            drawUtterance(page, other, std::string::npos, head);
        } else {
            // A second caption would lie on the first.
            drawUtterance(page, other, std::string::npos, Vec2{page.width / 2, 0});
        }
    }
    if (!line.text.plain.empty()) {
        const std::optional<Vec2> head = findSpeaker(line);
        const Rect card = drawUtterance(page, line, box.typewriter.shown(), head, listeners);
        bottom = head ? bottom : card.y - 14;
        if ((box.isTyped() && line.responses.empty()) || box.typewriter.waitsForPress()) {
            const KeyCaps key(page, Action::Interact, 24);
            key.draw({page.mirrored({card.x + card.width - 22 - key.width(), 0, key.width()}, card).x,
                      card.y + card.height - 17 + 2 * std::sin(page.seconds * 6)});
        }
    }
    if (box.isTyped() && !line.responses.empty()) {
        drawChoices(page, box, bottom);
    }
}

} // namespace diorama
