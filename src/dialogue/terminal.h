#pragma once

#include "base/input.h"

#include <filesystem>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace diorama::dialogue {

struct TalkOptions {
    std::filesystem::path file;
    /// By default `start`, or the top of a file that has none.
    std::optional<std::string> title;
    /// Each is NAME=VALUE.
    std::vector<std::string> settings;
    /// Numbered from 1, as printed. Without them, choices are read from the input.
    std::optional<std::vector<int>> choices;
    bool checkOnly = false;
    ActionList actions;
};

/// The folder of the game that a file is in, or else the file's own.
[[nodiscard]] std::filesystem::path gameAround(const std::filesystem::path& file);

/// Plays one dialogue file with no game. Returns the exit status: 1 for a fault in the file, 2 for one in the options.
[[nodiscard]] int talk(const TalkOptions& options, std::istream& in, std::ostream& out, std::ostream& err);

} // namespace diorama::dialogue
