#pragma once

#include "world/world.h"

/// What is shown, what runs and what is solid. It follows from the player's place alone, never from the way there.
namespace diorama {

[[nodiscard]] bool isShown(const World& world, const Entity& entity);
[[nodiscard]] bool isRunning(const World& world, const Entity& entity);

/// Whether an entity or a piece of scenery blocks, or would if the player were in `place`.
[[nodiscard]] bool isSolid(const World& world, const Entity& entity, Place place);
[[nodiscard]] bool isSolid(const World& world, std::size_t scenery, Place place);
[[nodiscard]] bool isSolid(const World& world, Owner owner);

struct SceneryDisplay {
    bool isDrawn = true;
    double brightness = 1;
};

[[nodiscard]] SceneryDisplay displayOf(const World& world, std::size_t scenery);
[[nodiscard]] double skyBrightness(const World& world);

/// Removes it for as long as its `persist` says.
void removeEntity(World& world, EntityIndex index);

/// Keeps an entity's state beyond this visit, if its `persist` asks for that.
void remember(World& world, const Entity& entity, EntityMemory memory);
[[nodiscard]] EntityMemory recall(const World& world, const EntityDefinition& definition);

} // namespace diorama
