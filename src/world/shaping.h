#pragma once

#include "world/world.h"

#include <functional>

/// Entities that scripts add to a map, and change, for the rest of the visit.
namespace diorama {

/// One that a script has spawned, or else one of the map's own or the player; even if it is removed.
[[nodiscard]] std::optional<EntityIndex> findEntity(const World& world, std::string_view id);
/// Every id that `findEntity` knows.
[[nodiscard]] std::vector<std::string> entityIds(const World& world);

/// The entity of a definition as a map begins, with what is remembered of it. It is not yet in the world.
[[nodiscard]] Entity makeEntity(const World& world, const EntityDefinition& definition);

/// Unless its keys say where it belongs, that is where the player is.
/// The followers' indices may change, and references to entities go stale. The error is a whole message.
[[nodiscard]] std::expected<EntityIndex, std::string> spawnEntity(World& world,
                                                                  std::shared_ptr<const EntityDefinition> definition);

/// Gives an entity the definition that the table `changes` has made of its own, and does what those keys ask for.
void changeEntity(World& world, EntityIndex index, std::shared_ptr<const EntityDefinition> definition,
                  const Node& changes);
/// The same for a definition that differs only in scale or colour.
void restyle(World& world, Entity& entity, std::shared_ptr<const EntityDefinition> definition);

/// Frees the indices of spawned entities that are removed, once nothing in the world refers to them. `forget` is told
/// of each first. Whoever keeps an index outside the world calls this, at a time when that is safe.
void reclaimRemoved(World& world, const std::function<void(EntityIndex)>& forget);

} // namespace diorama
