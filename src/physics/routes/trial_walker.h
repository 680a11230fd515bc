#pragma once

#include "physics/gait.h"
#include "physics/surroundings.h"

namespace diorama {

/// What a walker knows of the world when it chooses its way.
class Terrain : public Surroundings {
public:
    /// If a capsule is somewhere that it must keep out of, returns the level direction that leads out.
    [[nodiscard]] virtual std::optional<Vec3> wayOutOfDanger(const Capsule& /*capsule*/) const { return std::nullopt; }
    [[nodiscard]] bool givesWay() const override { return false; }
};

/// A wall, a ledge or a danger at which a walk has stopped.
struct Barrier {
    /// Level, and pointing back to where there is room.
    Vec3 normal;
    /// A point further along it to each side. Where a wall ends soon, the point is just clear of its corner.
    std::array<Vec3, 2> along;
};

struct TrialEnd {
    Vec3 feet;
    /// None if the walk got all the way.
    std::optional<Barrier> barrier;
};

/// Finds out how a straight walk would go, for far less than it costs to play it. It follows the ground from triangle
/// to triangle, sweeps the capsule once for every two metres, and asks the mover itself wherever there is a step.
class TrialWalker {
public:
    /// Of `shape`, only the size counts.
    TrialWalker(const Capsule& shape, const Gait& gait, const Terrain& terrain, Gathered& storage)
        : shape_(shape), gait_(gait), terrain_(terrain), nearby_(terrain, storage), near_(storage) {}

    /// Walks until it is straight over or under `to`, or until it meets a barrier. It never slides and never drops.
    [[nodiscard]] TrialEnd walk(Vec3 from, Vec3 to);

    /// The height of the floor that a point most likely means: the nearest one over or under it on which there is
    /// room to stand within `within` of it.
    [[nodiscard]] std::optional<double> floorAt(Vec3 point, double within);

    [[nodiscard]] const Capsule& shape() const { return shape_; }
    [[nodiscard]] const Gait& gait() const { return gait_; }

    /// Grows with the time that is spent, by about one for each triangle handled, and is the same on every machine.
    std::int64_t work = 0;

private:
    /// A triangle of ground, and how far along a walk it was found.
    struct Tread {
        const Obstacle* triangle = nullptr;
        double distance = 0;
    };

    void gather(const Bounds& region);
    [[nodiscard]] TrialEnd stride(Vec3 from, Vec3 way);
    [[nodiscard]] TrialEnd clamber(Vec3 from, Vec3 way);
    [[nodiscard]] std::optional<Vec3> rampSideUnder(Vec3 feet, double floor);
    [[nodiscard]] TrialEnd followGround(Vec3 from, Vec3 way);
    [[nodiscard]] TrialEnd stopShortOfDanger(Vec3 from, const TrialEnd& end) const;
    [[nodiscard]] std::optional<Tread> findTread(Vec3 from, Vec3 direction, double first, double gap, Vec2 heights);
    [[nodiscard]] Barrier wallAt(Vec3 feet, const Contact& contact) const;
    [[nodiscard]] double stepOnto(const Obstacle& ground) const;
    [[nodiscard]] bool isGround(const Obstacle& obstacle) const;
    [[nodiscard]] bool hasRoom(const Capsule& capsule) const;

    Capsule shape_;
    Gait gait_;
    const Terrain& terrain_;
    NearbyObstacles nearby_;
    /// What is round the present stride.
    Gathered& near_;
};

} // namespace diorama
