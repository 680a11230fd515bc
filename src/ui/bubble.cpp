#include "ui/bubble.h"

#include "ui/lettering.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr Vec2 padding{28, 22};
constexpr double tailLength = 34;
constexpr double longestTail = 140;
constexpr double portraitPadding = 10;
constexpr double tallestWords = 300;
constexpr double widestBubble = 560;
constexpr TextStyle nameStyle{22, true};

/// Unlike `std::clamp`, copes with a page too small for what is placed on it.
double within(double value, double least, double most) {
    return std::max(least, std::min(value, most));
}

bool isInBox(const Page& page, const Speaking& speaking) {
    return !speaking.head && page.theme.dialogue == DialogueStyle::Box;
}

/// Returns 0 where there is no portrait. Large text needs the room, so a portrait does not grow with it.
double portraitSide(const Page& page, const Speaking& speaking) {
    const double wanted = speaking.head ? std::min(page.theme.portraitSize, 128.0) : page.theme.portraitSize;
    return speaking.portrait != nullptr ? std::min(wanted / page.zoom, 0.3 * page.width) : 0;
}

/// Returns how much further in the words start because of a portrait.
double indentOf(const Page& page, const Speaking& speaking) {
    return speaking.portrait != nullptr ? portraitSide(page, speaking) + 2 : 0;
}

void drawTail(const Page& page, const Rect& card, Vec2 head) {
    const bool pointsDown = head.y > card.y + card.height / 2;
    const double inwards = pointsDown ? -1 : 1;
    const double edge = pointsDown ? card.y + card.height : card.y;
    const double root = within(head.x, card.x + 44, card.x + card.width - 44);
    const Palette& palette = page.palette;
    if (page.panel) {
        // Nothing can be joined to an image's rim, so a pointer stands beside it.
        const double base = edge - inwards * (page.outset() + 2);
        const Vec2 tip{root + within(head.x - root, -12, 12), base - inwards * 22};
        page.overlay.emplace_back(
            OverlayTriangle{{{{root - 13, base}, {root + 13, base}, tip}}, palette.accent, {2, palette.onAccent}});
        return;
    }
    const double reach = pointsDown ? within(head.y - edge, tailLength, longestTail) : tailLength;
    const Vec2 tip{root + within(head.x - root, -30, 30), edge - inwards * (reach - 6)};
    const double base = edge + inwards * 2 * Page::edge;
    const double outside = edge - inwards * Page::cutEdge / 2;
    page.overlay.emplace_back(OverlayTriangle{
        {{{root - 19, outside}, {root + 19, outside}, {tip.x + (tip.x - root) / 4, tip.y - inwards * 8}}}, Color{}});
    page.overlay.emplace_back(
        OverlayTriangle{{{{root - 19, base}, {root + 19, base}, tip}}, palette.paper, {Page::edge, palette.ink}});
    // Paper over the join, so that the bubble and its tail are one piece.
    page.box({root - 22, std::min(edge + inwards * Page::edge, base + inwards * 2), 44, Page::edge + 2}, palette.paper);
}

Rect placeBubble(const Page& page, Vec2 size, std::optional<Vec2> head, std::span<const Vec2> listeners) {
    const double margin = page.margin();
    const double highest = std::max(margin, page.tabRise() + page.outset());
    const double lowest = page.height - std::max(margin, 20.0) - size.y;
    if (!head) {
        return {(page.width - size.x) / 2, lowest, size.x, size.y};
    }
    const double x = within(head->x - size.x / 2, margin, page.width - margin - size.x);
    double y = head->y - tailLength - (page.panel ? page.outset() : 0) - size.y;
    if (y < highest) {
        // With no room above, it goes well below the head, clear of the speaker's face.
        return {x, within(head->y + 170 / page.zoom, highest, lowest), size.x, size.y};
    }
    for (const Vec2 other : listeners) {
        if (other.x > x - margin && other.x < x + size.x + margin && other.y > head->y - longestTail) {
            y = within(other.y - size.y, highest, y);
        }
    }
    return {x, y, size.x, size.y};
}

void drawPortrait(const Page& page, const Speaking& speaking, const Rect& card) {
    const double side = portraitSide(page, speaking);
    const Sprite& sprite = *speaking.portrait;
    const bool isTalking = speaking.shown < speaking.utterance.text.plain.size();
    const double top = card.y + std::min((card.height - side) / 2, card.height - portraitPadding - side);
    page.picture(frameOf(sprite, isTalking ? "talk" : "idle", page.seconds),
                 page.mirrored({card.x + 14, top, side, side}, card), sprite.filter);
}

} // namespace

Vec2 roomForWords(const Page& page, const Speaking& speaking) {
    const double widest = page.width - 2 * (page.margin() + padding.x);
    const double indent = indentOf(page, speaking);
    if (speaking.head) {
        return {std::min(widestBubble, widest - indent), tallestWords};
    }
    if (isInBox(page, speaking)) {
        return {std::min(1040.0, widest) - indent, page.theme.dialogueRows * page.speech.lineHeight()};
    }
    return {std::min(860.0, widest) - indent, tallestWords};
}

Rect drawSpeech(const Page& page, const Speaking& speaking, std::span<const Vec2> listeners) {
    const dialogue::Utterance& utterance = speaking.utterance;
    const Vec2 room = roomForWords(page, speaking);
    // The card grows for words that need more than their room, and they shrink only when it can grow no more.
    const double spare = page.height - 2 * (page.margin() + padding.y) - page.tabRise();
    const double tallest = std::min(std::max(tallestWords, tallestWords * widestBubble / room.x),
                                    spare * (speaking.hasChoices ? 0.55 : 1));
    const Lettering lettering(page, utterance.text, {room.x, tallest}, page.speech);

    const double nameWidth = std::min(page.fonts.measure(utterance.speaker, nameStyle), room.x - 20);
    const double width = speaking.head ? std::max({lettering.size().x, nameWidth + 20, 90.0}) : room.x;
    const double indent = indentOf(page, speaking);
    const double wordsHeight =
        std::max(lettering.size().y, isInBox(page, speaking) ? std::min(room.y / page.zoom, tallest) : 0);
    const double height = std::max(wordsHeight + 2 * padding.y,
                                   std::min(portraitSide(page, speaking), 128 / page.zoom) + 2 * portraitPadding);
    const Rect card = placeBubble(page, {indent + width + 2 * padding.x, height}, speaking.head, listeners);
    const Rect words = page.mirrored({card.x + indent, card.y, card.width - indent, card.height}, card);

    page.card(card, 24);
    // Large words may leave a bubble no room but over its speaker, and a tail would then point at nothing.
    if (speaking.head && (speaking.head->y < card.y || speaking.head->y > card.y + card.height)) {
        drawTail(page, card, *speaking.head);
    }
    if (speaking.portrait != nullptr) {
        drawPortrait(page, speaking, card);
    }
    if (!utterance.speaker.empty()) {
        page.tab(utterance.speaker, words);
    }
    lettering.drawInColumn({words.x + padding.x, card.y + (height - wordsHeight) / 2}, width, {}, speaking.shown);
    return card;
}

} // namespace diorama
