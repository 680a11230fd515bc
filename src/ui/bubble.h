#pragma once

#include "dialogue/line.h"
#include "ui/page.h"

namespace diorama {

/// One character's words, as they are to be shown now.
struct Speaking {
    const dialogue::Utterance& utterance;
    /// Null for none.
    const Sprite* portrait = nullptr;
    /// The top of the speaker's head. Without it, the words lie along the bottom of the page.
    std::optional<Vec2> head;
    /// The bytes that have been typed.
    std::size_t shown = std::string::npos;
    /// Room is left for choices.
    bool hasChoices = false;
};

/// Returns the width at which the words wrap, and the height that they are meant to keep within.
[[nodiscard]] Vec2 roomForWords(const Page& page, const Speaking& speaking);

/// Draws a bubble that points at its speaker, or else a caption or the theme's box, and returns its card.
/// A bubble rises a little to keep clear of `listeners`, the tops of other heads.
Rect drawSpeech(const Page& page, const Speaking& speaking, std::span<const Vec2> listeners = {});

} // namespace diorama
