#pragma once

#include "physics/obstacle.h"
#include "world/reports.h"

namespace diorama {

enum class Role { Party, Guest, Companion };
constexpr auto namesOf(Role) {
    return spelled("party", "guest", "companion");
}

/// A point of the leader's trail.
struct Crumb {
    /// In the space of `carrier`, if it has one.
    Vec3 point;
    /// The entity that it goes along with: its ground, or in the air the ground of its jump.
    std::optional<EntityIndex> carrier;
    /// None in the air.
    std::optional<Owner> ground;
    /// The player jumped from here at this speed, over ground that could have been walked.
    double hopSpeed = 0;
    /// Under scenery that only a leader underground passes.
    bool isBuried = false;

    [[nodiscard]] auto fields() const { return std::tie(point, carrier, ground, hopSpeed, isBuried); }
};

struct Follower {
    Role role = Role::Party;
    /// Where it is on the trail: the index of a crumb, plus the share of the way to the next.
    double cursor = 0;
    /// Its upward speed while it hops above the trail.
    std::optional<double> hop;
    bool isClose = false;
    /// A script has taken it off the trail, until the cutscene ends.
    bool isAstray = false;
    bool isBuried = false;

    [[nodiscard]] auto fields() const { return std::tie(role, cursor, hop, isClose, isAstray, isBuried); }
};

/// Everyone behind the player. Their entities are the last of the world's, in the same order.
struct Chain {
    std::vector<Follower> followers;
    /// Oldest first, and never empty.
    std::vector<Crumb> trail;
    /// Working space.
    std::vector<Crumb> spareCrumbs;
    /// The guests who are here: those whom the map admits, and those whom a script added on it.
    std::vector<std::string> presentGuests;
    /// For each of the game's companions, whether its `when` holds.
    std::vector<std::uint8_t> companionsWanted;
    /// The map's `close_follow`, unless its area overrides it.
    bool mapWantsClose = false;
    /// The tick on which the last party jump ended.
    std::optional<std::int64_t> landedAt;

    [[nodiscard]] auto fields() const {
        return std::tie(followers, trail, presentGuests, companionsWanted, mapWantsClose, landedAt);
    }
};

struct PartyJump {
    Vec3 start;
    Vec3 target;
    /// Keeps `target` on moving ground.
    CarriedPoint aim;
    /// From one jumper's landing to the next one's.
    Vec3 spread;
    double arc = 0;
    int jumpers = 1;
    /// Twice the ticks that one jumper is in the air.
    double span = 0;
    int duration = 0;
    int ticks = 0;
    /// Where the stage camera's anchor was, if the jump moves the camera.
    std::optional<Vec3> anchorAtStart;
    bool recordsRespawn = false;

    [[nodiscard]] auto fields() const {
        return std::tie(start, target, aim, spread, arc, jumpers, span, duration, ticks, anchorAtStart, recordsRespawn);
    }
};

} // namespace diorama
