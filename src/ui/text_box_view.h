#pragma once

#include "game/game_state.h"
#include "ui/page.h"

namespace diorama {

/// Where on the page the speaker of a line has its head, if it is to be seen.
using FindSpeaker = std::function<std::optional<Vec2>(const dialogue::Utterance&)>;

/// A choice that is in sight: its place among the box's responses, and its row on the page.
struct DrawnChoice {
    std::size_t index = 0;
    Rect row;
};

/// Draws the open text box, with those who speak at the same time and its choices, and returns where those are.
/// `listeners` are the tops of the heads that a bubble should keep clear of.
std::vector<DrawnChoice> drawTextBox(const Page& page, const GameState& state, const FindSpeaker& findSpeaker,
                                     std::span<const Vec2> listeners);

/// Returns the rows that a line or a choice takes on a page, and the rows that its bubble or box is meant to hold.
[[nodiscard]] std::pair<int, int> rowsOfLine(const Page& page, const dialogue::Utterance& utterance,
                                             const Sprite* portrait, bool isChoice);

} // namespace diorama
