#pragma once

#include "base/game_folder.h"

namespace diorama {

/// The strings in one file of a game that may lead to other files. Comments and what characters say are not among them.
struct FileMentions {
    /// Each may be the whole path of a file, from the game's folder or from this file's.
    std::vector<std::string> paths;
    /// The same, where the engine tells the kind of the file by its contents, whatever it is called.
    std::vector<std::string> pathsOfAnyKind;
    /// From code, which may add more to them: each may be the start of a path from the game's folder.
    std::vector<std::string> starts;

    bool operator==(const FileMentions&) const = default;
};

/// Nothing for a file that cannot be read, since saying why is for whoever loads it.
[[nodiscard]] FileMentions fileMentionsIn(const GameFolder& folder, const std::string& name);

/// In lower case, with its dot.
[[nodiscard]] std::string extensionOf(const std::string& name);

[[nodiscard]] bool isImageName(const std::string& name);

} // namespace diorama
