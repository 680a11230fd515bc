#include "world/abilities/blows.h"

#include "world/presence.h"
#include "world/solids.h"
#include "world/types/entity_rules.h"

namespace diorama {
namespace {

constexpr double swingRadius = 0.8;
/// A swing goes this far below the leader's feet and above its head.
constexpr double overreach = 0.5;
/// A switch that is flush with a wall is not behind it.
constexpr double wallTolerance = 0.05;

} // namespace

void hit(World& world, EntityIndex index, Blow blow) {
    if (const auto take = rulesOf(world.entities[index]).hit) {
        take(world, index, blow);
    }
}

bool isShielded(const World& world, EntityIndex index, Vec3 from) {
    const Vec3 to = approach(world.entities[index].nearestPoint(from), from, wallTolerance);
    const Solids solids(world);
    const Gathered& near = solids.nearby().within(Bounds{from, from}.with(to));
    return std::ranges::any_of(near.obstacles, [&](const Obstacle& obstacle) {
        const Entity* owner = obstacle.owner.movable ? &world.entities[obstacle.owner.index] : nullptr;
        const bool isWall = owner == nullptr || !(rulesOf(*owner).removedBy || rulesOf(*owner).isTarget);
        return isWall && crossing(from, to - from, obstacle);
    });
}

void swingAt(World& world, double reach, Blow blow) {
    const Capsule& body = world.leader().body.capsule;
    const Vec3 forward = directionOf(world.leader().heading);
    const auto swingAhead = [&](double distance) {
        return Capsule{body.feet + forward * distance - up * overreach, swingRadius,
                       std::max(body.height + 2 * overreach, 2 * swingRadius)};
    };
    const Capsule start = swingAhead(swingRadius + 0.1);
    const Capsule end = swingAhead(body.radius + reach - swingRadius);

    for (EntityIndex index = 1; index < world.firstFollower(); ++index) {
        const Entity& entity = world.entities[index];
        if (std::min(entity.distanceTo(start), entity.distanceTo(end)) < 0 && index != world.leaderIndex &&
            isRunning(world, entity) && !isShielded(world, index, body.centre())) {
            hit(world, index, blow);
        }
    }
}

} // namespace diorama
