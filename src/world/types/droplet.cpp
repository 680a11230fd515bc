#include "world/blocks.h"
#include "world/respawn.h"
#include "world/types/toolkit.h"

namespace diorama {
namespace {

struct IceState {
    Vec3 slide;
    int slideTicks = 0;

    [[nodiscard]] auto fields() const { return std::tie(slide, slideTicks); }
};

constexpr double knockedSpeed = 8;
constexpr int knockedTicks = 22;

bool isLost(const World& world, const Entity& block) {
    // A tick early, or it would be put back whole like any other body.
    const double nextFall = block.body.footing ? 0 : world.game->movement.maxFallSpeed * tickSeconds;
    return block.position().y - nextFall < world.map->killY || isInDanger(world, block.body.capsule);
}

void shatter(World& world, Entity& block) {
    world.reports.sound("shatter");
    world.show(Effect::Kind::Frost, block.body.capsule.centre());
    block.state.set(IceState{});
    block.isFrozen = false;
    block.body.footing.reset();
    teleport(world, block, block.definition->position);
    remember(world, block, {});
}

void shatterAgainst(World& world, const Entity& guard) {
    world.locator.blocks.find(guard.body.capsule.bounds(), world.locator.shortlist);
    for (const EntityIndex index : world.locator.shortlist) {
        Entity& block = world.entities[index];
        if (block.isIce() && isRunning(world, block) && block.distanceTo(guard.body.capsule) < pushingReach) {
            shatter(world, block);
        }
    }
}

/// Slides the ice that has been struck, and shatters what meets a guard or danger or falls out of the map.
void stepIce(World& world, std::span<const EntityIndex> droplets) {
    for (const EntityIndex index : world.roster->guards) {
        if (const Entity& guard = world.entities[index];
            !guard.definition->as<Actor>()->isEnemy && isRunning(world, guard)) {
            shatterAgainst(world, guard);
        }
    }
    for (const EntityIndex index : droplets) {
        Entity& block = world.entities[index];
        if (!block.isIce() || !isRunning(world, block)) {
            continue;
        }
        if (isLost(world, block)) {
            shatter(world, block);
            continue;
        }
        auto& ice = block.state.get<IceState>();
        if (ice.slideTicks > 0) {
            --ice.slideTicks;
            block.wish = ice.slide;
        }
    }
}

void hitDroplet(World& world, EntityIndex index, Blow blow) {
    Entity& droplet = world.entities[index];
    if (blow == Blow::Freeze && !droplet.isIce()) {
        droplet.isFrozen = true;
        teleport(world, droplet, droplet.position());
        rememberBlock(world, droplet);
        world.show(Effect::Kind::Frost, droplet.body.capsule.centre());
    } else if (blow == Blow::Strike && droplet.isIce() && isBesideLeader(world, droplet)) {
        droplet.state.set(IceState{awayFromLeader(world, droplet) * knockedSpeed, knockedTicks});
    }
}

void drawDroplet(const StandIn& standIn) {
    const Color water = standIn.colorOr(Color::hex(0x5fbdf5));
    standIn.stack(Shape::Cylinder, 0, 0.03, 1, {water.r, water.g, water.b, 0.55F});
    const double wobble = standIn.moment.wave(0.9, standIn.phase);
    const double width = 1 - 0.05 * wobble;
    const double base = 0.14 + 0.06 * wobble;
    standIn.stack(Shape::Sphere, base, base + 0.56 / width, 0.56 * width, water);
    standIn.stack(Shape::Cone, base + 0.42 / width, base + 0.84 / width, 0.485 * width, water);
}

} // namespace

EntityRules dropletType() {
    EntityRules type{{"droplet", "Freezes into a block of ice that can be pushed and stood on."}};
    type.freezes = true;
    type.start = [](Entity& entity, const EntityMemory& memory) {
        entity.state.set(IceState{});
        entity.isFrozen = memory.on;
    };
    type.phase = Phase::Sliding;
    type.step = stepIce;
    type.hit = hitDroplet;
    type.frozenBy = Blow::Freeze;
    type.drawStandIn = drawDroplet;
    return type;
}

} // namespace diorama
