#pragma once

#include "base/game_folder.h"
#include "content/node.h"

#include <optional>

namespace diorama {

/// The top table of a TOML file in the game's folder.
[[nodiscard]] std::optional<Node> readToml(const GameFolder& folder, const std::string& name, Diagnostics& diagnostics);
/// The same from decoded text.
[[nodiscard]] std::optional<Node> parseToml(std::string text, const std::string& name, Diagnostics& diagnostics);

struct TomlMemory;
/// A long file is parsed in pieces. While anyone holds the result, a piece that has been parsed is not parsed again, so
/// that an edit of a large map costs little more than the piece that it changes.
[[nodiscard]] std::shared_ptr<TomlMemory> rememberParsedToml();

} // namespace diorama
