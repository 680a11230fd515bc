#include "check/search/look_ahead.h"

#include "world/types/entity_rules.h"

namespace diorama {
namespace {

/// Clear of the ground, so that its seams do not count.
constexpr double tiptoe = 0.02;

double jumpHeight(Probe& probe) {
    const MovementSettings& movement = probe.world().game->movement;
    return movement.jumpSpeed * movement.jumpSpeed / (2 * movement.gravity);
}

/// The largest share of `motion` that is free at any height that a jump passes through, a window's as well.
double roomInJump(Probe& probe, Vec3 feet, Vec3 motion) {
    // A round foot gets onto a ledge a little higher than the jump.
    const double highest = jumpHeight(probe) + probe.world().game->movement.stepHeight;
    const double headroom = highest * probe.room(feet, up * highest);
    double most = 0;
    for (const double share : {1.0, 0.75, 0.55, 0.35}) {
        most = most < 1 ? std::max(most, probe.room(feet + up * std::min(headroom, highest * share), motion)) : most;
    }
    return most;
}

bool isDangerAt(Probe& probe, Vec3 feet) {
    const World& world = probe.world();
    return std::ranges::any_of(
        probe.landmarksIn(world.leader().body.capsule.at(feet).bounds()), [&](const Landmark* mark) {
            return mark->kind == Landmark::Kind::Entity && rulesOf(world.entities[mark->index]).harms;
        });
}

} // namespace

bool hasRoomAbove(Probe& probe, Vec3 feet, Vec3 motion) {
    return roomInJump(probe, feet, motion) > probe.room(feet + up * tiptoe, motion) + 0.03;
}

double distanceToGround(Probe& probe, Vec3 feet, Vec3 direction, double bottom) {
    const double lift = jumpHeight(probe) * probe.room(feet, up * jumpHeight(probe));
    bool isOverDrop = false;
    for (int metres = 1; metres <= flyingReach; ++metres) {
        const Vec3 above = feet + direction * metres + up * lift;
        const bool hasGround = probe.room(above, up * (bottom - above.y)) < 1;
        if (hasGround && (isOverDrop || metres > jumpingReach)) {
            return isOverDrop ? metres : 0;
        }
        isOverDrop = isOverDrop || !hasGround;
    }
    return Bounds::endless;
}

double distanceToBarrier(Probe& probe, Vec3 feet, Vec3 direction, Vec3 landing) {
    const Vec3 motion = direction * flyingReach;
    const double high = flyingReach * std::max(roomInJump(probe, feet, motion), probe.room(feet + up * tiptoe, motion));
    const double hop = 0.9 * jumpHeight(probe);
    const Vec3 start = landing + up * (hop * probe.room(landing, up * hop));
    const double head = dot(landing - feet, direction);
    const double low = head + flyingReach * probe.room(start, motion);
    for (int metres = 1; head + metres < std::min(low, high); ++metres) {
        const Vec3 above = start + direction * metres;
        if (probe.room(above, up * (-2 * hop)) == 1 || isDangerAt(probe, above - up * hop)) {
            return head + metres;
        }
    }
    return high > low + 0.1 ? low : Bounds::endless;
}

} // namespace diorama
