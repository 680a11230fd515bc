#pragma once

#include "content/game_definition.h"

namespace diorama {

/// A map's `name`, untranslated, without loading the map. Empty if it has none or cannot be read.
[[nodiscard]] Reference placeName(const GameDefinition& game, const std::string& mapId);

} // namespace diorama
