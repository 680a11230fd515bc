#include "world/blocks.h"

#include "base/ticks.h"
#include "physics/box_mover.h"
#include "world/motion.h"
#include "world/presence.h"
#include "world/riding.h"
#include "world/solids.h"

namespace diorama {
namespace {

/// In the block's own space, from the middle of its base.
Vec3 offsetOfLeader(const World& world, const Entity& block) {
    return block.toLocal(world.leader().position()) - block.definition->boxOffset;
}

/// How far that is beyond its sides; negative within them.
Vec3 overhangOf(const Entity& block, Vec3 offset) {
    return highest(offset, -offset) - block.definition->size / 2;
}

} // namespace

Vec3 awayFromLeader(const World& world, const Entity& block) {
    const Vec3 offset = offsetOfLeader(world, block);
    const Vec3 overhang = overhangOf(block, offset);
    return turned(normalized(overhang.x > overhang.z ? Vec3{-offset.x, 0, 0} : Vec3{0, 0, -offset.z}), block.heading);
}

bool isBesideLeader(const World& world, const Entity& block) {
    const Entity& leader = world.leader();
    return leader.body.footing && !standsOn(world, leader, block) &&
           leader.position().y < block.box().base.y + block.definition->size.y / 2;
}

Vec3 pushOn(const World& world, const Entity& block) {
    const Body& leader = world.leader().body;
    if (leader.velocity == Vec3{} || block.distanceTo(leader.capsule) >= pushingReach) {
        return {};
    }
    const Vec3 away = awayFromLeader(world, block);
    const double speed = dot(leader.velocity, away);
    // One who brushes round a corner does not push.
    const Vec3 overhang = overhangOf(block, offsetOfLeader(world, block));
    const bool pushes = speed > 0.7 * length(flat(leader.velocity)) && std::min(overhang.x, overhang.z) <= 0.01 &&
                        isBesideLeader(world, block) && !world.isUnderground() && isSolid(world, block, world.place);
    return pushes ? away * std::min(speed, pushingSpeed) : Vec3{};
}

void slideBlock(World& world, Entity& block, Vec3 velocity) {
    const Vec3 before = block.position();
    Solids solids(world, block);
    NearbyObstacles nearby = solids.with(Solids::Characters::All).nearby();
    stepBox(block.body, block.box(), velocity, world.game->movement, nearby);
    block.motion = (block.position() - before) / tickSeconds;
    if (block.position() != before) {
        setPose(world, block, block.position(), block.heading);
    }
}

void rememberBlock(World& world, const Entity& block) {
    const bool isAsItWas = !block.isFrozen && length(flat(block.position() - block.definition->position)) < 1e-3;
    remember(world, block,
             isAsItWas ? EntityMemory{} : EntityMemory{.on = block.isFrozen, .position = block.position()});
}

bool isTouchedByBlock(const World& world, const Entity& entity, double gap, bool mustBeIce) {
    const StandingBox box = entity.box();
    return world.locator.blocks.any(roomyBoundsOf(entity), [&](EntityIndex index) {
        const Entity& block = world.entities[index];
        return (mustBeIce ? block.isIce() : block.isBlock()) &&
               distanceBetween(Capsule::sphere(block.nearestPoint(box.base + up * (box.size.y / 2)), 0), box) < gap;
    });
}

} // namespace diorama
