#pragma once

#include "base/jobs.h"
#include "content/map_definition.h"

namespace diorama {

struct LoadedMap {
    /// Null if the diagnostics have an error.
    std::shared_ptr<const MapDefinition> map;
    Diagnostics diagnostics;
};

/// Loads one map at a time in the background. When it is ready never shows in the game, which takes it on a fixed tick.
class MapLoader {
public:
    void begin(Jobs& jobs, std::function<LoadedMap()> load) {
        result_ = std::make_shared<LoadedMap>();
        job_ = std::make_shared<Job>([result = result_, load = std::move(load)] { *result = load(); });
        jobs.add(job_);
    }

    [[nodiscard]] bool hasBegun() const { return job_ != nullptr; }
    [[nodiscard]] bool isReady() const { return job_->isDone(); }
    /// Waits for it if need be.
    [[nodiscard]] LoadedMap take() {
        std::exchange(job_, nullptr)->finish();
        return std::move(*std::exchange(result_, nullptr));
    }

private:
    std::shared_ptr<Job> job_;
    std::shared_ptr<LoadedMap> result_;
};

} // namespace diorama
