#include "physics/body.h"

#include "base/ticks.h"

namespace diorama {
namespace {

Vec3 steered(Vec3 velocity, const Stride& stride, const MovementSettings& settings) {
    const double time = stride.velocity == Vec3{} ? settings.stopTime : settings.startTime;
    if (stride.instant || time <= tickSeconds) {
        return stride.velocity;
    }
    // Slowing from a higher speed takes no longer than stopping from a walk.
    const double fullSpeed = std::max(stride.fullSpeed, length(velocity));
    return approach(velocity, stride.velocity, fullSpeed * tickSeconds / time);
}

bool takeOff(Body& body, bool isPressed, const MovementSettings& settings) {
    if (isPressed) {
        // The tick of the press, the wait, and the tick after the landing, on which the jump starts.
        body.jumpWishTicks = toTicks(settings.jumpBuffer) + 2;
    }
    const bool jumps = body.jumpWishTicks > 0 && (body.footing || body.coyoteTicks > 0);
    body.jumpWishTicks = jumps ? 0 : std::max(0, body.jumpWishTicks - 1);
    body.coyoteTicks = body.footing ? toTicks(settings.coyoteTime) : std::max(0, body.coyoteTicks - 1);
    if (jumps) {
        launch(body, settings.jumpSpeed);
    }
    return jumps;
}

} // namespace

StrideResult stepBody(Body& body, const Stride& stride, const MovementSettings& settings, NearbyObstacles& nearby) {
    StrideResult result{.jumped = takeOff(body, stride.jump, settings)};
    const bool wasInAir = !body.footing;

    // The mean of the speeds before and after makes the arc an exact parabola.
    const double before = body.velocity.y;
    const double after = wasInAir ? std::max(before - settings.gravity * tickSeconds, -settings.maxFallSpeed) : 0;
    const Vec3 walking =
        wasInAir && stride.coasts ? flat(body.velocity) : steered(flat(body.velocity), stride, settings);
    const Vec3 motion = (walking + (wasInAir ? body.drift : Vec3{}) + up * ((before + after) / 2)) * tickSeconds;

    const Moved moved = move(body.capsule, motion, body.footing, Gait(settings.stepHeight, settings.maxSlope), nearby);
    body.capsule.feet = moved.feet;
    body.footing = moved.footing;
    body.velocity = walking + up * (moved.footing || moved.bumpedHead ? 0 : after);
    if (moved.footing && wasInAir) {
        body.drift = {};
        result.landingSpeed = std::max(0.0, -after);
    }
    return result;
}

void placeBody(Body& body, Vec3 feet, const MovementSettings& settings, NearbyObstacles& nearby) {
    // Short of a real drop, but enough for a point placed by eye.
    constexpr double settlingDistance = 0.05;
    const Moved moved = move(body.capsule.at(feet), {}, Footing{}, Gait(settlingDistance, settings.maxSlope), nearby);
    body = {.capsule = body.capsule.at(moved.feet), .footing = moved.footing};
}

void launch(Body& body, double speed) {
    body.velocity.y = speed;
    body.footing.reset();
    body.coyoteTicks = 0;
}

} // namespace diorama
