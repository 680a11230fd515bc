#include "world/solids.h"

#include "world/presence.h"
#include "world/riding.h"

namespace diorama {
namespace {

Owner ownerOf(EntityIndex entity) {
    return {static_cast<std::uint32_t>(entity), true};
}

bool barsLeader(const World& world, EntityIndex figure) {
    return figure != world.leaderIndex && std::ranges::binary_search(world.roster->solidFigures, figure) &&
           isSolid(world, world.entities[figure], world.place);
}

} // namespace

Solids::Solids(const World& world, const Entity& mover)
    : world_(world), mover_(&mover), isUnderground_(&mover == &world.leader() && world.isUnderground()) {}

/// During a passage, what is solid on one side only keeps its floors and loses its walls. The leader then neither
/// drops out of the world nor is barred from a room that lies within a solid house.
void Solids::add(Gathered& into, const Collider& collider, Owner owner, auto isSolidIn) const {
    const std::optional<Passage>& passage = world_.passage;
    const bool isAtHome = mover_ != nullptr && mover_ != &world_.leader() && !mover_->definition->as<PartyMember>() &&
                          isSolidIn(std::max(mover_->place, Place::Outside));
    const bool isSolidHere = isSolidIn(world_.place);
    const bool isSolidThere = passage && !passage->isWalkOver ? isSolidIn(passage->from) : isSolidHere;
    if (isAtHome || (isSolidHere && isSolidThere)) {
        into.add(collider, owner);
    } else if (isSolidHere || isSolidThere) {
        const MovementSettings& movement = world_.game->movement;
        const Gait gait(movement.stepHeight, movement.maxSlope);
        const double knee = (mover_ != nullptr ? *mover_ : world_.leader()).position().y + movement.stepHeight;
        const auto first = std::ssize(into.obstacles);
        into.add(collider, owner);
        std::erase_if(into.solids, [&](const Gathered::Solid& solid) { return solid.owner == owner; });
        const auto isWall = [&](const Obstacle& triangle) {
            return !gait.isWalkable(up * std::abs(triangle.normal.y)) || triangle.bounds.min.y > knee;
        };
        into.obstacles.erase(std::remove_if(into.obstacles.begin() + first, into.obstacles.end(), isWall),
                             into.obstacles.end());
    }
}

void Solids::gather(Gathered& into) const {
    world_.map->sceneryTree.find(into.region, into.colliderIndices);
    for (const std::uint32_t index : into.colliderIndices) {
        const Scenery& piece = world_.map->scenery[index];
        if (!isUnderground_ || !piece.traits.isPassedUnder) {
            add(into, *piece.collider, {index}, [&](Place place) { return isSolid(world_, index, place); });
        }
    }

    world_.locator.solids.find(into.region, into.colliderIndices);
    for (const std::uint32_t index : into.colliderIndices) {
        if (const Entity& entity = world_.entities[index]; &entity != mover_ && &entity != ignored_) {
            add(into, *entity.collider, ownerOf(index), [&](Place place) { return isSolid(world_, entity, place); });
        }
    }

    if (mover_ != nullptr && characters_ != Characters::None) {
        addCharacters(into);
    }
}

void Solids::addCharacters(Gathered& into) const {
    const auto isOnIgnored = [&](const Entity& it) { return ignored_ != nullptr && standsOn(world_, it, *ignored_); };
    const Entity& leader = world_.leader();
    if (mover_ != &leader && characters_ == Characters::Barring) {
        if (leader.body.capsule.bounds().overlaps(into.region) && ignored_ != &leader && !isOnIgnored(leader) &&
            !standsOn(world_, leader, *mover_) && collidesWithLeader(world_, world_.indexOf(*mover_))) {
            into.add(leader.body.capsule, ownerOf(world_.leaderIndex));
        }
        return;
    }
    world_.locator.figures.find(into.region, into.colliderIndices);
    for (const std::uint32_t index : into.colliderIndices) {
        const Entity& figure = world_.entities[index];
        const bool blocks = characters_ == Characters::All ? &figure != mover_ && isSolid(world_, figure, world_.place)
                                                           : collidesWithLeader(world_, index);
        if (blocks && !isOnIgnored(figure)) {
            into.add(figure.body.capsule, ownerOf(index));
        }
    }
}

bool collidesWithLeader(const World& world, EntityIndex figure) {
    // The walk of a door, a spawn or an exit must end where it says, and soon.
    const bool isUshered = world.isBusy() && world.leader().walk;
    return !isUshered && !world.jump && !world.isUnderground() && barsLeader(world, figure);
}

bool isClear(const World& world, const Capsule& capsule) {
    const Solids solids(world);
    const Gathered& near = solids.nearby().within(capsule.bounds());
    const auto cuts = [&](const Obstacle& triangle) { return contactBetween(capsule, triangle).gap < -0.01; };
    const auto buries = [&](const Gathered::Solid& solid) {
        return solid.collider.mesh->contains(solid.collider.toMesh.point(capsule.centre()));
    };
    return std::ranges::none_of(near.obstacles, cuts) && std::ranges::none_of(near.solids, buries);
}

bool isLeaderInFigure(const World& world) {
    const Capsule& body = world.leader().body.capsule;
    return world.locator.figures.any(body.bounds(), [&](EntityIndex index) {
        return barsLeader(world, index) && world.entities[index].distanceTo(body) < -0.01;
    });
}

std::optional<Ground> findGround(const World& world, const Capsule& capsule, double depth) {
    const MovementSettings& movement = world.game->movement;
    // From the point itself if there is room, since there may be none above it.
    const double lift = isClear(world, capsule) ? 0 : movement.stepHeight;
    const Capsule raised = capsule.at(capsule.feet + up * lift);
    if (lift > 0 && !isClear(world, raised)) {
        return std::nullopt;
    }
    const Solids solids(world);
    NearbyObstacles nearby = solids.nearby();
    const Vec3 drop = up * -(lift + depth);
    const std::optional<Hit> hit = nearby.sweep(raised, drop);
    if (!hit) {
        return std::nullopt;
    }
    const Capsule landed = raised.at(raised.feet + drop * hit->share);
    const std::optional<Footing> footing =
        findFooting(landed, hit->contact, Gait(movement.stepHeight, movement.maxSlope), nearby);
    return footing ? std::optional(Ground{landed.feet, footing->owner}) : std::nullopt;
}

bool isNearLooseSolid(const World& world, const Entity& entity) {
    const Bounds near = entity.body.capsule.bounds().grown(0.1);
    return world.locator.solids.any(near, [&](EntityIndex index) {
        const Entity& solid = world.entities[index];
        return solid.isLoose && &solid != &entity && solid.collider->bounds.overlaps(near);
    });
}

} // namespace diorama
