#include "game/saves/renamed_maps.h"

#include "world/memories.h"

namespace diorama {
namespace {

/// Counts 2 for each landmark that stands where it stood, and 1 for each that has only moved.
std::size_t resemblance(const MapDefinition& map, const std::vector<EntityTrace>& landmarks) {
    std::vector<EntityTrace> traces;
    traces.reserve(map.entities.size());
    for (const EntityDefinition& definition : map.entities) {
        traces.push_back(traceOf(map, definition));
    }
    std::size_t sum = 0;
    for (const EntityTrace& landmark : landmarks) {
        std::size_t best = 0;
        for (std::size_t i = 0; i < traces.size(); ++i) {
            if (const EntityTrace& it = traces[i]; it.likeness == landmark.likeness) {
                const bool hasItsId = it.id == landmark.id || wasCalled(map.entities[i], landmark.id);
                best = std::max<std::size_t>(best, it.home == landmark.home ? 2 : hasItsId ? 1 : 0);
            }
        }
        sum += best;
    }
    return sum;
}

void renameMap(SavedGame& save, const std::string& from, const std::string& to) {
    save.map = save.map == from ? to : save.map;
    for (auto [key, memory] : std::exchange(save.progress.memories, {})) {
        const bool hasUid = key != from + '/' + memory.owner.id;
        memory.owner.map = memory.owner.map == from ? to : memory.owner.map;
        save.progress.memories.emplace(hasUid ? key : to + '/' + memory.owner.id, memory);
    }
}

} // namespace

void followRenamedMaps(SavedGame& save, const GameDefinition& game, const Extensions& extensions) {
    const auto isGone = [&](const std::string& id) { return !id.empty() && std::ranges::count(game.mapIds, id) == 0; };
    ById<std::vector<EntityTrace>> gone;
    if (isGone(save.map)) {
        gone[save.map] = save.provenance->landmarks;
    }
    for (const auto& [key, memory] : save.progress.memories) {
        if (isGone(memory.owner.map)) {
            gone[memory.owner.map].push_back(memory.owner);
        }
    }
    // Each pair that is alike enough, as its share of the most that it could score, the old id and the new.
    std::vector<std::tuple<double, std::string, std::string>> pairs;
    for (const std::string& id : gone.empty() ? std::vector<std::string>() : game.mapIds) {
        Diagnostics reportedOnArrival;
        const bool isNew = std::ranges::count(save.provenance->maps, id) == 0;
        const auto map = isNew ? loadMap(game, {id}, extensions, reportedOnArrival) : nullptr;
        for (const auto& [former, landmarks] : gone) {
            if (const std::size_t score = map ? resemblance(*map, landmarks) : 0;
                score > 0 && score >= landmarks.size()) {
                pairs.emplace_back(static_cast<double>(score) / static_cast<double>(landmarks.size()), former, id);
            }
        }
    }
    std::ranges::sort(pairs, std::greater());
    std::vector<std::string> taken;
    for (const auto& [share, former, id] : pairs) {
        if (std::ranges::count(taken, id) == 0 && gone.erase(former) > 0) {
            renameMap(save, former, id);
            taken.push_back(id);
        }
    }
}

} // namespace diorama
