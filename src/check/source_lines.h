#pragma once

#include "base/game_folder.h"

namespace diorama {

/// The lines of a game's files, each of which is read once.
class SourceLines {
public:
    explicit SourceLines(GameFolder folder) : folder_(std::move(folder)) {}

    /// Empty if there is no such line.
    [[nodiscard]] std::string_view at(const SourceLocation& where);

private:
    GameFolder folder_;
    std::map<std::string, std::vector<std::string>> files_;
};

} // namespace diorama
