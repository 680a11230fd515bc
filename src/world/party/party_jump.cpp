#include "world/party/party_jump.h"

#include "base/ticks.h"
#include "world/contacts.h"
#include "world/motion.h"
#include "world/party/trail.h"
#include "world/respawn.h"
#include "world/riding.h"
#include "world/step.h"

namespace diorama {
namespace {

/// Twice the ticks that one of `jumpers` is in the air. The cubic is the genre's familiar timing; it collapses at six.
double spanFor(int jumpers) {
    if (jumpers >= 6) {
        return 100;
    }
    return 45 * jumpers - (jumpers <= 2 ? -20 : jumpers * jumpers * jumpers);
}

/// Calls `visit` with each jumper's entity and its place in the line.
void forEachJumper(World& world, auto visit) {
    visit(world.leader(), 0);
    for (std::size_t i = 0; i < world.chain.followers.size() && world.leaderIndex == 0; ++i) {
        // One who joins in mid-air goes with the last.
        visit(world.entities[world.firstFollower() + i], std::min(static_cast<int>(i) + 1, world.jump->jumpers - 1));
    }
}

void fly(World& world, Entity& entity, int place) {
    const PartyJump& jump = *world.jump;
    const double share = std::clamp(jump.ticks / (jump.span / 2) - 1.0 * place / jump.jumpers, 0.0, 1.0);
    const Vec3 end = jump.target + jump.spread * place;
    const Vec3 control = mix(jump.start, end, 0.5) + up * jump.arc;
    const Vec3 position = share == 1 ? end : mix(mix(jump.start, control, share), mix(control, end, share), share);

    const bool isInAir = share > 0 && share < 1;
    if (share == 1 && !entity.body.footing) {
        entity.bouncedAt = world.tick;
        world.show(Effect::Kind::Dust, end);
    }
    entity.motion = (position - entity.position()) / tickSeconds;
    entity.body = {.capsule = entity.body.capsule, .footing = isInAir ? std::nullopt : std::optional(Footing{})};
    setPose(world, entity, position, entity.heading);
}

void land(World& world) {
    const bool recordsRespawn = world.jump->recordsRespawn;
    world.jump.reset();
    Entity& leader = world.leader();
    teleport(world, leader, leader.position());
    if (world.leaderIndex == 0) {
        relayTrail(world);
        world.chain.landedAt = world.tick;
    }
    world.locks.release(Lock::Jump);
    world.reports.log(HappeningKind::JumpEnd);
    disarmOverlapped(world);
    if (recordsRespawn) {
        markRespawnPoint(world);
    }
}

} // namespace

void startPartyJump(World& world, const JumpOrder& order) {
    takeLock(world, Lock::Jump);
    const int jumpers = world.leaderIndex == 0 ? static_cast<int>(world.chain.followers.size()) + 1 : 1;
    const double span = spanFor(jumpers) / order.timeScale;
    const double lastLanding = span / 2 * (1 + (jumpers - 1.0) / jumpers);
    world.jump =
        PartyJump{.start = order.start,
                  .target = order.target,
                  .aim = pinTo(world, carrierOf(world, order.target), order.target),
                  .spread = directionOf(world.camera.framing.heading) * (jumpers > 6 ? 0.5 / (jumpers - 1) : 0.1),
                  .arc = order.arc,
                  .jumpers = jumpers,
                  .span = span,
                  .duration = std::max(1, static_cast<int>(std::ceil(std::max(span - 10, lastLanding) - 1e-6))),
                  .recordsRespawn = order.recordsRespawn};
    if (!world.locks.holds(Lock::Cutscene)) {
        world.jump->anchorAtStart = world.camera.anchor;
    }
    forEachJumper(world, [&](Entity& entity, int /*place*/) {
        cancelWalk(entity);
        entity.body = {.capsule = entity.body.capsule.at(order.start), .footing = Footing{}};
        entity.motion = {};
        ++entity.warps;
        face(world, entity, order.target);
    });
    world.reports.log(HappeningKind::JumpStart);
}

void stepPartyJump(World& world) {
    if (!world.jump) {
        return;
    }
    ++world.jump->ticks;
    world.jump->target = positionOf(world, world.jump->aim);
    // The duration is rounded, and may fall a hair short of the last landing.
    const bool isOver = world.jump->ticks >= world.jump->duration;
    world.jump->ticks += isOver ? 1 : 0;
    forEachJumper(world, [&](Entity& entity, int place) { fly(world, entity, place); });
    if (isOver) {
        land(world);
    }
}

} // namespace diorama
