#include "world/objects/platforms.h"

#include "base/ticks.h"
#include "world/motion.h"
#include "world/presence.h"
#include "world/solids.h"

namespace diorama {
namespace {

/// Returns false at the end of a path that is travelled once.
bool chooseNextPoint(PlatformState& state, const Platform& platform) {
    const std::size_t last = platform.path.size() - 1;
    if (last == 0 || (platform.pathMode == PathMode::Once && state.nextPoint == last)) {
        return false;
    }
    if (platform.pathMode == PathMode::PingPong) {
        state.isGoingBack = state.nextPoint == last || (state.isGoingBack && state.nextPoint > 0);
        state.nextPoint = state.isGoingBack ? state.nextPoint - 1 : state.nextPoint + 1;
    } else {
        state.nextPoint = (state.nextPoint + 1) % platform.path.size();
    }
    return true;
}

/// What is left of a tick's distance goes round the corner, so that platforms with equal laps stay in step.
Vec3 travel(Vec3 position, PlatformState& state, const Platform& platform) {
    if (state.waitTicks > 0) {
        --state.waitTicks;
        return position;
    }
    double distance = platform.speed * tickSeconds;
    for (std::size_t corners = 0; corners <= platform.path.size() && distance > 1e-12; ++corners) {
        const Waypoint& point = platform.path[state.nextPoint];
        const Vec3 next = approach(position, point.at, distance);
        const bool hasMoved = next != position;
        distance -= length(next - position);
        position = next;
        if (position != point.at || !chooseNextPoint(state, platform)) {
            break;
        }
        // It sets off from its first point at once.
        state.waitTicks = hasMoved ? toTicks(point.pause.value_or(platform.pause)) : 0;
        if (state.waitTicks > 0) {
            break;
        }
    }
    return position;
}

bool rides(const Entity& rider, EntityIndex platform) {
    return rider.body.footing && rider.body.footing->owner == Owner{static_cast<std::uint32_t>(platform), true};
}

void stepCrumbling(World& world, EntityIndex index, const Platform& platform) {
    Entity& entity = world.entities[index];
    auto& state = std::get<PlatformState>(entity.state);
    if (state.ticksUntilReturn > 0) {
        // It does not come back into someone.
        const bool isInTheWay = state.ticksUntilReturn == 1 && overlaps(world.leader().body.capsule, entity.box());
        state.ticksUntilReturn -= isInTheWay ? 0 : 1;
    } else if (!state.ticksUntilCrumbling && rides(world.leader(), index) && !world.isSpared) {
        state.ticksUntilCrumbling = toTicks(*platform.crumbleAfter);
    }
    if (state.ticksUntilCrumbling && --*state.ticksUntilCrumbling <= 0) {
        state.ticksUntilCrumbling.reset();
        state.ticksUntilReturn = std::max(1, toTicks(platform.returnAfter));
        world.reports.sound("crumble");
        world.show(Effect::Kind::Puff, entity.position());
        if (entity.definition->persist != Persist::Visit) {
            removeEntity(world, index);
        }
    }
}

void stepPlatform(World& world, EntityIndex index) {
    Entity& entity = world.entities[index];
    const Platform& platform = *entity.definition->as<Platform>();
    auto& state = std::get<PlatformState>(entity.state);
    const Vec3 before = entity.position();
    state.lastTurn = 0;
    if (platform.crumbleAfter && isRunning(world, entity)) {
        stepCrumbling(world, index, platform);
    }
    if (entity.walk) {
        glide(world, entity);
    } else if (entity.isActive) {
        state.lastTurn = platform.spin * tickSeconds;
        setPose(world, entity, platform.path.size() > 1 ? travel(before, state, platform) : before,
                wrapHeading(entity.heading + state.lastTurn));
    }
    state.lastShift = entity.position() - before;
}

/// Uses the platform's pose from before and after this tick.
void carryRider(World& world, Entity& rider) {
    const Entity& platform = world.entities[rider.body.footing->owner.index];
    const auto& state = std::get<PlatformState>(platform.state);
    const Vec3 way = platform.position() +
                     turned(rider.position() - (platform.position() - state.lastShift), state.lastTurn) -
                     rider.position();
    rider.body.drift = flat(way) / tickSeconds;
    if (lengthSquared(way) > 0 || state.lastTurn != 0) {
        Solids solids(world, rider);
        Vicinity vicinity = solids.without(platform).vicinity();
        setPose(world, rider, carry(rider.body.capsule, way, vicinity), wrapHeading(rider.heading + state.lastTurn));
    }
}

} // namespace

void stepPlatforms(World& world) {
    const std::vector<EntityIndex>& platforms = world.roster->of<Platform>();
    for (const EntityIndex index : platforms) {
        stepPlatform(world, index);
    }
    if (platforms.empty()) {
        return;
    }

    for (Entity& rider : world.entities) {
        // Followers ride by the trail instead, unless a script has taken them off it.
        if (const Follower* follower = followerOf(world, rider); follower != nullptr && !follower->isAstray) {
            continue;
        }
        const std::optional<Footing>& footing = rider.body.footing;
        const bool staysBehind = world.passage && &rider == &world.leader();
        if (footing && footing->owner.movable && world.entities[footing->owner.index].definition->as<Platform>() &&
            !staysBehind) {
            carryRider(world, rider);
        } else if (footing) {
            rider.body.drift = {};
        }
    }
}

} // namespace diorama
