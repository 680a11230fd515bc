#include "ui/text_box_view.h"

#include "game/portraits.h"
#include "ui/bubble.h"
#include "ui/key_caps.h"
#include "ui/lettering.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

constexpr double choiceIndent = 36;
constexpr double choicesPadding = 12;
/// All of the choices' card that is not text: the cursor before it, and the arrows after.
constexpr double choicesTrim = choiceIndent + 40;

/// Returns how far the choices stand from the side of the page.
double choicesInset(const Page& page) {
    return page.width > 700 ? 2 * page.margin() : page.margin();
}

Vec2 roomForChoice(const Page& page) {
    return {std::min(560.0, page.width - choicesInset(page) - page.margin() - choicesTrim), 110};
}

/// Returns the first of the rows that are in sight and the one after the last.
std::pair<std::size_t, std::size_t> rowsInSight(std::span<const double> heights, std::size_t selected, double room) {
    std::size_t first = selected;
    std::size_t end = first + 1;
    room -= heights[first];
    while (first > 0 && heights[first - 1] <= room) {
        room -= heights[--first];
    }
    while (end < heights.size() && heights[end] <= room) {
        room -= heights[end++];
    }
    return {first, end};
}

/// They lie in a bottom corner, above a caption and away from its name. A long list scrolls.
std::vector<DrawnChoice> drawChoices(const Page& page, const TextBox& box, const std::optional<Rect>& caption) {
    constexpr double rowPadding = 6;
    const Vec2 room = roomForChoice(page);
    double right = page.width - choicesInset(page);
    double bottom = page.height - 2 * page.margin();
    if (caption) {
        const bool mayMeetName = !box.line.speaker.empty() && caption->width < 800;
        bottom = caption->y - 2 * page.outset() - 6 - (mayMeetName ? page.tabRise() : 0);
        right = page.theme.dialogue == DialogueStyle::Box ? caption->x + caption->width : right;
    }
    const double mostHeight = bottom - choicesInset(page) - 2 * choicesPadding;
    std::vector<Lettering> rows;
    std::vector<double> heights;
    double width = 120;
    for (const dialogue::Response& response : box.line.responses) {
        const Vec2 most{room.x, std::min(room.y * 560 / room.x, mostHeight - 2 * rowPadding)};
        const Vec2 size = rows.emplace_back(page, response.text, most, page.speech).size();
        width = std::max(width, size.x);
        heights.push_back(std::max(size.y, 36.0) + 2 * rowPadding);
    }
    const auto [first, end] = rowsInSight(heights, box.selected, mostHeight);
    double height = 2 * choicesPadding;
    for (const double row : std::span(heights).first(end).subspan(first)) {
        height += row;
    }

    const Rect card = page.mirrored(
        {right - width - choicesTrim, std::max(bottom - height, page.outset()), width + choicesTrim, height},
        page.whole());
    page.card(card);
    std::vector<DrawnChoice> drawn;
    Rect row{card.x + choicesPadding, card.y + choicesPadding, card.width - 2 * choicesPadding};
    for (std::size_t index = first; index < end; ++index, row.y += row.height) {
        row.height = heights[index];
        drawn.push_back({index, row});
        if (index == box.selected) {
            page.markSelected(row);
        }
        rows[index].drawInColumn({page.mirrored({row.x + choiceIndent, 0, width}, card).x, row.y + rowPadding}, width);
    }
    const double arrowsX = page.mirrored({card.x + card.width - 24}, card).x;
    if (first > 0) {
        page.arrow({arrowsX, card.y + 18}, {0, -1}, 14, page.palette.faintInk);
    }
    if (end < rows.size()) {
        page.arrow({arrowsX, card.y + card.height - 18}, {0, 1}, 14, page.palette.faintInk);
    }
    return drawn;
}

/// Shows on a card's bottom edge which key moves on, or that lines are being skipped.
void drawMovingOn(const Page& page, const Conversations& conversations, const Rect& card) {
    const TextBox& box = *conversations.box();
    if (conversations.isSkipping()) {
        const Rect badge = page.mirrored({card.x + card.width - 70, card.y + card.height - 14, 48, 28}, card);
        page.box(badge, page.palette.accent, 8);
        for (const double x : {badge.x + 17, badge.x + 31}) {
            page.arrow({x, badge.y + 14}, {page.isRightToLeft ? -1.0 : 1.0, 0}, 16, page.palette.onAccent);
        }
    } else if ((box.isTyped() && box.line.responses.empty()) || box.typewriter.waitsForPress()) {
        const KeyCaps key(page, Action::Interact, 24);
        key.draw({page.mirrored({card.x + card.width - 22 - key.width(), 0, key.width()}, card).x,
                  card.y + card.height - 17 + 2 * page.bob(6)});
    }
}

} // namespace

std::vector<DrawnChoice> drawTextBox(const Page& page, const GameState& state, const FindSpeaker& findSpeaker,
                                     std::span<const Vec2> listeners) {
    const TextBox& box = *state.conversations.box();
    const dialogue::Line& line = box.line;
    const auto faceOf = [&world = state.world](const dialogue::Utterance& utterance) {
        const Portrait* portrait = portraitOf(world, utterance);
        return portrait != nullptr ? portrait->second.get() : nullptr;
    };
    for (const dialogue::Utterance& other : line.simultaneous) {
        // A second caption would lie on the first.
        drawSpeech(page, {other, faceOf(other), findSpeaker(other).value_or(Vec2{page.width / 2, 0})});
    }
    std::optional<Rect> caption;
    if (!line.text.plain.empty()) {
        const bool hasChoices = !line.responses.empty();
        // Large text leaves no room for choices beside a bubble.
        const bool isCrowded = hasChoices && page.zoom > 1.1;
        const bool isBubble = page.theme.dialogue == DialogueStyle::Bubble && !isCrowded;
        const std::optional<Vec2> head = isBubble ? findSpeaker(line) : std::nullopt;
        const Rect card = drawSpeech(page, {line, faceOf(line), head, box.typewriter.shown(), hasChoices}, listeners);
        drawMovingOn(page, state.conversations, card);
        caption = head ? std::nullopt : std::optional(card);
    }
    return box.isTyped() && !line.responses.empty() ? drawChoices(page, box, caption) : std::vector<DrawnChoice>();
}

std::pair<int, int> rowsOfLine(const Page& page, const dialogue::Utterance& utterance, const Sprite* portrait,
                               bool isChoice) {
    const bool isBubble = page.theme.dialogue == DialogueStyle::Bubble && !utterance.speakerId.empty();
    const Vec2 room = isChoice
                          ? roomForChoice(page)
                          : roomForWords(page, {utterance, portrait, isBubble ? std::optional(Vec2{}) : std::nullopt});
    const Lettering lettering(page, utterance.text, {room.x, Page::endless}, page.speech);
    const auto rowsIn = [&](double height) {
        return static_cast<int>(std::floor(height / page.speech.lineHeight() + 0.01));
    };
    return {rowsIn(lettering.size().y), rowsIn(room.y)};
}

} // namespace diorama
