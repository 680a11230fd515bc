#include "world/shaping.h"

#include "base/text.h"
#include "content/keys/reader.h"
#include "content/restyle.h"
#include "world/motion.h"
#include "world/placement.h"
#include "world/presence.h"
#include "world/routes/steering.h"
#include "world/tweening.h"
#include "world/types/entity_rules.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr std::size_t mostSpawned = 10'000;

/// Whether it blocks with a collider at least some of the time.
bool canBlock(const EntityDefinition& definition) {
    const Gate* gate = definition.gate();
    return definition.collision && (definition.solid || canBeBlock(definition) ||
                                    (gate && (gate->lockedWhen || gate->opensOn == OpensOn::Interact)));
}

void fitCollider(Entity& entity) {
    const EntityDefinition& definition = *entity.definition;
    entity.collider.reset();
    if (canBlock(definition)) {
        entity.collider.emplace(*definition.collision, entity.pose() * definition.collisionTransform);
    }
}

/// Copies of a world share its roster until one of them changes it.
Roster& ownRoster(World& world) {
    if (world.roster.use_count() > 1) {
        world.roster = std::make_shared<Roster>(*world.roster);
    }
    return const_cast<Roster&>(*world.roster);
}

/// Newcomers slow the locator's searches, so it is made anew once there have been enough to pay for that.
void noteNewcomer(World& world) {
    if (++world.locator.newcomers > 32 + world.entities.size() / 8) {
        world.locator = Locator(world.entities);
    }
}

EntityIndex takeVacancy(World& world) {
    if (std::vector<EntityIndex>& vacancies = world.spawned.vacancies; !vacancies.empty()) {
        const EntityIndex index = vacancies.back();
        vacancies.pop_back();
        return index;
    }
    const EntityIndex index = world.firstFollower();
    world.entities.emplace(world.entities.begin() + static_cast<std::ptrdiff_t>(index));
    makeRoomForChain(world);
    if (auto* focus = std::get_if<EntityIndex>(&world.camera.focus); focus != nullptr && *focus >= index) {
        ++*focus;
    }
    for (Tween& tween : world.tweens) {
        tween.entity += tween.entity >= index ? 1 : 0;
    }
    return index;
}

/// Its behaviour begins afresh, since its place on a former path means nothing now.
void restartType(Entity& entity) {
    if (entity.walk && entity.walk->kind == Walk::Kind::Leg) {
        cancelWalk(entity);
    }
    if (!entity.walk) {
        dropGoal(entity);
    }
    entity.isAway = false;
    if (const auto start = rulesOf(entity).start) {
        start(entity, {.on = entity.isOn || entity.isFrozen});
    }
}

/// Lists every index that the world's state holds on to.
std::vector<EntityIndex> indicesInUse(const World& world) {
    std::vector<EntityIndex> used = world.zonesDue;
    const auto addAll = [&used](const std::vector<EntityIndex>& more) {
        used.insert(used.end(), more.begin(), more.end());
    };
    const auto add = [&used](std::optional<EntityIndex> index) {
        if (index) {
            used.push_back(*index);
        }
    };
    const auto addOwner = [&add](Owner owner) { add(owner.movable ? std::optional(owner.index) : std::nullopt); };
    addAll(world.zonesFired);
    add(world.prompt);
    add(world.jump ? world.jump->aim.carrier : std::nullopt);
    if (const auto* focus = std::get_if<EntityIndex>(&world.camera.focus)) {
        add(*focus);
    }
    if (world.boomerang) {
        addAll(world.boomerang->hit);
    }
    for (const Tween& tween : world.tweens) {
        add(tween.entity);
    }
    for (const Crumb& crumb : world.chain.trail) {
        add(crumb.carrier);
        addOwner(crumb.ground.value_or(Owner{}));
    }
    for (const Entity& entity : world.entities) {
        add(entity.walk ? entity.walk->target.carrier : std::nullopt);
        add(entity.itinerary.goal.carrier);
        addOwner(entity.body.footing && !entity.removed ? entity.body.footing->owner : Owner{});
    }
    std::ranges::sort(used);
    return used;
}

void vacate(World& world, EntityIndex index) {
    static const EntityDefinition nothing;
    Entity& entity = world.entities[index];
    ownRoster(world).remove(index, *entity.definition);
    world.locator.forget(index);
    // Another may have taken its id already.
    if (findEntity(world, entity.definition->id) == index) {
        world.spawned.indices.erase(entity.definition->id);
    }
    entity = {.definition = &nothing, .removed = true};
    world.spawned.vacancies.push_back(index);
}

void addNode(Hasher& hasher, const Node& node) {
    hasher.add(node.value.index());
    const auto addHeld = [&hasher]<class T>(const T& held) {
        if constexpr (std::is_same_v<T, Node::Table>) {
            for (const NodeEntry& entry : held) {
                hasher.add(entry.key);
                addNode(hasher, entry.node);
            }
        } else if constexpr (std::is_same_v<T, Node::List>) {
            std::ranges::for_each(held, [&hasher](const Node& element) { addNode(hasher, element); });
        } else {
            hasher.add(held);
        }
    };
    std::visit(addHeld, node.value);
}

} // namespace

std::uint64_t Entity::digestOfChanges() const {
    if (!ownDefinition) {
        return 0;
    }
    Hasher hasher;
    if (definition->scriptKeys) {
        addNode(hasher, *definition->scriptKeys);
    }
    const Color color = definition->color.value_or(Color{});
    hasher.add(definition->scale);
    hasher.add(std::array{color.r, color.g, color.b, color.a});
    return hasher.digest();
}

std::optional<EntityIndex> findEntity(const World& world, std::string_view id) {
    for (const ById<EntityIndex>* indices : {&world.spawned.indices, &world.map->entityIndices}) {
        if (const auto found = indices->find(id); found != indices->end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

std::vector<std::string> entityIds(const World& world) {
    std::vector<std::string> ids = idsOf(world.map->entityIndices);
    std::ranges::move(idsOf(world.spawned.indices), std::back_inserter(ids));
    return ids;
}

Entity makeEntity(const World& world, const EntityDefinition& definition) {
    const EntityMemory memory = recall(world, definition);
    Entity entity{.definition = &definition,
                  .body = {.capsule = capsuleOf(definition)},
                  .heading = definition.heading,
                  .place = definition.place,
                  .removed = memory.removed,
                  .character = definition.character};
    if (const auto start = rulesOf(definition).start) {
        start(entity, memory);
    }
    fitCollider(entity);
    return entity;
}

std::expected<EntityIndex, std::string> spawnEntity(World& world, std::shared_ptr<const EntityDefinition> definition) {
    if (const std::optional<EntityIndex> other = findEntity(world, definition->id);
        other && !world.entities[*other].removed) {
        return std::unexpected(*other == 0 ? R"(the id "player" is reserved for the leader; choose another)"
                                           : "the id " + inQuotes(definition->id) + " is already used; choose another");
    }
    if (world.spawned.vacancies.empty() && world.firstFollower() - world.map->entities.size() >= mostSpawned) {
        return std::unexpected("the map is over the limit of 10,000 spawned entities");
    }
    const EntityIndex index = takeVacancy(world);
    Entity& entity = world.entities[index] = makeEntity(world, *definition);
    if (entity.place == Place::Outside && definition->scriptKeys->find("inside") == nullptr) {
        entity.place = world.place;
    }
    entity.serial = ++world.spawned.count;
    world.spawned.indices[definition->id] = index;
    ownRoster(world).add(index, *definition);
    entity.ownDefinition = std::move(definition);
    noteNewcomer(world);
    const std::optional<Vec3> left = recall(world, *entity.definition).position;
    teleport(world, entity, left.value_or(entity.position()));
    return index;
}

void restyle(World& world, Entity& entity, std::shared_ptr<const EntityDefinition> definition) {
    entity.definition = definition.get();
    entity.ownDefinition = std::move(definition);
    // The capsules of the party are their characters', whatever is drawn.
    if (!entity.definition->as<PartyMember>()) {
        entity.body.capsule = capsuleOf(*entity.definition).at(entity.position());
    }
    fitCollider(entity);
    setPose(world, entity, entity.position(), entity.heading);
}

void changeEntity(World& world, EntityIndex index, std::shared_ptr<const EntityDefinition> definition,
                  const Node& changes) {
    Entity& entity = world.entities[index];
    const auto has = [&changes](std::string_view key) { return changes.find(key) != nullptr; };
    const EntityDefinition& now = *definition;
    if (!now.as<PartyMember>()) {
        Roster& roster = ownRoster(world);
        roster.remove(index, *entity.definition);
        roster.add(index, now);
        world.locator.forget(index);
        world.isDisturbed = world.isDisturbed || entity.collider || canBlock(now);
        entity.character = now.character;
        entity.isResting = false;
    }
    restyle(world, entity, std::move(definition));
    noteNewcomer(world);

    if (has("behavior") || has("path") || has("path_mode") || (has("position") && now.as<Course>())) {
        restartType(entity);
    }
    if (has("speed") && entity.walk && entity.walk->kind == Walk::Kind::Leg) {
        entity.walk->speed = walkingSpeed(world, entity);
    }
    if (has("inside")) {
        entity.place = now.place;
    }
    if (has("heading")) {
        cancelTween(world, index, Tween::Property::Heading);
        setPose(world, entity, entity.position(), now.heading);
    }
    if (has("position")) {
        relocate(world, entity, now.position);
    }
    if (has("scale")) {
        cancelTween(world, index, Tween::Property::Scale);
    }
    if (has("color")) {
        cancelTween(world, index, Tween::Property::Color);
    }
}

void reclaimRemoved(World& world, const std::function<void(EntityIndex)>& forget) {
    // A battle and a request each name an entity by its index.
    if (world.locks.stopsMap() || !world.reports.requests.empty()) {
        return;
    }
    std::optional<std::vector<EntityIndex>> used;
    for (EntityIndex index = world.map->entities.size(); index < world.firstFollower(); ++index) {
        if (const Entity& entity = world.entities[index]; !entity.removed || entity.serial == 0) {
            continue;
        }
        if (!used) {
            used = indicesInUse(world);
        }
        if (!std::ranges::binary_search(*used, index)) {
            forget(index);
            vacate(world, index);
        }
    }
}

} // namespace diorama
