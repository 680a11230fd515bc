#include "physics/box_mover.h"

#include "base/ticks.h"

#include <algorithm>
#include <utility>

namespace diorama {
namespace {

/// What only brushes a box's sides neither stops it nor holds it up, so it fits a passage or a hole of its own width.
constexpr double play = 0.03;

/// The bounds of the part of a triangle that is within a region.
Bounds partWithin(const std::array<Vec3, 3>& triangle, const Bounds& region) {
    // Each of the six cuts adds at most one corner.
    std::array<Vec3, 9> corners{triangle[0], triangle[1], triangle[2]};
    std::size_t count = 3;
    const auto cut = [&](auto clearanceOf) {
        const std::array<Vec3, 9> whole = corners;
        const std::size_t wholeCount = std::exchange(count, 0);
        for (std::size_t i = 0, before = wholeCount - 1; i < wholeCount; before = i++) {
            const double from = clearanceOf(whole[before]);
            const double to = clearanceOf(whole[i]);
            if ((from < 0) != (to < 0) && count < corners.size()) {
                corners[count++] = mix(whole[before], whole[i], from / (from - to));
            }
            if (to >= 0 && count < corners.size()) {
                corners[count++] = whole[i];
            }
        }
    };
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        cut([&](Vec3 point) { return point.*axis - region.min.*axis; });
        cut([&](Vec3 point) { return region.max.*axis - point.*axis; });
    }
    Bounds part;
    for (const Vec3 corner : std::span(corners).first(count)) {
        part = part.with(corner);
    }
    return part;
}

/// A box's own space, with its base at the origin, turned so that it slides along +X.
class BoxFrame {
public:
    BoxFrame(const StandingBox& box, Vec3 velocity, std::span<const Obstacle> obstacles)
        : base(box.base), forward(normalized(velocity, turned({1, 0, 0}, box.heading))), obstacles_(obstacles) {
        const bool slidesAlongX = std::abs(turned(forward, -box.heading).x) > 0.5;
        size_ = slidesAlongX ? box.size : Vec3{box.size.z, box.size.y, box.size.x};
        inner_ = highest(size_ / 2 - Vec3{play, 0, play}, size_ / 4);
    }

    /// How much of `distance` is free ahead, above the height `step`.
    [[nodiscard]] double roomAhead(double distance, double step) const {
        const double front = size_.x / 2;
        const Bounds ahead{{inner_.x, step, -inner_.z}, {front + distance, size_.y - play, inner_.z}};
        for (const Obstacle& obstacle : obstacles_) {
            distance = std::min(distance, partOf(obstacle, ahead).min.x - front);
        }
        return std::max(0.0, distance);
    }

    struct Support {
        double height = 0;
        Owner owner;
    };

    /// The highest thing under it, between two heights.
    [[nodiscard]] std::optional<Support> support(double from, double to) const {
        std::optional<Support> best;
        for (const Obstacle& obstacle : obstacles_) {
            const Bounds part = partOf(obstacle, {{-inner_.x, from, -inner_.z}, {inner_.x, to + play, inner_.z}});
            // What goes on upwards is a wall that the box was put into, and would lift it tick after tick.
            if (!obstacle.isCharacter() && !part.empty() && part.max.y <= to && (!best || part.max.y > best->height)) {
                best = Support{part.max.y, obstacle.owner};
            }
        }
        return best;
    }

    Vec3 base;
    Vec3 forward;

private:
    [[nodiscard]] Vec3 toFrame(Vec3 point) const {
        const Vec3 offset = point - base;
        return {dot(offset, forward), offset.y, dot(offset, cross(forward, up))};
    }

    [[nodiscard]] Bounds partOf(const Obstacle& obstacle, const Bounds& region) const {
        const std::array corners{toFrame(obstacle.corners[0]), toFrame(obstacle.corners[1]),
                                 toFrame(obstacle.corners[2])};
        const Bounds whole = Bounds{}.with(corners[0]).with(corners[1]).with(corners[2]).grown(obstacle.radius);
        if (!whole.overlaps(region)) {
            return {};
        }
        if (obstacle.isCharacter()) {
            // Only one who is in front of it counts, and not one whose square bounds merely reach round its corner.
            return corners[0].x > size_.x / 2 ? whole : Bounds{};
        }
        return partWithin(corners, region);
    }

    std::span<const Obstacle> obstacles_;
    Vec3 size_;
    /// Half its size, less the play.
    Vec3 inner_;
};

} // namespace

void stepBox(Body& body, StandingBox box, Vec3 velocity, const MovementSettings& settings, NearbyObstacles& nearby) {
    const double step = std::min(settings.stepHeight + 0.002, box.size.y / 2);
    const double before = body.footing ? 0 : body.velocity.y;
    const double after = std::max(before - settings.gravity * tickSeconds, -settings.maxFallSpeed);
    const double fall = -(before + after) / 2 * tickSeconds;
    // In the air it drops straight down, and so lands beside the ledge that it was pushed off.
    const Vec3 slide = body.footing ? velocity * tickSeconds : Vec3{};
    const double reach = length(flat(box.size)) / 2 + length(slide);
    const Bounds region{box.base - Vec3{reach, step + fall, reach}, box.base + Vec3{reach, box.size.y, reach}};

    BoxFrame frame(box, slide, nearby.within(region).obstacles);
    frame.base += frame.forward * frame.roomAhead(length(slide), step);
    // One that has been put down partly within the ground comes up out of it.
    const auto support = body.footing ? frame.support(-step, step) : frame.support(-fall, 0.75 * box.size.y);
    frame.base.y += support ? support->height : -fall;

    if (length(frame.base - box.base) > 1e-9) {
        body.capsule.feet += frame.base - box.base;
    }
    body.footing = support ? std::optional(Footing{up, support->owner}) : std::nullopt;
    body.velocity = support ? Vec3{} : up * after;
}

} // namespace diorama
