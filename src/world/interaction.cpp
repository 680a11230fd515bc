#include "world/interaction.h"

#include "world/contacts.h"
#include "world/items.h"
#include "world/npc/actors.h"
#include "world/presence.h"
#include "world/solids.h"

namespace diorama {
namespace {

/// Even a short character reaches over what is lower than this.
constexpr double lowestReachOver = 1.5;
/// A model up to this wide, with an entity in it, is the picture of that entity and not a room round it.
constexpr double widestPicture = 3;

/// Whether a surface is no wall for one who reaches for `entity`: it is not seen, or it is the thing itself, as a
/// well is that has a marker in it.
bool isReachedThrough(const World& world, Owner owner, const Entity& entity) {
    const Vec3 centre =
        entity.isFigure() ? entity.body.capsule.centre() : entity.box().base + up * (entity.definition->size.y / 2);
    if (owner.movable) {
        const Entity& other = world.entities[owner.index];
        return &other == &entity || !other.definition->visible || other.distanceTo(Capsule::sphere(centre, 0)) <= 0;
    }
    const Scenery& piece = world.map->scenery[owner.index];
    const Collider& collider = *piece.collider;
    const Vec3 size = collider.bounds.max - collider.bounds.min;
    const bool holdsIt = collider.mesh->kind() == CollisionMesh::Kind::Solid
                             ? collider.mesh->contains(collider.toMesh.point(centre))
                             : collider.bounds.overlaps({centre, centre}) && std::max(size.x, size.z) <= widestPicture;
    return holdsIt || !piece.traits.visible;
}

/// The nearest within reach, though any that is ahead beats all that are not.
std::optional<EntityIndex> findPrompt(const World& world) {
    const Entity& leader = world.leader();
    const Vec3 forward = directionOf(leader.heading);
    std::optional<EntityIndex> best;
    std::pair<bool, double> bestRank;
    for (const EntityIndex index : world.roster->interactables) {
        const Entity& entity = world.entities[index];
        const double distance = entity.distanceTo(leader.body.capsule);
        if (distance > entity.definition->reach || index == world.leaderIndex || !isRunning(world, entity) ||
            !isWithinReach(world, entity, leader.position())) {
            continue;
        }
        const std::pair rank(dot(flat(entity.position() - leader.position()), forward) <= 1e-6, distance);
        if (!best || rank < bestRank) {
            best = index;
            bestRank = rank;
        }
    }
    return best;
}

void use(World& world, EntityIndex index) {
    const EntityDefinition& definition = *world.entities[index].definition;
    const Interaction& interaction = definition.interact;
    if (interaction.kind.empty()) {
        tryGate(world, index);
    } else if (interaction.kind == "item") {
        collect(world, index, interaction.item, interaction.count);
    } else {
        attendToLeader(world, world.entities[index]);
        world.reports.requests.emplace_back(InteractionRequest{index});
    }
}

} // namespace

bool isWithinReach(const World& world, const Entity& entity, Vec3 feet) {
    const Capsule body = world.leader().body.capsule.at(feet);
    if (entity.distanceTo(body) > entity.definition->reach) {
        return false;
    }
    const Solids solids(world);
    NearbyObstacles nearby = solids.nearby();
    const auto isOpen = [&](Vec3 from, Vec3 to) {
        return std::ranges::none_of(nearby.within(Bounds{from, from}.with(to)).obstacles, [&](const Obstacle& it) {
            return crossing(from, to - from, it) && !isReachedThrough(world, it.owner, entity);
        });
    };
    const auto isTouchable = [&](Vec3 from) {
        // What is flush with a wall is not behind it, but what stands on a floor is above it.
        Vec3 point = approach(entity.nearestPoint(from), from, 0.05);
        point.y = std::max(point.y, entity.box().base.y + std::min(0.1, entity.definition->size.y / 2));
        return isOpen(from, point);
    };
    const Vec3 eye = feet + up * std::max(0.9 * body.height, lowestReachOver);
    const Vec3 above = flat(entity.nearestPoint(eye)) + up * eye.y;
    return isTouchable(body.centre()) ||
           (isOpen(body.centre(), eye) && (isTouchable(eye) || (isOpen(eye, above) && isTouchable(above))));
}

void stepInteraction(World& world, const Controls& controls) {
    world.prompt = world.isFree() && mayFire(world) ? findPrompt(world) : std::nullopt;
    if (world.prompt && controls.pressed.has(Action::Interact)) {
        use(world, *std::exchange(world.prompt, std::nullopt));
    }
}

} // namespace diorama
