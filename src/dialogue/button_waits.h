#pragma once

#include "base/input.h"
#include "dialogue/expression.h"

/// `do wait("jump")` and `do wait(["jump", "cancel"])`, which hold a conversation until the player presses a button.
namespace diorama::dialogue {

/// The presses that end such a wait; none for any other call. It takes our names of actions, and Godot's built-in ones
/// such as "ui_accept". The error, for any other name, is a whole message.
[[nodiscard]] std::expected<ActionSet, std::string> actionsAwaitedBy(const Call& call, const ActionList& actions);

} // namespace diorama::dialogue
