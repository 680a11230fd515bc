#pragma once

#include "base/game_folder.h"
#include "content/node.h"

#include <optional>

namespace diorama {

/// The top table of a TOML file in the game's folder.
[[nodiscard]] std::optional<Node> readToml(const GameFolder& folder, const std::string& name, Diagnostics& diagnostics);
/// The same from decoded text.
[[nodiscard]] std::optional<Node> parseToml(std::string text, const std::string& name, Diagnostics& diagnostics);

} // namespace diorama
