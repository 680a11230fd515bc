#pragma once

#include "base/game_folder.h"
#include "check/count_rows.h"
#include "check/finding.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>

namespace diorama {

struct CheckOptions {
    /// Default: all.
    std::optional<std::string> map;
    /// Changes the time that it takes, and nothing else. 0 is one for each core.
    int threads = 0;
    /// The most work that one search may do. Default: that of `SearchOptions`.
    std::optional<std::int64_t> mostSteps;
    bool drawsPictures = false;
    /// Gives the first traps and open edges of each map a replay too, which leads there.
    bool recordsWarnings = false;
    /// Without it, no line is found to overflow its box.
    CountRows countRows;
    /// Called on the calling thread with the map being searched and an estimate, from 0 to 1, of all that is done.
    std::function<void(const std::string& map, double share)> onProgress;
};

struct MapReport {
    std::string id;
    /// The work that searching it took.
    std::int64_t steps = 0;
    /// SVG, or empty if none was asked for.
    std::string picture;
};

struct CheckReport {
    std::vector<Finding> findings;
    /// Those that loaded, and so were searched.
    std::vector<MapReport> maps;

    [[nodiscard]] bool hasErrors() const;
};

/// Finds faults in a game without anyone playing it. What stops a file from loading is a finding too.
[[nodiscard]] CheckReport checkGame(const std::filesystem::path& folder, const CheckOptions& options = {});
[[nodiscard]] CheckReport checkGame(const GameFolder& folder, const CheckOptions& options = {});

} // namespace diorama
