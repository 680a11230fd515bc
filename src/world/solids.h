#pragma once

#include "world/world.h"

namespace diorama {

/// What is solid in a world, for one entity or for a ray.
class Solids final : public Surroundings {
public:
    /// Scenery and the colliders of entities, as they are for the player.
    explicit Solids(const World& world) : world_(world) {}
    /// As they are for `mover`: without itself, with the characters who bar it, and with the ground of its own place
    /// even while the player is elsewhere.
    Solids(const World& world, const Entity& mover);

    /// Leaves out an entity, such as the platform that carries the mover, and the characters who stand on it.
    Solids& without(const Entity& entity) {
        ignored_ = &entity;
        return *this;
    }

    /// Which characters are solid for the mover. The default is those who bar it.
    enum class Characters { None, Barring, All };
    Solids& with(Characters characters) {
        characters_ = characters;
        return *this;
    }

    void gather(Gathered& into) const override;
    /// Nobody pushes the leader.
    [[nodiscard]] bool givesWay() const override { return mover_ != &world_.leader(); }

    /// Queries through the world's working space, so only one may be in use at a time.
    [[nodiscard]] NearbyObstacles nearby() const { return {*this, world_.gathered}; }

private:
    void add(Gathered& into, const Collider& collider, Owner owner, auto isSolidIn) const;
    void addCharacters(Gathered& into) const;

    const World& world_;
    const Entity* mover_ = nullptr;
    const Entity* ignored_ = nullptr;
    Characters characters_ = Characters::Barring;
    bool isUnderground_ = false;
};

/// Whether a capsule is in nothing solid.
[[nodiscard]] bool isClear(const World& world, const Capsule& capsule);
/// Whether a character and the leader block each other just now.
[[nodiscard]] bool collidesWithLeader(const World& world, EntityIndex figure);

/// Whether the leader is within a character who would bar its way.
[[nodiscard]] bool isLeaderInFigure(const World& world);

struct Ground {
    Vec3 feet;
    Owner owner;
};

/// Where a capsule that was set down from a step's height above its feet would stand, at most `depth` below them.
[[nodiscard]] std::optional<Ground> findGround(const World& world, const Capsule& capsule, double depth);

/// How far down from a point it is worth looking for ground.
[[nodiscard]] inline double depthOfMapBelow(const World& world, Vec3 point) {
    return std::max(0.0, point.y - world.map->killY);
}

/// Whether a loose solid that is not `entity` itself is within a hand's breadth of it.
[[nodiscard]] bool isNearLooseSolid(const World& world, const Entity& entity);

} // namespace diorama
