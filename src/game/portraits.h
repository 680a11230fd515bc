#pragma once

#include "dialogue/line.h"
#include "world/world.h"

namespace diorama {

/// A character's portraits by name, and one of them.
using Portraits = ById<SpriteRef>;
using Portrait = Portraits::value_type;

/// Returns the portraits of the character whose id or name this is, in any letter case, or null if there are none.
[[nodiscard]] const Portraits* portraitsOf(const GameDefinition& game, std::string_view speaker);
/// The same, or else those of the character that the entity with this id plays.
[[nodiscard]] const Portraits* portraitsOf(const World& world, std::string_view speaker);

/// Returns the first portrait that a tag names, or else "default", or else null.
[[nodiscard]] const Portrait* portraitAmong(const Portraits& portraits, std::span<const std::string> tags);
/// Returns the portrait that is shown beside a line, or null.
[[nodiscard]] const Portrait* portraitOf(const World& world, const dialogue::Utterance& utterance);

} // namespace diorama
