#include "physics/steps.h"

namespace diorama {
namespace {

constexpr double tolerance = 0.002;
/// A ledge narrower than this, with a wall behind it, is a moulding and not a stair.
constexpr double narrowestTread = 0.12;

/// A triangle's cut through the profile: x is metres past the contact, y is height, and `near.x <= far.x`.
struct Cut {
    Vec2 near;
    Vec2 far;

    [[nodiscard]] double heightAt(double x) const {
        return far.x > near.x ? mix(near.y, far.y, (x - near.x) / (far.x - near.x)) : near.y;
    }

    [[nodiscard]] std::optional<Cut> between(double from, double to) const {
        if (far.x < from || near.x > to) {
            return std::nullopt;
        }
        return Cut{near.x < from ? Vec2{from, heightAt(from)} : near, far.x > to ? Vec2{to, heightAt(to)} : far};
    }
};

/// The upright plane through a contact, square to the surface there.
struct Profile {
    Vec3 origin;
    Vec3 inward;
    std::span<const Obstacle> obstacles;
    const Gait& gait;

    [[nodiscard]] std::optional<Cut> cutOf(const Obstacle& triangle) const {
        const Vec3 sideways = cross(inward, up);
        std::array<Vec2, 2> ends;
        std::size_t count = 0;
        for (std::size_t i = 0, before = 2; i < 3; before = i++) {
            const double from = dot(triangle.corners[before] - origin, sideways);
            const double to = dot(triangle.corners[i] - origin, sideways);
            if ((from < 0) != (to < 0)) {
                const Vec3 point = mix(triangle.corners[before], triangle.corners[i], from / (from - to));
                ends[count++] = {dot(point - origin, inward), point.y};
            }
        }
        if (count == 0) {
            return std::nullopt;
        }
        return ends[0].x <= ends[1].x ? Cut{ends[0], ends[1]} : Cut{ends[1], ends[0]};
    }

    /// Visits the walkable cuts, or the others, as far as they lie between `from` and `to`.
    void forEachCut(bool walkable, double from, double to, auto visit) const {
        for (const Obstacle& triangle : obstacles) {
            if (triangle.isCharacter() || gait.isWalkable(up * std::abs(triangle.normal.y)) != walkable) {
                continue;
            }
            const std::optional<Cut> whole = cutOf(triangle);
            if (const std::optional<Cut> part = whole ? whole->between(from, to) : std::nullopt) {
                visit(*part);
            }
        }
    }

    /// The height of the ground that the step rises from.
    [[nodiscard]] double footHeight(double lookBack) const {
        double height = -Bounds::endless;
        forEachCut(true, -lookBack, -tolerance, [&](const Cut& cut) {
            if (const double top = std::max(cut.near.y, cut.far.y); top < origin.y) {
                height = std::max(height, top);
            }
        });
        return height;
    }

    /// How far past the contact something steep first rises through `height`.
    [[nodiscard]] std::optional<double> riserAt(double height, double lookAhead) const {
        std::optional<double> first;
        forEachCut(false, -tolerance, lookAhead, [&](const Cut& cut) {
            if ((cut.near.y < height) != (cut.far.y < height)) {
                const double x = mix(cut.near.x, cut.far.x, (height - cut.near.y) / (cut.far.y - cut.near.y));
                first = std::min(x, first.value_or(x));
            }
        });
        return first;
    }

    /// The depth of walkable ground between the contact and a riser, up to `height`.
    [[nodiscard]] double treadBefore(double riser, double height) const {
        double from = riser;
        double to = 0;
        forEachCut(true, -tolerance, riser, [&](const Cut& cut) {
            if (cut.near.y >= origin.y - tolerance && cut.near.y <= height) {
                from = std::min(from, cut.near.x);
                to = std::max(to, cut.far.x);
            }
        });
        return to - from;
    }
};

} // namespace

bool isStep(const Contact& contact, double radius, const Gait& gait, NearbyObstacles& nearby) {
    if (contact.normal.y < -tolerance) {
        return false;
    }
    const Vec3 inward = normalized(-flat(contact.normal));
    // Within this distance, any slope too steep to walk rises by more than a step.
    const double lookAhead = gait.stepHeight / gait.gradient();
    const double lookBack = 2 * radius;
    const Bounds region = Bounds{}
                              .with(contact.point - inward * lookBack)
                              .with(contact.point + inward * lookAhead)
                              .grown(up * (gait.stepHeight + tolerance));
    const Profile profile{contact.point, inward, nearby.within(region).obstacles, gait};

    const double highestTop = profile.footHeight(lookBack) + gait.stepHeight + tolerance;
    if (contact.point.y > highestTop) {
        return false;
    }
    const std::optional<double> riser = profile.riserAt(highestTop, lookAhead);
    return !riser || profile.treadBefore(*riser, highestTop) >= narrowestTread;
}

} // namespace diorama
