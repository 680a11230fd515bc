#include "content/map_definition.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {

std::expected<Place, std::string> MapDefinition::findInside(std::string_view insideId) const {
    if (const auto found = std::ranges::find(insides, insideId, &Inside::id); found != insides.end()) {
        return static_cast<Place>(found - insides.begin());
    }
    std::vector<std::string> known;
    std::ranges::transform(insides, std::back_inserter(known), &Inside::id);
    return std::unexpected(
        fmt::format("the map {} has no inside {}{}", inQuotes(id), inQuotes(insideId), suggestion(insideId, known)));
}

std::expected<const EntityDefinition*, std::string> MapDefinition::findSpawn(std::string_view spawnId) const {
    std::vector<std::string> known;
    for (const EntityDefinition& entity : entities) {
        if (entity.as<Entrance>()) {
            if (spawnId.empty() || entity.id == spawnId) {
                return &entity;
            }
            known.push_back(entity.id);
        }
    }
    return std::unexpected(
        fmt::format("the map {} has no spawn {}{}", inQuotes(id), inQuotes(spawnId), suggestion(spawnId, known)));
}

} // namespace diorama
