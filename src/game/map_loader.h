#pragma once

#include "base/jobs.h"
#include "content/map_definition.h"

namespace diorama {

struct Runtime;

/// Loads one map at a time in the background. When it is ready never shows in the game, which takes it on a fixed tick.
class MapLoader {
public:
    /// Sets a map on its way, unless it is already, or the host has yet to download it.
    void sendFor(const Runtime& runtime, const Reference& map);
    /// Returns whether `take` would not have to wait.
    [[nodiscard]] bool isReady(const Runtime& runtime, const std::string& map) const;
    /// Waits for a map if need be, and finds a spawn on it. Returns nulls if it reported an error. A map that it
    /// `keeps` is not loaded again.
    [[nodiscard]] std::pair<std::shared_ptr<const MapDefinition>, const EntityDefinition*>
    take(Runtime& runtime, const Reference& map, const Reference& spawn, bool keeps);
    /// Forgets the map that is on its way.
    void cancel() { job_.reset(); }

private:
    struct Loaded {
        /// Null if the diagnostics have an error.
        std::shared_ptr<const MapDefinition> map;
        Diagnostics diagnostics;
    };

    void begin(const Runtime& runtime, const Reference& map);
    [[nodiscard]] std::shared_ptr<const MapDefinition> keptAs(const std::string& id) const;

    std::shared_ptr<Job> job_;
    std::shared_ptr<Loaded> result_;
    /// The one that was used last is at the back.
    std::deque<std::shared_ptr<const MapDefinition>> kept_;
};

} // namespace diorama
