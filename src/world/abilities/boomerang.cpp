#include "world/abilities/boomerang.h"

#include "base/ticks.h"
#include "world/abilities/blows.h"
#include "world/motion.h"
#include "world/objects/pickups.h"
#include "world/presence.h"
#include "world/solids.h"

namespace diorama {
namespace {

constexpr double range = 7.5;
constexpr double speed = 15;
/// It hits things with its full radius, but only its core is stopped by walls, so that it clears the ground and
/// reaches a switch that is set in one.
constexpr double coreRadius = 0.15;

Vec3 handOf(const Entity& leader) {
    return leader.position() + up * std::min(1.0, leader.body.capsule.height / 2);
}

void flyOut(World& world, Boomerang& boomerang) {
    const double distance = std::min(speed * tickSeconds, boomerang.rangeLeft);
    const Solids solids(world);
    const std::optional<Hit> wall =
        solids.vicinity().sweep(Capsule::sphere(boomerang.position, coreRadius), boomerang.direction * distance);
    boomerang.position += boomerang.direction * (distance * (wall ? wall->share : 1));
    boomerang.rangeLeft = wall || boomerang.rangeLeft - distance < 1e-9 ? 0 : boomerang.rangeLeft - distance;
    if (wall) {
        world.show(Effect::Kind::Sparks, boomerang.position);
    }
}

template <class Details>
void forEachTouched(World& world, Boomerang& boomerang, auto touch) {
    for (const EntityIndex index : world.roster->of<Details>()) {
        const Entity& entity = world.entities[index];
        if (entity.distanceTo(boomerang.sphere()) < 0 && index != world.leaderIndex && isRunning(world, entity) &&
            std::ranges::find(boomerang.hit, index) == boomerang.hit.end()) {
            boomerang.hit.push_back(index);
            touch(index);
        }
    }
}

void catchBoomerang(World& world) {
    for (const EntityIndex index : world.boomerang->carried) {
        if (const Entity& entity = world.entities[index]; entity.isPresent()) {
            collect(world, index, entity.definition->as<Pickup>()->item, entity.definition->as<Pickup>()->count);
        }
    }
    world.reports.sound("catch");
    dropBoomerang(world);
}

} // namespace

void throwBoomerang(World& world) {
    world.boomerang = Boomerang{handOf(world.leader()), directionOf(world.leader().heading), range};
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
            approach(boomerang.position, hand, std::max(speed, 1.5 * length(world.leader().motion)) * tickSeconds);
    }

    forEachTouched<Pickup>(world, boomerang, [&](EntityIndex index) { boomerang.carried.push_back(index); });
    forEachTouched<Switch>(world, boomerang, [&](EntityIndex index) { hit(world, index, Blow::Throw); });
    forEachTouched<Actor>(world, boomerang, [&](EntityIndex index) {
        hit(world, index, Blow::Throw);
        boomerang.rangeLeft = 0;
    });
    for (const EntityIndex index : boomerang.carried) {
        Entity& pickup = world.entities[index];
        setPose(world, pickup, boomerang.position - up * (pickup.definition->size.y / 2), pickup.heading);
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
