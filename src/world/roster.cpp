#include "world/roster.h"

namespace diorama {

Roster::Roster(const MapDefinition& map) {
    for (EntityIndex index = 0; index < map.entities.size(); ++index) {
        const EntityDefinition& entity = map.entities[index];
        const Gate* gate = entity.gate();
        const auto enlist = [index](std::vector<EntityIndex>& list, bool belongs) {
            if (belongs) {
                list.push_back(index);
            }
        };
        byType[entity.details.index()].push_back(index);
        enlist(guards, entity.as<Actor>() && entity.as<Actor>()->behavior == Behavior::Guard);
        enlist(fighters, entity.as<Actor>() && !entity.as<Actor>()->encounter.isNull());
        enlist(interactables, !entity.interact.kind.empty() || (gate && gate->opensOn == OpensOn::Interact));
        enlist(conditionals, entity.when || (gate && gate->lockedWhen));
        enlist(solidFigures, entity.solid && !entity.collision);
    }
    for (std::size_t index = 0; index < map.scenery.size(); ++index) {
        if (map.scenery[index].traits.when) {
            conditionalScenery.push_back(index);
        }
    }
}

} // namespace diorama
