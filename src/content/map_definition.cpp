#include "content/map_definition.h"

#include "base/text.h"

#include <fmt/core.h>

namespace diorama {

std::expected<Place, std::string> MapDefinition::findInside(std::string_view insideId) const {
    std::vector<std::string> known;
    for (const Inside& candidate : insides) {
        if (candidate.id == insideId) {
            return static_cast<Place>(known.size());
        }
        known.push_back(candidate.id);
    }
    return std::unexpected(
        fmt::format("the map {} has no inside {}{}", inQuotes(id), inQuotes(insideId), suggestion(insideId, known)));
}

std::expected<const EntityDefinition*, std::string> MapDefinition::findSpawn(std::string_view spawnId) const {
    std::vector<std::string> known;
    for (const EntityDefinition& entity : entities) {
        if (entity.as<Spawn>()) {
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
