#pragma once

#include "dialogue/line.h"
#include "world/world.h"

namespace diorama {

/// A character's portraits by name, and one of them.
using Portraits = ById<SpriteRef>;
using Portrait = Portraits::value_type;

/// Returns the portraits of the character that has a speaker's name as its id or its name, in any letter case, or else
/// of the one that the map's entity of that id plays. Returns null if there are none.
[[nodiscard]] const Portraits* portraitsOf(const GameDefinition& game, const MapDefinition& map,
                                           std::string_view speaker);

/// Returns the first portrait that a tag names, or else "default", or else null.
[[nodiscard]] const Portrait* portraitAmong(const Portraits& portraits, std::span<const std::string> tags);
/// Returns the portrait that is shown beside a line, or null.
[[nodiscard]] const Portrait* portraitOf(const World& world, const dialogue::Utterance& utterance);

} // namespace diorama
