#include "world/roster.h"

#include "world/types/entity_rules.h"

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
        const EntityRules& rules = rulesOf(entity);
        byDetails[entity.details.tag()].push_back(index);
        if (rules.zone) {
            zones[static_cast<std::size_t>(*rules.zone)].push_back(index);
        }
        if (rules.step != nullptr) {
            const auto known = std::ranges::find(systems, rules.step, &System::step);
            (known != systems.end() ? *known : systems.emplace_back(System{rules.phase, rules.step}))
                .entities.push_back(index);
        }
        enlist(carriers, rules.carries());
        enlist(targets, rules.isTarget);
        enlist(guards, entity.as<Actor>() && entity.as<Actor>()->behavior == Behavior::Guard);
        enlist(fighters, entity.as<Actor>() && !entity.as<Actor>()->encounter.isNull());
        enlist(interactables, !entity.interact.kind.empty() || (gate && gate->opensOn == OpensOn::Interact));
        enlist(conditionals, entity.when || entity.activeWhen || (gate && gate->lockedWhen));
        enlist(solidFigures, entity.solid && !entity.collision);
    }

    for (std::size_t index = 0; index < map.scenery.size(); ++index) {
        if (map.scenery[index].traits.when) {
            conditionalScenery.push_back(index);
        }
    }
}

} // namespace diorama
