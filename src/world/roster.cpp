#include "world/roster.h"

#include "world/types/entity_rules.h"

#include <algorithm>

namespace diorama {

namespace {

/// Calls `visit` with each list that an entity belongs in.
void forEachListOf(Roster& roster, const EntityDefinition& entity, auto visit) {
    const Gate* gate = entity.gate();
    const auto enlist = [&visit](std::vector<EntityIndex>& list, bool belongs) {
        if (belongs) {
            visit(list);
        }
    };
    const EntityRules& rules = rulesOf(entity);
    visit(roster.byDetails[entity.details.tag()]);
    if (rules.zone) {
        visit(roster.zones[static_cast<std::size_t>(*rules.zone)]);
    }
    if (std::vector<Roster::System>& systems = roster.systems; rules.step != nullptr) {
        const auto known = std::ranges::find(systems, rules.step, &Roster::System::step);
        visit(
            (known != systems.end() ? *known : systems.emplace_back(Roster::System{rules.phase, rules.step})).entities);
    }
    enlist(roster.carriers, rules.carries());
    enlist(roster.targets, rules.isTarget);
    enlist(roster.guards, entity.as<Actor>() && entity.as<Actor>()->behavior == Behavior::Guard);
    enlist(roster.fighters, entity.as<Actor>() && !entity.as<Actor>()->encounter.isNull());
    enlist(roster.interactables, !entity.interact.kind.empty() || (gate && gate->opensOn == OpensOn::Interact));
    enlist(roster.conditionals, entity.when || entity.activeWhen || (gate && gate->lockedWhen));
    enlist(roster.solidFigures, entity.solid && !entity.collision);
}

} // namespace

void Roster::add(EntityIndex index, const EntityDefinition& entity) {
    forEachListOf(*this, entity, [index](std::vector<EntityIndex>& list) {
        list.insert(std::ranges::lower_bound(list, index), index);
    });
}

void Roster::remove(EntityIndex index, const EntityDefinition& entity) {
    forEachListOf(*this, entity, [index](std::vector<EntityIndex>& list) { std::erase(list, index); });
}

Roster::Roster(const MapDefinition& map) {
    for (EntityIndex index = 0; index < map.entities.size(); ++index) {
        add(index, map.entities[index]);
    }
    for (std::size_t index = 0; index < map.scenery.size(); ++index) {
        if (map.scenery[index].traits.when) {
            conditionalScenery.push_back(index);
        }
    }
}

} // namespace diorama
