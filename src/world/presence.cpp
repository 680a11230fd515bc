#include "world/presence.h"

#include "world/leader.h"
#include "world/memories.h"
#include "world/motion.h"

namespace diorama {
namespace {

/// Outside scenery is not drawn at or below this fade.
constexpr double darkestDrawn = 0.15;

bool isLiveIn(const World& world, const Entity& entity, Place place) {
    if (const Junction* door = entity.definition->as<Junction>()) {
        return place == door->from || place == door->to;
    }
    return entity.place == place || entity.place == Place::Everywhere || &entity == &world.leader();
}

bool isSeenFromOutside(const World& world, Place owner, Place place) {
    return place == Place::Outside && isInside(owner) && !world.map->inside(owner).hidden;
}

bool isShownIn(const World& world, const Entity& entity, Place place) {
    return entity.isPresent() && (isLiveIn(world, entity, place) || (isSeenFromOutside(world, entity.place, place) &&
                                                                     !entity.definition->hiddenFromOutside));
}

} // namespace

bool isShown(const World& world, const Entity& entity) {
    return isShownIn(world, entity, world.place) && !entity.isAway;
}

bool isRunning(const World& world, const Entity& entity) {
    return entity.isPresent() && isLiveIn(world, entity, world.place);
}

bool isSolid(const World& world, const Entity& entity, Place place) {
    if (!isShownIn(world, entity, place) || entity.isAway) {
        return false;
    }
    if (const Gate* gate = entity.definition->gate()) {
        // Shutting on a leader who is still in the doorway could push it out on the wrong side.
        return (entity.isLocked || gate->opensOn == OpensOn::Interact) && isLiveIn(world, entity, place) &&
               !world.isBusy() && !overlaps(world.leader().body.capsule, entity.box());
    }
    return entity.definition->solid || entity.isFrozen;
}

bool isSolid(const World& world, std::size_t scenery, Place place) {
    const SceneryTraits& traits = world.map->scenery[scenery].traits;
    if (!traits.solid || world.sceneryExists[scenery] == 0) {
        return false;
    }
    if (traits.place == Place::Outside) {
        return !isInside(place) || world.map->inside(place).outsideSolid;
    }
    return traits.place == place || isSeenFromOutside(world, traits.place, place);
}

bool isSolid(const World& world, Owner owner) {
    return owner.movable ? isSolid(world, world.entities[owner.index], world.place)
                         : isSolid(world, owner.index, world.place);
}

SceneryDisplay displayOf(const World& world, std::size_t scenery) {
    const SceneryTraits& traits = world.map->scenery[scenery].traits;
    if (!traits.visible || world.sceneryExists[scenery] == 0) {
        return {false};
    }
    if (isInside(traits.place)) {
        return {traits.place == world.place || isSeenFromOutside(world, traits.place, world.place)};
    }
    return {traits.fade == SceneryFade::AlwaysShow || world.fade > darkestDrawn,
            traits.fade == SceneryFade::Dim ? world.fade : 1};
}

double skyBrightness(const World& world) {
    return std::min(world.fade, 0.5) / 0.5;
}

void removeEntity(World& world, EntityIndex index) {
    Entity& entity = world.entities[index];
    entity.removed = true;
    cancelWalk(entity);
    remember(world, entity, {.removed = true});
    world.isDisturbed = true;
    if (world.leaderIndex == index) {
        handControlTo(world, 0);
    }
}

void remember(World& world, const Entity& entity, EntityMemory memory) {
    if (entity.definition->persist == Persist::Visit) {
        return;
    }
    const std::string key = memoryKey(world.map->id, *entity.definition);
    if (memory == EntityMemory{}) {
        world.progress.memories.erase(key);
    } else {
        memory.lastsForArea = entity.definition->persist == Persist::Area;
        memory.owner = traceOf(*world.map, *entity.definition);
        world.progress.memories[key] = std::move(memory);
    }
}

EntityMemory recall(const World& world, const EntityDefinition& definition) {
    if (definition.persist == Persist::Visit) {
        return {};
    }
    const auto memory = world.progress.memories.find(memoryKey(world.map->id, definition));
    return memory == world.progress.memories.end() ? EntityMemory{} : memory->second;
}

} // namespace diorama
