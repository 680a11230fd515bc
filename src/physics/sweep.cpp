#include "physics/sweep.h"

#include <utility>

namespace diorama {
namespace {

constexpr int mostIterations = 24;
constexpr double closeEnough = 1e-7;
constexpr double roundingSlack = 1e-12;

/// Whether a gap that is at least `gap`, and shrinks by at most `closing` over the whole motion, is no hit before
/// `latest`.
bool staysClear(double gap, double closing, double latest) {
    return gap > std::max(0.0, closing) - grazingDepth || gap > std::max(0.0, closing * latest) + closeEnough;
}

/// Most hits are in the middle of a face, and need no search. Nothing for any other kind.
std::optional<Hit> hitOnFace(const Capsule& capsule, Vec3 motion, const Obstacle& triangle, Vec3 normal, double gap) {
    const double closing = -dot(motion, normal);
    if (gap < -grazingDepth / 2) {
        return std::nullopt;
    }
    const double share = gap > closeEnough ? gap / closing : 0;
    const Vec3 end = normal.y < 0 ? capsule.top() : capsule.bottom();
    const Vec3 touching = end + motion * share;
    // It must still be over the face when it is past grazing.
    if (!isOverFace(touching, triangle) || !isOverFace(end + motion * ((gap + grazingDepth) / closing), triangle)) {
        return std::nullopt;
    }
    const double left = gap - closing * share;
    return Hit{share, {touching - normal * (capsule.radius + left), normal, left, triangle.owner}};
}

/// Follows the motion until the gap has shrunk to `level`. The gap between two convex things is a convex function of
/// time, so Newton's method never overshoots, and is exact at once against a face.
std::optional<Hit> advanceTo(double level, Hit at, const Capsule& capsule, Vec3 motion, const Obstacle& obstacle) {
    for (int i = 0; i < mostIterations; ++i) {
        const double closing = -dot(at.contact.normal, motion);
        const double left = at.contact.gap - level;
        if (closing <= 0 || left > closing * (1 - at.share)) {
            return std::nullopt;
        }
        if (left <= closeEnough) {
            break;
        }
        at.share += left / closing;
        at.contact = contactBetween(capsule.at(capsule.feet + motion * at.share), obstacle);
    }
    return at;
}

std::optional<Hit> sweepOne(const Capsule& capsule, Vec3 motion, const Obstacle& obstacle, double latest) {
    const Hit start{0, contactBetween(capsule, obstacle)};
    const double closing = -dot(start.contact.normal, motion);
    const double tooDeep = std::min(-grazingDepth, start.contact.gap - 1e-10);
    if (start.contact.gap - tooDeep > closing || start.contact.gap > closing * latest + closeEnough) {
        return std::nullopt;
    }
    const std::optional<Hit> touch = advanceTo(0, start, capsule, motion, obstacle);
    return touch && advanceTo(tooDeep, *touch, capsule, motion, obstacle) ? touch : std::nullopt;
}

/// The earliest of the hits that it is shown.
class Race {
public:
    Race(const Capsule& capsule, Vec3 motion) : capsule_(capsule), motion_(motion) {}

    [[nodiscard]] const std::optional<Hit>& first() const { return first_; }
    [[nodiscard]] double latest() const { return first_ ? first_->share : 1; }

    void offer(const std::optional<Hit>& hit) {
        // In a tie the deeper contact is the real surface, and the other the edge of its neighbour.
        if (hit && (!first_ || hit->share < first_->share ||
                    (hit->share == first_->share && hit->contact.gap < first_->contact.gap))) {
            first_ = hit;
        }
    }

    /// Whatever lies wholly behind the surface that is hit first cannot be hit sooner.
    [[nodiscard]] bool isHidden(const Obstacle& triangle) const {
        return first_ && gapAlong(first_->contact.normal, capsule_.at(capsule_.feet + motion_ * first_->share),
                                  triangle) > first_->contact.gap - roundingSlack;
    }

private:
    Capsule capsule_;
    Vec3 motion_;
    std::optional<Hit> first_;
};

} // namespace

std::optional<Hit> sweep(const Capsule& capsule, Vec3 motion, std::span<const Obstacle> obstacles, Vec3 ground) {
    const Bounds path = capsule.bounds().swept(motion);
    Race race(capsule, motion);
    // Edges and corners are slow, so they wait until the faces have had the chance to hide them.
    std::array<const Obstacle*, 16> doubtful;
    std::size_t doubtfulCount = 0;
    const auto settleDoubts = [&] {
        for (const Obstacle* obstacle : std::span(doubtful).first(std::exchange(doubtfulCount, 0))) {
            if (obstacle->isCharacter() || !race.isHidden(*obstacle)) {
                race.offer(sweepOne(capsule, motion, *obstacle, race.latest()));
            }
        }
    };

    for (const Obstacle& obstacle : obstacles) {
        if (!path.overlaps(obstacle.bounds)) {
            continue;
        }
        if (!obstacle.isCharacter()) {
            const Vec3 normal = normalTowards(capsule, obstacle);
            const double gap = gapToPlane(capsule, obstacle);
            if (staysClear(gap, -dot(motion, normal), race.latest()) ||
                staysClear(gapAlong(ground, capsule, obstacle), -dot(motion, ground), race.latest())) {
                continue;
            }
            if (const std::optional<Hit> hit = hitOnFace(capsule, motion, obstacle, normal, gap)) {
                race.offer(hit);
                continue;
            }
        }
        doubtful[doubtfulCount++] = &obstacle;
        if (doubtfulCount == doubtful.size()) {
            settleDoubts();
        }
    }
    settleDoubts();
    return race.first();
}

} // namespace diorama
