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

/// Tells by boxes alone, and so very cheaply, that a capsule stays clear of an obstacle for a share of its motion.
class Corridor {
public:
    Corridor(const Capsule& capsule, Vec3 motion)
        : axis_(Bounds{}.with(capsule.bottom()).with(capsule.top()).swept(motion)),
          reach_(capsule.radius + 10 * closeEnough) {}

    [[nodiscard]] bool misses(const Obstacle& obstacle) const {
        const Vec3 gap = highest(obstacle.bounds.min - axis_.max, axis_.min - obstacle.bounds.max);
        // This is twice the positive part, with no branch.
        const Vec3 doubled = gap + Vec3{std::abs(gap.x), std::abs(gap.y), std::abs(gap.z)};
        return lengthSquared(doubled) > 4 * reach_ * reach_;
    }

private:
    Bounds axis_;
    double reach_;
};

bool passesPlanes(const Capsule& capsule, Vec3 motion, const Obstacle& triangle, Vec3 ground, double latest) {
    return staysClear(gapToPlane(capsule, triangle), -dot(motion, normalTowards(capsule, triangle)), latest) ||
           staysClear(gapAlong(ground, capsule, triangle), -dot(motion, ground), latest);
}

std::optional<Hit> hitOnFace(const Capsule& capsule, Vec3 motion, const Obstacle& triangle) {
    return hitOnFace(capsule, motion, triangle, normalTowards(capsule, triangle), gapToPlane(capsule, triangle));
}

/// On finely divided ground nearly every sweep hits nothing, or drops onto the middle of one face. Guessing so, and
/// then making sure that nothing else comes as soon, is far quicker than racing dozens of triangles.
class Guess {
public:
    Guess(const Capsule& capsule, Vec3 motion, Vec3 ground)
        : capsule_(capsule), motion_(motion), ground_(ground), path_(capsule.bounds().swept(motion)) {}

    [[nodiscard]] const std::optional<Hit>& hit() const { return hit_; }

    /// Returns whether `hit` is the answer.
    bool holdsAmong(std::span<const Obstacle> obstacles) {
        const bool drops = motion_.x == 0 && motion_.z == 0 && motion_.y < 0;
        const Obstacle* face = drops ? dropOntoFace(obstacles) : nullptr;
        const double latest = hit_ ? hit_->share : 1;
        const Corridor corridor(capsule_, motion_ * latest);
        return std::ranges::none_of(obstacles, [&](const Obstacle& obstacle) {
            return !corridor.misses(obstacle) && &obstacle != face && isHit(obstacle, latest);
        });
    }

private:
    const Obstacle* dropOntoFace(std::span<const Obstacle> obstacles) {
        for (const Obstacle& triangle : obstacles) {
            const Vec3 touching = capsule_.feet - triangle.normal * std::copysign(capsule_.radius, triangle.normal.y);
            const Vec3 outside = highest(triangle.bounds.min - touching, touching - triangle.bounds.max);
            if (std::max(outside.x, outside.z) > 0 || triangle.isCharacter() || !path_.overlaps(triangle.bounds) ||
                passesPlanes(capsule_, motion_, triangle, ground_, 1)) {
                continue;
            }
            hit_ = hitOnFace(capsule_, motion_, triangle);
            if (hit_) {
                return &triangle;
            }
        }
        return nullptr;
    }

    [[nodiscard]] bool isHit(const Obstacle& obstacle, double latest) const {
        if (!obstacle.isCharacter() && passesPlanes(capsule_, motion_, obstacle, ground_, latest)) {
            return false;
        }
        std::optional<Hit> hit = obstacle.isCharacter() ? std::nullopt : hitOnFace(capsule_, motion_, obstacle);
        hit = hit ? hit : sweepOne(capsule_, motion_, obstacle, latest);
        return hit && (!hit_ || hit->share <= latest);
    }

    const Capsule& capsule_;
    Vec3 motion_;
    Vec3 ground_;
    Bounds path_;
    std::optional<Hit> hit_;
};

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
    constexpr std::size_t fewestToGuess = 24;
    if (obstacles.size() >= fewestToGuess) {
        if (Guess guess(capsule, motion, ground); guess.holdsAmong(obstacles)) {
            return guess.hit();
        }
    }
    const Bounds path = capsule.bounds().swept(motion);
    Race race(capsule, motion);
    // Edges and corners are slow, so they wait until the faces have had the chance to hide them.
    std::array<const Obstacle*, 16> doubtful;
    std::size_t doubtfulCount = 0;
    const auto settleDoubts = [&] {
        const Corridor corridor(capsule, motion * race.latest());
        for (const Obstacle* obstacle : std::span(doubtful).first(std::exchange(doubtfulCount, 0))) {
            if (!corridor.misses(*obstacle) && (obstacle->isCharacter() || !race.isHidden(*obstacle))) {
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
