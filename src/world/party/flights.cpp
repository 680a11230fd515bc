#include "world/party/flights.h"

#include "base/ticks.h"
#include "world/party/trail.h"
#include "world/respawn.h"

namespace diorama {
namespace {

/// A bounce that comes down this near where it went up went nowhere.
constexpr double onTheSpot = 0.6;
/// Nobody copies a jump that was shorter than this and not needed.
constexpr double shortestHop = 1.5;

Vec3 pointAt(const World& world, std::size_t index) {
    return positionOf(world, world.chain.trail[index]);
}

/// The last crumb on the ground before the newest, or the oldest.
std::size_t takeOffOf(const Chain& chain) {
    std::size_t index = chain.trail.size() - 2;
    while (index > 0 && !chain.trail[index].ground) {
        --index;
    }
    return index;
}

/// Followers who came by later would bounce for no reason, and fall behind.
void cutBounce(World& world) {
    Chain& chain = world.chain;
    const std::size_t bottom = chain.trail.size() - 2;
    const Vec3 point = pointAt(world, bottom);
    if (bottom == 0 || pointAt(world, bottom - 1).y <= point.y || pointAt(world, bottom + 1).y <= point.y) {
        return;
    }
    std::size_t first = takeOffOf(chain);
    for (const Follower& follower : chain.followers) {
        first = std::max(first, static_cast<std::size_t>(std::ceil(follower.cursor)));
    }
    for (std::size_t i = first; i < bottom; ++i) {
        if (length(pointAt(world, i) - point) < onTheSpot) {
            chain.trail.erase(chain.trail.begin() + static_cast<std::ptrdiff_t>(i) + 1, chain.trail.end() - 1);
            return;
        }
    }
}

/// Finds a crumb for each of the flight's, take-off and landing included. False if that way cannot be walked.
bool findGroundBeneath(const World& world, std::size_t takeOff, std::vector<Crumb>& ground) {
    const std::vector<Crumb>& trail = world.chain.trail;
    const double step = world.game->movement.stepHeight;
    ground.assign(1, trail[takeOff]);
    for (std::size_t i = takeOff + 1; i < trail.size(); ++i) {
        const Vec3 last = positionOf(world, ground.back());
        const Vec3 above = pointAt(world, i);
        const Crumb below =
            trail[i].ground ? trail[i] : crumbNear(world, above, std::max(0.0, above.y - last.y) + step);
        const Vec3 feet = positionOf(world, below);
        if (!ground.back().ground || !below.ground || below.carrier != ground.back().carrier ||
            std::abs(feet.y - last.y) > step || isInDanger(world, world.entities[0].body.capsule.at(feet))) {
            return false;
        }
        ground.push_back(below);
    }
    return true;
}

void turnIntoHop(World& world, std::size_t takeOff, std::span<Crumb> ground) {
    Chain& chain = world.chain;
    const double gravity = world.game->movement.gravity;
    double rise = 0;
    for (std::size_t i = takeOff; i < chain.trail.size(); ++i) {
        rise = std::max(rise, pointAt(world, i).y - pointAt(world, takeOff).y);
    }
    const double speed = std::sqrt(2 * gravity * rise);
    if (length(flat(positionOf(world, ground.back()) - positionOf(world, ground.front()))) > shortestHop) {
        // On the tick that a launcher throws it, the player is in the air and has yet to rise.
        const bool wasThrown = pointAt(world, takeOff + 1).y < positionOf(world, ground[1]).y + 0.01;
        ground[wasThrown ? 1 : 0].hopSpeed = speed;
    }
    for (std::size_t i = 0; i < chain.followers.size(); ++i) {
        if (Follower& follower = chain.followers[i]; follower.cursor > static_cast<double>(takeOff) && !follower.hop) {
            const double climb = world.entities[world.firstFollower() + i].motion.y;
            follower.hop = std::min(speed, climb - gravity * tickSeconds / 2);
        }
    }
    std::ranges::move(ground, chain.trail.begin() + static_cast<std::ptrdiff_t>(takeOff));
}

void finishFlight(World& world) {
    std::vector<Crumb>& trail = world.chain.trail;
    const std::size_t takeOff = takeOffOf(world.chain);
    if (std::vector<Crumb>& ground = world.chain.spareCrumbs; findGroundBeneath(world, takeOff, ground)) {
        turnIntoHop(world, takeOff, ground);
        return;
    }
    // From now on it goes along with where it landed, so that whoever follows it lands there too.
    for (std::size_t i = takeOff + 1; i + 1 < trail.size(); ++i) {
        trail[i] = crumbAloft(world, pointAt(world, i), trail.back().carrier);
    }
}

} // namespace

void tidyFlight(World& world) {
    const std::vector<Crumb>& trail = world.chain.trail;
    if (trail[trail.size() - 2].ground) {
        return;
    }
    if (trail.back().ground) {
        finishFlight(world);
    } else {
        cutBounce(world);
    }
}

} // namespace diorama
