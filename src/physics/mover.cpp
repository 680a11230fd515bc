#include "physics/mover.h"

#include "physics/half_spaces.h"
#include "physics/push_out.h"
#include "physics/steps.h"

namespace diorama {
namespace {

/// Anything shorter is rounding, and following it would make a character tremble in a corner.
constexpr double shortestMotion = 1e-6;
/// A fall that ends this near the ground has landed.
constexpr double landingReach = 1e-3;
/// Keeping to the ground may slide a walker this far off a steep face. More would hurry it over cliff edges.
constexpr double widestSnapSlide = 0.05;
/// Metres a tick at which a character gives way to another that has walked into it.
constexpr double fastestGivingWay = 0.08;
/// A ceiling flatter than 45 degrees ends a jump; a steeper one deflects it.
constexpr double flatCeiling = -0.7;

/// Slides along what it meets until the motion is spent or `stops` accepts a contact. Returns whether one did.
bool slide(Capsule& capsule, Vec3 motion, NearbyObstacles& nearby, auto stops) {
    HalfSpaces met;
    for (int round = 0; round < HalfSpaces::capacity; ++round) {
        const Vec3 allowed = met.nearestTo(motion).value_or(Vec3{});
        if (length(allowed) < shortestMotion) {
            break;
        }
        const std::optional<Hit> hit = nearby.sweep(capsule, allowed);
        capsule.feet += allowed * (hit ? hit->share : 1);
        if (!hit) {
            break;
        }
        if (stops(hit->contact)) {
            return true;
        }
        motion = motion * (1 - hit->share);
        met.add({hit->contact.normal});
    }
    return false;
}

/// One call of `move`. Horizontal and vertical motion are swept apart, so that running at a steep slope never turns
/// into climbing it, and gravity never drags a character down a gentle one.
class Move {
public:
    Move(const Capsule& capsule, const Gait& gait, NearbyObstacles& nearby)
        : capsule_(capsule), gait_(gait), nearby_(nearby) {}

    Moved walk(Vec3 stride, Vec3 groundNormal) {
        const Vec3 start = capsule_.feet;
        const double reachDown = std::max(gait_.stepHeight, length(stride) * gait_.gradient()) + 2 * landingReach;
        const bool hasStepped = advance(stride, groundNormal, true);
        std::optional<Footing> footing = snapDown(start.y - reachDown);
        if (!footing && hasStepped) {
            capsule_.feet = start;
            advance(stride, groundNormal, false);
            footing = snapDown(start.y - reachDown);
        }
        return {capsule_.feet, footing};
    }

    /// The horizontal part happens at the higher end, which gives a jump the benefit of the doubt at a ledge.
    Moved fly(Vec3 motion) {
        Moved moved;
        if (motion.y > 0) {
            moved.bumpedHead = rise(motion.y);
        }
        advance(flat(motion), up, false);
        if (motion.y <= 0) {
            moved.footing = fall(-motion.y);
            // A jump on the level comes down to the very height that it left, where a sweep finds nothing.
            if (!moved.footing) {
                moved.footing = snapDown(capsule_.feet.y - landingReach);
            }
        }
        moved.feet = capsule_.feet;
        return moved;
    }

private:
    /// Covers a horizontal distance within the plane of the ground. Returns whether it went up a step.
    bool advance(Vec3 stride, Vec3 groundNormal, bool mayStep) {
        bool hasStepped = false;
        HalfSpaces walls;
        for (int round = 0; round < HalfSpaces::capacity; ++round) {
            // Each wall or ceiling meets the ground in a line, and that line is what limits the stride.
            const Vec3 uphill = flat(groundNormal) / -groundNormal.y;
            HalfSpaces lines;
            for (const HalfSpace& wall : walls.all()) {
                lines.add({normalized(flat(wall.normal) + uphill * wall.normal.y)});
            }
            const Vec3 allowed = flat(lines.nearestTo(stride).value_or(Vec3{}));
            if (length(allowed) < shortestMotion) {
                break;
            }

            const Vec3 motion = allowed + up * dot(allowed, uphill);
            const std::optional<Hit> hit = nearby_.sweep(capsule_, motion, groundNormal);
            capsule_.feet += motion * (hit ? hit->share : 1);
            if (!hit) {
                break;
            }
            stride = stride * (1 - hit->share);
            if (gait_.isWalkable(hit->contact.normal)) {
                groundNormal = hit->contact.normal;
            } else if (mayStep && stepOnto(hit->contact)) {
                groundNormal = up;
                hasStepped = true;
            } else {
                walls.add({hit->contact.normal});
            }
        }
        return hasStepped;
    }

    /// Lifts no higher than the step itself, so that a doorstep under a low lintel can be crossed.
    bool stepOnto(const Contact& contact) {
        if (!isStep(contact, capsule_.radius, gait_, nearby_)) {
            return false;
        }
        const double height = contact.point.y - capsule_.feet.y;
        const std::optional<Hit> ceiling = nearby_.sweep(capsule_, up * height);
        const double lift = height * (ceiling ? ceiling->share : 1);
        capsule_.feet.y += lift;
        return lift > landingReach;
    }

    /// Returns whether a ceiling ended the rise.
    bool rise(double distance) {
        const double before = capsule_.feet.y;
        const bool isStopped = slide(capsule_, up * distance, nearby_,
                                     [](const Contact& contact) { return contact.normal.y < flatCeiling; });
        // Under a gable neither side is flat, but together they stop it.
        return isStopped || capsule_.feet.y - before < distance / 10;
    }

    std::optional<Footing> fall(double distance) {
        std::optional<Footing> footing;
        slide(capsule_, up * -distance, nearby_, [&](const Contact& contact) {
            footing = findFooting(capsule_, contact, gait_, nearby_);
            return footing.has_value();
        });
        return footing;
    }

    /// Goes down only if there is ground to stand on above `lowest`.
    std::optional<Footing> snapDown(double lowest) {
        const Vec3 before = capsule_.feet;
        const std::optional<Footing> footing = fall(std::max(before.y - lowest, 2 * landingReach));
        if (footing && length(flat(capsule_.feet - before)) <= widestSnapSlide) {
            return footing;
        }
        capsule_.feet = before;
        return std::nullopt;
    }

    Capsule capsule_;
    const Gait& gait_;
    NearbyObstacles& nearby_;
};

/// Becomes part of the motion, and so is swept: nobody is ever squeezed into a wall by a passer-by.
Vec3 givingWay(const Capsule& capsule, NearbyObstacles& nearby) {
    Vec3 away;
    for (const Obstacle& obstacle : nearby.within(capsule.bounds()).obstacles) {
        if (obstacle.isCharacter()) {
            if (const Contact contact = contactBetween(capsule, obstacle); contact.gap < -2 * grazingDepth) {
                away += normalized(flat(contact.normal)) * std::min(-contact.gap, fastestGivingWay);
            }
        }
    }
    return away;
}

} // namespace

Moved move(const Capsule& capsule, Vec3 motion, const std::optional<Footing>& footing, const Gait& gait,
           NearbyObstacles& nearby) {
    // Gather once for all the sweeps of an ordinary tick.
    const double stride = length(flat(motion));
    nearby.within(capsule.bounds().swept(motion).grown(up * (gait.stepHeight + stride)));

    const Capsule clear = capsule.at(pushOut(capsule, footing ? footing->normal : up, gait, nearby));
    if (nearby.givesWay()) {
        motion += givingWay(clear, nearby);
    }
    Move step(clear, gait, nearby);
    return footing && motion.y <= 0 ? step.walk(flat(motion), footing->normal) : step.fly(motion);
}

Vec3 carry(const Capsule& capsule, Vec3 motion, NearbyObstacles& nearby) {
    Capsule carried = capsule;
    slide(carried, motion, nearby, [](const Contact&) { return false; });
    return carried.feet;
}

} // namespace diorama
