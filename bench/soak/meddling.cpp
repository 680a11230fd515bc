#include "meddling.h"

#include "world/insides/doors.h"
#include "world/items.h"
#include "world/placement.h"
#include "world/respawn.h"
#include "world/solids.h"

namespace diorama {
namespace {

bool isMeantToBeReached(const EntityDefinition& definition) {
    const Actor* actor = definition.as<Actor>();
    return !definition.interact.kind.empty() || definition.type == "checkpoint" || definition.as<Launcher>() ||
           definition.type == "droplet" || (actor != nullptr && actor->isEnemy);
}

} // namespace

ById<Value> variedFlags(const GameDefinition& game, Random& random) {
    ById<Value> flags = game.flags;
    const int eighths = random.below(5);
    for (auto& [name, value] : flags) {
        if (const bool* truth = value.as<bool>(); truth != nullptr && random.below(8) < eighths) {
            value = !*truth;
        }
    }
    return flags;
}

void grantSomeItems(World& world, Random& random) {
    for (const auto& [id, item] : world.game->items) {
        if (random.below(3) == 0) {
            grant(world, id, 1 + random.below(5));
        }
    }
}

std::optional<std::string> dropBesideSomething(World& world, Random& random) {
    std::vector<const Entity*> targets;
    for (const Entity& entity : world.entities) {
        if (entity.isPresent() && isMeantToBeReached(*entity.definition)) {
            targets.push_back(&entity);
        }
    }
    if (targets.empty() || !world.progress.vehicle.empty() || world.leaderIndex != 0) {
        return std::nullopt;
    }
    const Entity& target = *targets[random.next() % targets.size()];
    const Vec3 way = directionOf(random.between(0, 360)) * 1.5;

    // What is solid depends on the player's place.
    const Place former = std::exchange(world.place, std::max(target.place, Place::Outside));
    const Capsule body = world.leader().body.capsule.at(target.position() + way);
    const bool isWalledOff = Solids(world).without(target).nearby().castRay(target.position() + up, way).has_value();
    const std::optional<Ground> ground = isWalledOff ? std::nullopt : findGround(world, body, 0.5);
    const bool hasRoom = ground && !isInDanger(world, body.at(ground->feet));
    const Place place = std::exchange(world.place, former);
    if (!hasRoom) {
        return std::nullopt;
    }
    setInside(world, place);
    Whereabouts there = whereaboutsOf(world);
    there.position = ground->feet;
    there.heading = headingOf(-way);
    placeParty(world, there);
    // It has skipped the checkpoints on the way.
    markRespawnPoint(world);
    return target.definition->id;
}

} // namespace diorama
