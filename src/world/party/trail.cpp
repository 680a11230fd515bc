#include "world/party/trail.h"

#include "world/motion.h"
#include "world/party/flights.h"
#include "world/solids.h"

namespace diorama {
namespace {

constexpr double shortestLink = 0.01;
/// Between crumbs that were not walked but made up.
constexpr double bridgeLink = 0.25;
/// A longer gap is left as one leap.
constexpr double longestBridge = 8;

Crumb makeCrumb(const World& world, Vec3 position, std::optional<Owner> ground) {
    // Someone's head is no place to leave a follower.
    if (!ground || (ground->movable && world.entities[ground->index].isFigure())) {
        return {position};
    }
    Crumb crumb = crumbAloft(world, position, ground->movable ? std::optional(ground->index) : std::nullopt);
    crumb.ground = ground;
    return crumb;
}

Crumb crumbOfPlayer(const World& world) {
    const Body& body = world.entities[0].body;
    Crumb crumb = makeCrumb(world, body.capsule.feet, body.footing ? std::optional(body.footing->owner) : std::nullopt);
    crumb.isBuried = world.leaderIndex == 0 && world.ability && world.ability->isBuried;
    return crumb;
}

/// Fills the gap up to `end` with crumbs on whatever ground there is, so that followers can stop on the way.
void bridgeTo(World& world, const Crumb& end) {
    std::vector<Crumb>& trail = world.chain.trail;
    const Vec3 from = positionOf(world, trail.back());
    const Vec3 to = positionOf(world, end);
    const double distance = length(to - from);
    const int links = distance > longestBridge ? 1 : static_cast<int>(std::ceil(distance / bridgeLink));
    for (int i = 1; i < links; ++i) {
        if (const Crumb crumb = crumbNear(world, mix(from, to, 1.0 * i / links), world.game->movement.stepHeight);
            crumb.ground) {
            trail.push_back(crumb);
        }
    }
    trail.push_back(end);
}

void forgetPassed(Chain& chain) {
    // In batches, since each moves the whole trail.
    constexpr double batch = 64;
    double hindmost = headOf(chain);
    for (const Follower& follower : chain.followers) {
        hindmost = std::min(hindmost, follower.cursor);
    }
    if (hindmost >= batch) {
        chain.trail.erase(chain.trail.begin(), chain.trail.begin() + static_cast<std::ptrdiff_t>(batch));
        for (Follower& follower : chain.followers) {
            follower.cursor -= batch;
        }
    }
}

} // namespace

Crumb crumbAloft(const World& world, Vec3 position, std::optional<EntityIndex> carrier) {
    return {carrier ? world.entities[*carrier].toLocal(position) : position, carrier};
}

Crumb crumbNear(const World& world, Vec3 position, double depth) {
    const std::optional<Ground> ground = findGround(world, world.entities[0].body.capsule.at(position), depth);
    return ground ? makeCrumb(world, ground->feet, ground->owner) : Crumb{position};
}

Vec3 positionOf(const World& world, const Crumb& crumb) {
    return crumb.carrier ? world.entities[*crumb.carrier].toMap(crumb.point) : crumb.point;
}

Vec3 positionAt(const World& world, double cursor) {
    const auto index = static_cast<std::size_t>(cursor);
    const Vec3 from = positionOf(world, world.chain.trail[index]);
    const double share = cursor - std::floor(cursor);
    return share == 0 ? from : mix(from, positionOf(world, world.chain.trail[index + 1]), share);
}

void extendTrail(World& world) {
    std::vector<Crumb>& trail = world.chain.trail;
    Crumb crumb = crumbOfPlayer(world);
    const Vec3 position = positionOf(world, crumb);
    const double moved = length(position - positionOf(world, trail.back()));
    if (!crumb.ground) {
        crumb = crumbAloft(world, position, trail.back().carrier);
    }
    if (crumb.ground && moved > 2 * bridgeLink) {
        bridgeTo(world, crumb);
    } else if (moved > shortestLink || crumb.ground != trail.back().ground) {
        trail.push_back(crumb);
        tidyFlight(world);
    }
    forgetPassed(world.chain);
}

void relayTrail(World& world) {
    Chain& chain = world.chain;
    chain.trail.clear();
    for (std::size_t i = chain.followers.size() + 1; i-- > 0;) {
        const Crumb crumb = i == 0 ? crumbOfPlayer(world)
                                   : crumbNear(world, world.entities[world.firstFollower() + i - 1].position(), 0.05);
        if (chain.trail.empty()) {
            chain.trail.push_back(crumb);
        } else {
            bridgeTo(world, crumb);
        }
        if (i > 0) {
            chain.followers[i - 1].cursor = headOf(chain);
            chain.followers[i - 1].hop.reset();
            chain.followers[i - 1].isAstray = false;
        }
    }
}

void warpFollower(World& world, std::size_t follower, double cursor) {
    Entity& entity = world.entities[world.firstFollower() + follower];
    const Crumb& crumb = world.chain.trail[static_cast<std::size_t>(cursor)];
    cancelWalk(entity);
    entity.body = {.capsule = entity.body.capsule.at(positionAt(world, cursor))};
    if (crumb.ground) {
        entity.body.footing = Footing{up, *crumb.ground};
    }
    entity.motion = {};
    ++entity.warps;
    world.chain.followers[follower].cursor = cursor;
    world.chain.followers[follower].hop.reset();
    world.chain.followers[follower].isAstray = false;
}

void gatherChain(World& world) {
    if (world.leaderIndex != 0) {
        return;
    }
    world.chain.trail.assign(1, crumbOfPlayer(world));
    for (std::size_t i = 0; i < world.chain.followers.size(); ++i) {
        warpFollower(world, i, 0);
        world.entities[world.firstFollower() + i].heading = world.leader().heading;
    }
}

void gatherStragglers(World& world, double distance) {
    extendTrail(world);
    for (std::size_t i = 0; i < world.chain.followers.size() && world.leaderIndex == 0; ++i) {
        if (length(world.entities[world.firstFollower() + i].position() - world.leader().position()) > distance) {
            warpFollower(world, i, headOf(world.chain));
        }
    }
}

} // namespace diorama
