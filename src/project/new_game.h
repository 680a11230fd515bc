#pragma once

#include "content/game_definition.h"

#include <expected>
#include <filesystem>
#include <string>

namespace diorama {

/// Writes a small working game, titled after `folder`, which may hold only hidden files such as ".git".
/// The error is a whole message.
[[nodiscard]] std::expected<void, std::string> createGame(const std::filesystem::path& folder);

/// Brings a game's schemas and Lua annotations up to date, and adds the editors' settings that it lacks.
[[nodiscard]] std::expected<void, std::string> refreshEditorFiles(const std::filesystem::path& folder);

/// What files are named after: the game's id, without the random digits that `createGame` ends one with.
[[nodiscard]] std::string shortNameOf(const GameDefinition& game);

} // namespace diorama
