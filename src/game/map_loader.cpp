#include "game/map_loader.h"

#include "game/runtime.h"

#include <algorithm>

namespace diorama {

std::shared_ptr<const MapDefinition> MapLoader::keptAs(const std::string& id) const {
    const auto found = std::ranges::find(kept_, id, &MapDefinition::id);
    return found != kept_.end() ? *found : nullptr;
}

void MapLoader::begin(const Runtime& runtime, const Reference& map) {
    result_ = std::make_shared<Loaded>();
    job_ = std::make_shared<Job>(
        [result = result_, game = runtime.state.world.game, map, extensions = runtime.extensions] {
            result->map = loadMap(*game, map, extensions, result->diagnostics);
        });
}

void MapLoader::sendFor(const Runtime& runtime, const Reference& map) {
    if (!job_ && !keptAs(map.name) && runtime.host.hasMap(map.name)) {
        begin(runtime, map);
        runtime.host.jobs->add(job_);
    }
}

bool MapLoader::isReady(const Runtime& runtime, const std::string& map) const {
    return job_ ? job_->isDone() : keptAs(map) || runtime.host.hasMap(map);
}

std::pair<std::shared_ptr<const MapDefinition>, const EntityDefinition*>
MapLoader::take(Runtime& runtime, const Reference& map, const Reference& spawn, bool keeps) {
    constexpr std::size_t mostKept = 8;
    Reports& reports = runtime.state.world.reports;
    std::shared_ptr<const MapDefinition> loaded = keptAs(map.name);
    if (!loaded) {
        if (!job_) {
            begin(runtime, map);
        }
        std::exchange(job_, nullptr)->finish();
        reports.forward(result_->diagnostics);
        loaded = std::exchange(result_, nullptr)->map;
    }
    if (!loaded) {
        return {};
    }
    if (keeps || runtime.host.keepsEveryMap) {
        std::erase(kept_, loaded);
        kept_.push_back(loaded);
    }
    if (kept_.size() > mostKept && !runtime.host.keepsEveryMap) {
        kept_.pop_front();
    }
    const auto found = loaded->findSpawn(spawn.name);
    if (!found) {
        reports.fault({Severity::Error, spawn.where, found.error()});
        return {};
    }
    return {std::move(loaded), *found};
}

} // namespace diorama
