#pragma once

#include "base/input.h"
#include "dialogue/line.h"

/// `[key=ACTION]`, which stands for whatever key or button does the action. Only the window knows which that is, so
/// the text keeps the action's name, in a span of its own.
namespace diorama::dialogue {

/// Besides the actions, the tag names the two sticks.
inline constexpr std::string_view moveStick = "move";
inline constexpr std::string_view lookStick = "look";

/// The error is a whole message.
[[nodiscard]] std::expected<void, std::string> checkKeyName(std::string_view name, const ActionList& actions);

/// Reads a script's text, in which this is the only markup; `\[key=` shows as `[key=`. The error is a whole message.
[[nodiscard]] std::expected<RichText, std::string> readKeyTags(std::string_view text, const ActionList& actions);
/// Returns the text that `readKeyTags` reads as these words and keys. Other styles are lost.
[[nodiscard]] std::string writeKeyTags(const RichText& text);

} // namespace diorama::dialogue
