#include "world/objects/ice.h"

#include "base/ticks.h"
#include "world/motion.h"
#include "world/presence.h"
#include "world/respawn.h"

namespace diorama {
namespace {

constexpr double pushingSpeed = 2.5;
constexpr double knockedSpeed = 8;
constexpr int knockedTicks = 22;
/// Wider than a tick of pushing, so that the block does not start and stop in front of the leader.
constexpr double iceTouchingDistance = 0.12;

/// Blocks move square to their sides, which is what makes a puzzle of them workable.
Vec3 awayFromLeader(const World& world, const Entity& block) {
    const double bearing = turnBetween(block.heading, headingOf(block.position() - world.leader().position()));
    return directionOf(block.heading + 90 * std::round(bearing / 90));
}

bool isBeside(const Entity& leader, const Entity& block) {
    return leader.body.footing && leader.position().y < block.position().y + block.definition->size.y / 2;
}

bool isBeingPushed(const World& world, const Entity& block) {
    const Entity& leader = world.leader();
    return isBeside(leader, block) && !world.isUsing(Ability::Dig) &&
           block.distanceTo(leader.body.capsule) < iceTouchingDistance &&
           dot(normalized(flat(leader.body.velocity)), awayFromLeader(world, block)) > 0.7;
}

bool isLost(const World& world, const Entity& block) {
    // A tick early, or it would be put back whole like any other body.
    const double nextFall = block.body.footing ? 0 : world.game->movement.maxFallSpeed * tickSeconds;
    return block.position().y - nextFall < world.map->killY || isInHazard(world, block.body.capsule);
}

void shatter(World& world, Entity& block) {
    world.reports.sound("shatter");
    world.show(Effect::Kind::Frost, block.body.capsule.centre());
    block.state = IceState{};
    block.body.footing.reset();
    teleport(world, block, block.definition->position);
    remember(world, block, {});
}

void shatterAgainst(World& world, const Entity& guard) {
    world.locator.droplets.find(guard.body.capsule.bounds(), world.locator.shortlist);
    for (const EntityIndex index : world.locator.shortlist) {
        Entity& block = world.entities[index];
        if (isIce(block) && isRunning(world, block) && block.distanceTo(guard.body.capsule) < iceTouchingDistance) {
            shatter(world, block);
        }
    }
}

} // namespace

bool isIce(const Entity& entity) {
    const auto* ice = std::get_if<IceState>(&entity.state);
    return ice != nullptr && ice->isFrozen && entity.isPresent();
}

void stepIce(World& world) {
    if (world.roster->of<Droplet>().empty()) {
        return;
    }
    for (const EntityIndex index : world.roster->guards) {
        if (const Entity& guard = world.entities[index];
            !guard.definition->as<Actor>()->isEnemy && isRunning(world, guard)) {
            shatterAgainst(world, guard);
        }
    }
    for (const EntityIndex index : world.roster->of<Droplet>()) {
        Entity& block = world.entities[index];
        if (!isIce(block) || !isRunning(world, block)) {
            continue;
        }
        if (isLost(world, block)) {
            shatter(world, block);
            continue;
        }
        auto& ice = std::get<IceState>(block.state);
        if (ice.slideTicks > 0) {
            --ice.slideTicks;
            block.wish = ice.slide;
        } else if (isBeingPushed(world, block)) {
            block.wish = awayFromLeader(world, block) * pushingSpeed;
        }
        if (block.motion != Vec3{}) {
            remember(world, block, {.on = true, .position = block.position()});
        }
    }
}

void freezeDroplet(World& world, Entity& droplet) {
    if (!isIce(droplet)) {
        droplet.state = IceState{true};
        teleport(world, droplet, droplet.position());
        remember(world, droplet, {.on = true, .position = droplet.position()});
        world.show(Effect::Kind::Frost, droplet.body.capsule.centre());
    }
}

void knockIce(World& world, Entity& block) {
    if (isIce(block) && isBeside(world.leader(), block)) {
        block.state = IceState{true, awayFromLeader(world, block) * knockedSpeed, knockedTicks};
    }
}

} // namespace diorama
