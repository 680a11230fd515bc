#include "world/abilities/boomerang.h"

#include "base/ticks.h"
#include "world/abilities/ability_rules.h"
#include "world/abilities/blows.h"
#include "world/items.h"
#include "world/motion.h"
#include "world/presence.h"
#include "world/solids.h"
#include "world/types/entity_rules.h"

namespace diorama {
namespace {

constexpr double range = 7.5;
constexpr double throwSpeed = 15;
/// It hits things with its full radius, but only its core is stopped by walls, so that it reaches a switch that is set
/// in one.
constexpr double coreRadius = 0.15;
/// Nobody can aim it up or down, so it hits whatever is between the ground and this much above it.
constexpr double reachAbove = 1.25;

double handHeight(const Entity& leader) {
    return std::min(1.0, leader.body.capsule.height / 2);
}

Vec3 handOf(const Entity& leader) {
    return leader.position() + up * handHeight(leader);
}

/// A target is no wall.
std::optional<Hit> findWall(const World& world, NearbyObstacles& nearby, const Capsule& core, Vec3 motion) {
    std::vector<Obstacle> walls = nearby.within(core.bounds().swept(motion)).obstacles;
    std::erase_if(walls, [&](const Obstacle& obstacle) {
        return obstacle.owner.movable && rulesOf(world.entities[obstacle.owner.index]).isTarget;
    });
    return sweep(core, motion, walls);
}

/// It keeps its height above ground that rises.
void flyOut(World& world, Boomerang& boomerang) {
    const double distance = std::min(throwSpeed * tickSeconds, boomerang.rangeLeft);
    const double clearance = handHeight(world.leader());
    const Solids solids(world);
    NearbyObstacles nearby = solids.nearby();
    const std::optional<RayHit> ground = nearby.castRay(boomerang.position, up * (-2 * clearance));
    const double height = std::max(boomerang.level, ground ? ground->point.y + clearance : boomerang.level);
    const Vec3 motion = boomerang.direction * distance + up * approach(0, height - boomerang.position.y, distance);

    const std::optional<Hit> wall = findWall(world, nearby, Capsule::sphere(boomerang.position, coreRadius), motion);
    boomerang.position += motion * (wall ? wall->share : 1);
    boomerang.rangeLeft = wall || boomerang.rangeLeft - distance < 1e-9 ? 0 : boomerang.rangeLeft - distance;
    if (wall) {
        world.show(Effect::Kind::Sparks, boomerang.position);
    }
}

void forEachTouched(World& world, Boomerang& boomerang, std::span<const EntityIndex> entities, auto touch) {
    const double reachBelow = handHeight(world.leader());
    const Capsule swath{boomerang.position - up * reachBelow, Boomerang::radius, reachBelow + reachAbove};
    for (const EntityIndex index : entities) {
        const Entity& entity = world.entities[index];
        if (entity.distanceTo(swath) < 0 && index != world.leaderIndex && isRunning(world, entity) &&
            std::ranges::find(boomerang.hit, index) == boomerang.hit.end() &&
            !isShielded(world, index, boomerang.position)) {
            boomerang.hit.push_back(index);
            touch(index);
        }
    }
}

void catchBoomerang(World& world) {
    for (const EntityIndex index : world.boomerang->carried) {
        if (const Entity& entity = world.entities[index]; entity.isPresent()) {
            collect(world, index, entity.definition->as<Gift>()->item, entity.definition->as<Gift>()->count);
        }
    }
    world.reports.sound("catch");
    dropBoomerang(world);
}

} // namespace

AbilityRules throwAbility() {
    const auto letGo = [](World& world, const Controls&, Stride&) {
        if (world.ability->ticks == 1) {
            const Vec3 hand = handOf(world.leader());
            world.boomerang = Boomerang{hand, directionOf(world.leader().heading), range, hand.y};
        }
        return false;
    };
    return {.ability = Ability::Throw,
            .traits = {.fetches = true},
            .blow = Blow::Throw,
            .canStart = [](const World& world) { return !world.boomerang; },
            .step = letGo,
            .shownTicks = 16,
            .mime = [](double, double lunge) { return Mime{18 * lunge}; }};
}

void stepBoomerang(World& world) {
    if (!world.boomerang) {
        return;
    }
    Boomerang& boomerang = *world.boomerang;
    const Vec3 hand = handOf(world.leader());
    if (boomerang.rangeLeft > 0) {
        flyOut(world, boomerang);
    } else {
        // Through anything, and faster than the leader, so that it always gets back.
        boomerang.position =
            approach(boomerang.position, hand, std::max(throwSpeed, 1.5 * length(world.leader().motion)) * tickSeconds);
    }

    forEachTouched(world, boomerang, world.roster->of<Gift>(),
                   [&](EntityIndex index) { boomerang.carried.push_back(index); });
    forEachTouched(world, boomerang, world.roster->targets, [&](EntityIndex index) { hit(world, index, Blow::Throw); });
    forEachTouched(world, boomerang, world.roster->of<Actor>(),
                   [&](EntityIndex index) { hit(world, index, Blow::Throw); });
    for (const EntityIndex index : boomerang.carried) {
        Entity& gift = world.entities[index];
        setPose(world, gift, boomerang.position - up * (gift.definition->size.y / 2), gift.heading);
    }
    if (boomerang.rangeLeft == 0 && length(boomerang.position - hand) < Boomerang::radius) {
        catchBoomerang(world);
    }
}

void dropBoomerang(World& world) {
    if (!world.boomerang) {
        return;
    }
    for (const EntityIndex index : world.boomerang->carried) {
        teleport(world, world.entities[index], world.entities[index].definition->position);
    }
    world.boomerang.reset();
    if (world.isUsing(Ability::Throw)) {
        world.ability.reset();
    }
}

} // namespace diorama
