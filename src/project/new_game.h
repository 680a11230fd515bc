#pragma once

#include "content/game_definition.h"

#include <expected>
#include <filesystem>
#include <string>

namespace diorama {

/// Returns the names of the games that `createGame` can write.
[[nodiscard]] std::vector<std::string> templateNames();
inline constexpr const char* usualTemplate = "garden";

/// Writes a small working game, titled after `folder`, which may hold only hidden files such as ".git".
/// The error is a whole message.
[[nodiscard]] std::expected<void, std::string> createGame(const std::filesystem::path& folder,
                                                          const std::string& templateName = usualTemplate);

/// Brings a game's schemas and Lua annotations up to date, and adds the editors' settings that it lacks.
/// `copiedKit` names a built-in kit of which the game gets its own copy.
[[nodiscard]] std::expected<void, std::string> refreshEditorFiles(const std::filesystem::path& folder,
                                                                  const std::optional<std::string>& copiedKit = {});

/// What files are named after: the game's id, without the random digits that `createGame` ends one with.
[[nodiscard]] std::string shortNameOf(const GameDefinition& game);

} // namespace diorama
