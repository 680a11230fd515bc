#include "world/party/following.h"

#include "base/ticks.h"
#include "world/party/trail.h"
#include "world/presence.h"
#include "world/solids.h"

namespace diorama {
namespace {

constexpr double usualSpacing = 1.41;
/// How much faster than the player a follower goes to make up a small lag. It hurries more as the lag grows.
constexpr double catchUpPace = 1.3;
constexpr double hurryPerSquareMetre = 0.6;
/// It skips ahead at any speed to stay this far within its `follow_limit`.
constexpr double safetyMargin = 0.5;
/// It does not stay further above or below the one ahead than this, if there is a way.
constexpr double storey = 2.5;
/// No step of the player's is this long. Such a link has been stretched by a platform, and is crossed in one leap.
constexpr double longestLink = 0.6;
constexpr double leapPerTick = 0.35;
/// A player who bounces on the spot for ever must not grow the trail for ever.
constexpr double mostCrumbsBetween = 600;
constexpr double stackStep = 0.7;

/// The stretch of trail from one crumb to the next.
struct Link {
    Link(const World& world, std::size_t index)
        : from(world.chain.trail[index]), to(world.chain.trail[index + 1]),
          way(positionOf(world, to) - positionOf(world, from)) {}

    /// A script has put the player on another level. Nobody flies after it; they teleport when it is time.
    [[nodiscard]] bool isBroken() const {
        return from.ground && !from.carrier && !to.carrier && std::abs(way.y) > storey;
    }

    const Crumb& from;
    const Crumb& to;
    Vec3 way;
};

bool canRestOn(const World& world, const Crumb& crumb) {
    return crumb.ground && isSolid(world, *crumb.ground) && (!crumb.isBuried || world.isUnderground());
}

bool canRestAt(const World& world, double cursor) {
    const auto index = static_cast<std::size_t>(cursor);
    if (cursor == std::floor(cursor)) {
        return canRestOn(world, world.chain.trail[index]);
    }
    const Link link(world, index);
    const bool isOneSurface = link.from.carrier == link.to.carrier;
    return isOneSurface && length(link.way) < longestLink && canRestOn(world, link.from) && canRestOn(world, link.to);
}

struct Stretch {
    double horizontalLength = 0;
    /// A platform is pulling it apart, so whoever is behind the tear must cross now or be left.
    bool isTearing = false;
};

Stretch measure(const World& world, double from, double to) {
    Stretch stretch;
    for (auto index = static_cast<std::size_t>(from); static_cast<double>(index) < to; ++index) {
        const Link link(world, index);
        const auto start = static_cast<double>(index);
        stretch.horizontalLength += length(flat(link.way)) * (std::min(to, start + 1) - std::max(from, start));
        stretch.isTearing =
            stretch.isTearing || (link.from.carrier != link.to.carrier && length(link.way) > longestLink);
    }
    return stretch;
}

/// Something has moved into the place where it stands, or its platform has carried it into a wall, or it is on the
/// very rim of that platform, where the player stepped up.
bool isUneasy(const World& world, double cursor) {
    const Capsule capsule = world.entities[0].body.capsule.at(positionAt(world, cursor) + up * 0.03);
    const bool isCarried = world.chain.trail[static_cast<std::size_t>(cursor)].carrier.has_value();
    return !world.isUnderground() && (!isClear(world, capsule) || (isCarried && !findGround(world, capsule, 0.1)));
}

/// The one ahead has dropped a long way, or has landed high above.
bool isOnAnotherLevel(const World& world, double cursor, double limit) {
    const double rise = positionAt(world, limit).y - positionAt(world, cursor).y;
    return rise < -storey || (rise > storey && canRestAt(world, limit));
}

/// The ticks of the player's time that a follower who is `excess` behind its place may make up in one.
double paceFor(const World& world, double excess) {
    const double playerPace = length(flat(world.entities[0].motion)) / world.game->movement.walkSpeed;
    return std::max(1.0, playerPace) * (catchUpPace + hurryPerSquareMetre * excess * std::max(0.0, excess));
}

/// Two needs drive a follower: to be `spacing` behind `limit`, and to get out of any place where it cannot rest. The
/// first is measured in metres. The second is measured in time, so that it replays a jump as the player made it.
double advance(const World& world, double cursor, double limit, double spacing, double mostLag) {
    const Stretch ahead = measure(world, cursor, limit);
    double excess = ahead.horizontalLength - spacing;
    const double pace = paceFor(world, excess);
    const bool mustLeave = ahead.isTearing || limit - cursor > mostCrumbsBetween ||
                           isOnAnotherLevel(world, cursor, limit) ||
                           (excess < 1e-6 && cursor < limit && isUneasy(world, cursor));
    double ticksSpent = 0;
    double fallLeft = world.game->movement.maxFallSpeed * tickSeconds;
    while (cursor < limit) {
        const Link link(world, static_cast<std::size_t>(cursor));
        if (link.isBroken()) {
            break;
        }
        const double run = length(flat(link.way));
        const bool isWalked = link.from.ground && link.to.ground && length(link.way) < longestLink;
        const double ticks = isWalked ? std::max(1e-6, run / (world.game->movement.walkSpeed * tickSeconds))
                                      : std::max(1.0, length(link.way) / leapPerTick);
        const auto shareToClose = [run](double metres) {
            return metres < 1e-9 ? 0 : std::min(1.0, metres / std::max(run, 1e-12));
        };

        double share = std::min(shareToClose(excess), (pace - ticksSpent) / ticks);
        share = std::max(share, shareToClose(excess - mostLag));
        if (mustLeave || !canRestAt(world, cursor)) {
            share = std::max(share, (1 - ticksSpent) / ticks);
        }
        // However far behind it is, it cannot hurry a fall.
        const double fall = isWalked ? 0 : std::max(0.0, -link.way.y);
        if (fall > 0) {
            share = std::min(share, fallLeft / fall);
        }
        if (share < 1e-9) {
            break;
        }
        const double end = std::min(std::floor(cursor) + 1, limit);
        const double next = cursor + share > end - 1e-6 ? end : cursor + share;
        excess -= run * (next - cursor);
        ticksSpent += ticks * (next - cursor);
        fallLeft -= fall * (next - cursor);
        cursor = next;
    }
    return cursor;
}

bool followsClosely(const World& world, const Follower& follower) {
    const std::optional<Footing>& footing = world.leader().body.footing;
    const Course* platform =
        footing && footing->owner.movable ? world.entities[footing->owner.index].definition->as<Course>() : nullptr;
    const bool isForced = world.progress.forcesCloseFollow || (platform != nullptr && *platform->closeFollow);
    const bool sneaks =
        follower.role == Role::Party && platform == nullptr && world.chain.mapWantsClose && world.progress.stealth;
    return !world.isCharging() && (isForced || sneaks);
}

double followLimitOf(const World& world, const Entity& entity) {
    return world.game->characters.at(entity.character).followLimit;
}

bool isLeftBehind(const World& world, const Entity& entity, Vec3 ahead) {
    const Vec3 gap = ahead - entity.position();
    // One who is falling as fast as it may makes up the distance when it lands.
    const bool isPlunging = !entity.body.footing && entity.motion.y < -0.99 * world.game->movement.maxFallSpeed;
    return (!isPlunging && length(flat(gap)) > followLimitOf(world, entity)) ||
           (!world.locks.any() && std::abs(gap.y) > world.map->followerYLimit);
}

/// The height of a follower who has just gone along the trail from `before`, where the trail's is `floor`.
double stepHop(const World& world, Follower& follower, double height, double before, double floor) {
    const MovementSettings& movement = world.game->movement;
    double seconds = tickSeconds;
    const auto fly = [&] {
        const double after = std::max(*follower.hop - movement.gravity * seconds, -movement.maxFallSpeed);
        height += (*follower.hop + after) / 2 * seconds;
        follower.hop = height > floor ? std::optional(after) : std::nullopt;
    };
    if (follower.hop) {
        fly();
    }
    for (auto index = static_cast<std::size_t>(std::ceil(before));
         static_cast<double>(index) < follower.cursor && !follower.hop; ++index) {
        if (const Crumb& crumb = world.chain.trail[index]; crumb.hopSpeed > 0) {
            follower.hop = crumb.hopSpeed;
            height = std::max(floor, positionOf(world, crumb).y);
            seconds *= std::min(1.0, follower.cursor - static_cast<double>(index));
            fly();
        }
    }
    return follower.hop ? height : floor;
}

void moveAlong(World& world, Entity& entity, Follower& follower, double limit) {
    const double before = follower.cursor;
    Vec3 carriedTo = positionAt(world, before);
    carriedTo.y = follower.hop ? entity.position().y : carriedTo.y;
    // A door gathers only stragglers, so one can find itself past the one ahead; it waits there, but not in the air.
    const bool isPast = limit < before && !canRestAt(world, before);
    const double spacing = follower.isClose ? usualSpacing / 2 : usualSpacing;
    const double mostLag = std::max(0.0, followLimitOf(world, entity) - safetyMargin - spacing);
    follower.cursor = isPast ? advance(world, before, headOf(world.chain), Bounds::endless, mostLag)
                             : advance(world, before, limit, spacing, mostLag);

    const Crumb& crumb = world.chain.trail[static_cast<std::size_t>(follower.cursor)];
    Vec3 position = positionAt(world, follower.cursor);
    position.y = stepHop(world, follower, carriedTo.y, before, position.y);
    const bool isGrounded = crumb.ground && !follower.hop;
    if (isGrounded && !entity.body.footing) {
        entity.bouncedAt = world.tick;
    }
    entity.motion = (position - carriedTo) / tickSeconds;
    entity.body = {.capsule = entity.body.capsule.at(position), .velocity = entity.motion};
    if (isGrounded) {
        entity.body.footing = Footing{up, *crumb.ground};
    }
    if (lengthSquared(flat(entity.motion)) > 1e-4) {
        entity.heading = headingOf(entity.motion);
    }
    follower.isBuried = crumb.isBuried;
}

/// In flight they are stacked on the player; in a vehicle they sit in it.
void carryChain(World& world) {
    const Entity& player = world.entities[0];
    gatherChain(world);
    for (std::size_t i = 0; i < world.chain.followers.size(); ++i) {
        Entity& entity = world.entities[world.firstFollower() + i];
        // They glide with the player, and are not teleported anew on each tick.
        --entity.warps;
        if (world.isAloft()) {
            entity.body.capsule.feet.y = player.position().y + stackStep * static_cast<double>(i + 1);
        }
    }
}

void recallStrays(World& world) {
    const auto isAstray = [](const Follower& follower) { return follower.isAstray; };
    const auto isWalking = [](const Entity& entity) { return entity.walk || entity.isSteered; };
    if (!world.locks.holds(Lock::Cutscene) && !world.locks.holds(Lock::Dialogue) &&
        std::ranges::any_of(world.chain.followers, isAstray) &&
        std::ranges::none_of(std::span(world.entities).subspan(world.firstFollower()), isWalking)) {
        relayTrail(world);
    }
}

} // namespace

void stepFollowers(World& world) {
    // On the tick that a jump ends, everyone stays exactly on their point.
    if (world.leaderIndex == 0 && (world.jump || world.chain.landedAt == world.tick)) {
        return;
    }
    if (world.leaderIndex == 0 && (world.isAloft() || !world.progress.vehicle.empty())) {
        carryChain(world);
        return;
    }
    recallStrays(world);
    extendTrail(world);

    double limit = headOf(world.chain);
    const Entity* ahead = world.entities.data();
    for (std::size_t i = 0; i < world.chain.followers.size(); ++i) {
        Follower& follower = world.chain.followers[i];
        Entity& entity = world.entities[world.firstFollower() + i];
        follower.isClose = followsClosely(world, follower);
        if (follower.isAstray) {
            continue;
        }
        // Tested before its step too, or it would race along the trail after one whom a script has put far away.
        const bool wasLeft = isLeftBehind(world, entity, ahead->position() - ahead->motion * tickSeconds);
        if (!wasLeft) {
            moveAlong(world, entity, follower, limit);
        }
        if (wasLeft || isLeftBehind(world, entity, ahead->position())) {
            warpFollower(world, i, limit);
            world.reports.log(HappeningKind::Teleport, entity.character);
        }
        limit = follower.cursor;
        ahead = &entity;
    }
}

} // namespace diorama
