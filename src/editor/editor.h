#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace diorama::editor {

struct EditorOptions {
    std::filesystem::path game;
    /// Default: the one that the game starts on.
    std::optional<std::string> map;
};

/// Opens the editor's window, and returns the exit status when it is closed.
[[nodiscard]] int runEditor(const EditorOptions& options);

} // namespace diorama::editor
