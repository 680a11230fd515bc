#pragma once

#include "content/map_definition.h"

#include <functional>
#include <future>

namespace diorama {

struct LoadedMap {
    /// Null if the diagnostics have an error.
    std::shared_ptr<const MapDefinition> map;
    Diagnostics diagnostics;
};

/// Loads one map at a time on another thread.
class MapLoader {
public:
    /// `beforeLoad`, if given, runs on that thread first.
    void begin(std::shared_ptr<const GameDefinition> game, Reference mapId, Extensions extensions,
               std::function<void()> beforeLoad);

    [[nodiscard]] bool hasBegun() const { return result_.valid(); }
    [[nodiscard]] bool isReady() const {
        return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }
    /// Waits for it if need be.
    [[nodiscard]] LoadedMap take() { return result_.get(); }

private:
    std::future<LoadedMap> result_;
};

} // namespace diorama
