#pragma once

#include "game/conversations.h"
#include "ui/page.h"

namespace diorama {

/// Where on the page the speaker of a line has its head, if it is to be seen.
using FindSpeaker = std::function<std::optional<Vec2>(const dialogue::Utterance&)>;

/// A bubble that points at its speaker, or a caption along the bottom for one who is not in sight; and the choices.
/// A bubble rises a little to keep clear of `listeners`, the tops of other heads.
void drawTextBox(const Page& page, const TextBox& box, const FindSpeaker& findSpeaker, std::span<const Vec2> listeners);

} // namespace diorama
