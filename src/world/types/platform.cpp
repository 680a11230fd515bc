#include "world/riding.h"
#include "world/types/toolkit.h"

namespace diorama {
namespace {

struct PlatformState {
    /// Index into its path of the point that it is going to, or has stopped at.
    std::size_t nextPoint = 0;
    bool isGoingBack = false;
    int waitTicks = 0;
    std::optional<int> ticksUntilCrumbling;
    int ticksUntilReturn = 0;

    [[nodiscard]] auto fields() const {
        return std::tie(nextPoint, isGoingBack, waitTicks, ticksUntilCrumbling, ticksUntilReturn);
    }
};

void finishPlatform(EntityDefinition& entity, const Node& keys, const GameDefinition& /*game*/, Reader& /*reader*/) {
    auto& platform = entity.details.edit<Course>();
    if (keys.find("position") == nullptr && entity.position == Vec3{} && !platform.path.empty()) {
        entity.position = platform.path.front().at;
    }
    if (platform.path.empty() || length(platform.path.front().at - entity.position) > 1e-3) {
        platform.path.insert(platform.path.begin(), {entity.position});
    }
    if (platform.pathMode == PathMode::Loop && platform.path.size() > 1 && platform.path.back().at == entity.position) {
        platform.path.pop_back();
    }
    platform.closeFollow = platform.closeFollow.value_or(platform.crumbleAfter.has_value());
}

/// Returns false at the end of a path that is travelled once.
bool chooseNextPoint(PlatformState& state, const Course& platform) {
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
Vec3 travel(Vec3 position, PlatformState& state, const Course& platform) {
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

void stepCrumbling(World& world, Entity& entity, const Course& platform) {
    auto& state = entity.state.get<PlatformState>();
    if (state.ticksUntilReturn > 0) {
        // It does not come back into someone.
        const bool isInTheWay = state.ticksUntilReturn == 1 && overlaps(world.leader().body.capsule, entity.box());
        state.ticksUntilReturn -= isInTheWay ? 0 : 1;
    } else if (!state.ticksUntilCrumbling && standsOn(world, world.leader(), entity) && !world.isSpared) {
        state.ticksUntilCrumbling = toTicks(*platform.crumbleAfter);
    }
    if (state.ticksUntilCrumbling && --*state.ticksUntilCrumbling <= 0) {
        state.ticksUntilCrumbling.reset();
        state.ticksUntilReturn = std::max(1, toTicks(platform.returnAfter));
        world.reports.sound("crumble");
        world.show(Effect::Kind::Puff, entity.position());
        if (entity.definition->persist != Persist::Visit) {
            removeEntity(world, world.indexOf(entity));
        }
    }
    entity.isAway = state.ticksUntilReturn > 0;
}

void drivePlatform(World& world, Entity& entity) {
    const Course& platform = *entity.definition->as<Course>();
    if (platform.crumbleAfter && isRunning(world, entity)) {
        stepCrumbling(world, entity, platform);
    }
    if (!entity.walk && !entity.isSteered && entity.isActive && isRunning(world, entity)) {
        const Vec3 from = entity.position();
        entity.haul.turn = platform.spin * tickSeconds;
        setPose(world, entity,
                platform.path.size() > 1 ? travel(from, entity.state.get<PlatformState>(), platform) : from,
                wrapHeading(entity.heading + entity.haul.turn));
    }
}

void uncrumble(Entity& entity) {
    auto& state = entity.state.get<PlatformState>();
    state.ticksUntilCrumbling.reset();
    state.ticksUntilReturn = 0;
    entity.isAway = false;
}

/// It shakes, and then it falls.
Flourish showCrumbling(const Glimpse& glimpse) {
    constexpr int longestFall = 50;
    const auto& state = glimpse.entity.state.get<PlatformState>();
    const int ticks = toTicks(glimpse.entity.definition->as<Course>()->returnAfter) - state.ticksUntilReturn;
    // It waits on its last tick while someone is in its way.
    if (state.ticksUntilReturn > 1 && ticks < longestFall) {
        const double seconds = (ticks + glimpse.moment.between) * tickSeconds;
        return {.offset = up * (-seconds * (2 + 20 * seconds)), .lingers = true};
    }
    return {state.ticksUntilCrumbling ? Vec3{glimpse.moment.wave(13), 0, glimpse.moment.wave(9, 0.25)} * 0.06 : Vec3{}};
}

} // namespace

EntityRules platformType() {
    EntityRules type{{"platform", "Moving ground.", {.details = Course{}, .size = {3, 0.5, 3}, .solid = true}}};
    type.isPlainBox = true;
    type.keys.keys = {
        detailKey("path", &Course::path,
                  "The points that it goes to from its position, which is by default the first."),
        detailKey("path_mode", &Course::pathMode, "What it does at the end."),
        detailKey("speed", &Course::speed, "Along the path.").range(0, 60),
        detailKey("pause", &Course::pause, "The wait at each point.").range(0),
        detailKey("spin", &Course::spin, "Degrees a second, clockwise.").range(-3600, 3600),
        key("active_when", &EntityDefinition::activeWhen, "It moves and spins only while this holds."),
        detailKey("crumble_after", &Course::crumbleAfter, "It gives way this long after the leader steps on it.")
            .range(0),
        detailKey("return_after", &Course::returnAfter, "It is back this long after crumbling.").range(0),
        detailKey("close_follow", &Course::closeFollow,
                  "Followers close up while the leader is on it. Default: if it crumbles.")};
    type.finish = finishPlatform;
    type.start = [](Entity& entity, const EntityMemory&) { entity.state.set(PlatformState{}); };
    type.drive = drivePlatform;
    type.mend = uncrumble;
    type.flourish = showCrumbling;
    return type;
}

} // namespace diorama
