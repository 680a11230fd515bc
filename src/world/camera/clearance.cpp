#include "world/camera/clearance.h"

#include "base/angles.h"
#include "physics/half_spaces.h"
#include "world/presence.h"

namespace diorama {
namespace {

/// Enough to keep the corners of the near plane out of walls.
constexpr double eyeRadius = 0.2;
/// Degrees between the directions tried in a search for an opening.
constexpr int searchStep = 15;

/// The point of a sphere round the origin that is nearest to `direction` and on the open side of every plane. It lies
/// on the circle that one plane cuts from the sphere, or where two such circles cross.
std::optional<Vec3> nearestOnSphere(Vec3 direction, double radius, const HalfSpaces& planes) {
    std::optional<Vec3> best;
    const auto consider = [&](Vec3 centre, Vec3 way) {
        const double spare = radius * radius - lengthSquared(centre);
        const Vec3 point = centre + way * std::sqrt(std::max(0.0, spare));
        if (spare >= 0 && planes.allow(point) && (!best || dot(point, direction) > dot(*best, direction))) {
            best = point;
        }
    };
    const std::span<const HalfSpace> all = planes.all();
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Vec3 normal = all[i].normal;
        // Head on, the whole circle is equally near: go up it, or for a ceiling, south.
        const Vec3 whenHeadOn = normalized(up - normal * normal.y, {0, 0, 1});
        consider(normal * all[i].offset, normalized(direction - normal * dot(direction, normal), whenHeadOn));
        for (const HalfSpace& other : all.first(i)) {
            if (const std::optional<Line> crease = creaseOf(all[i], other)) {
                consider(crease->point, crease->direction);
                consider(crease->point, -crease->direction);
            }
        }
    }
    return best;
}

} // namespace

Clearance::Clearance(const World& world, Vec3 origin, Vec3 wantedPivot)
    : world_(world), nearby_(*this, world.gathered), pivot_(origin) {
    const Vec3 way = wantedPivot - origin;
    pivot_ += normalized(way) * roomAlong(normalized(way), length(way));
}

double Clearance::roomAlong(Vec3 direction, double distance) {
    const std::optional<Hit> hit = nearby_.sweep(Capsule::sphere(pivot_, eyeRadius), direction * distance);
    return hit ? distance * hit->share : distance;
}

Vec3 Clearance::slideAround(Vec3 direction, double distance) {
    HalfSpaces planes;
    std::optional<Vec3> arm = direction * distance;
    for (int round = 0; arm && round < HalfSpaces::capacity; ++round) {
        const std::optional<Hit> hit = nearby_.sweep(Capsule::sphere(pivot_, eyeRadius), *arm);
        if (!hit) {
            return *arm;
        }
        planes.add({hit->contact.normal, dot(hit->contact.normal, *arm) * hit->share});
        arm = nearestOnSphere(direction, distance, planes);
    }
    const std::optional<Vec3> open = searchAround(direction, distance);
    return open ? *open * distance : direction * roomAlong(direction, distance);
}

std::optional<Vec3> Clearance::searchAround(Vec3 direction, double distance) {
    const double heading = headingOf(-direction);
    const double pitch = atan2Degrees(direction.y, length(flat(direction)));
    const auto aside = [&](double angle, double bearing) {
        const SinCos off = sinCos(angle);
        const SinCos round = sinCos(bearing);
        return fromEyeFrame({off.sin * round.sin, off.sin * round.cos, off.cos}, heading, pitch);
    };
    const auto isOpen = [&](Vec3 way) { return roomAlong(way, distance) >= distance; };
    for (int ring = searchStep; ring <= 180; ring += searchStep) {
        const int bearings = 1 + static_cast<int>(sinCos(ring).sin * 360 / searchStep);
        for (int i = 0; i < bearings; ++i) {
            const double bearing = 360.0 * i / bearings;
            if (!isOpen(aside(ring, bearing))) {
                continue;
            }
            // Back to the edge of the opening, so that the eye does not hop from ring to ring.
            double angle = ring;
            for (int part = 2; part <= 64; part *= 2) {
                const double nearer = angle - static_cast<double>(searchStep) / part;
                angle = isOpen(aside(nearer, bearing)) ? nearer : angle;
            }
            return aside(angle, bearing);
        }
    }
    return std::nullopt;
}

void Clearance::gather(Gathered& into) const {
    world_.map->sceneryTree.find(into.region, into.colliderIndices);
    for (const std::uint32_t index : into.colliderIndices) {
        const Scenery& piece = world_.map->scenery[index];
        if (piece.traits.stopsCamera() && displayOf(world_, index).isDrawn) {
            into.add(*piece.collider, {index});
        }
    }
}

} // namespace diorama
