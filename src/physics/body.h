#pragma once

#include "physics/mover.h"

namespace diorama {

/// How every character moves. Speeds are in metres a second and times in seconds.
struct MovementSettings {
    double walkSpeed = 6.5;
    double npcSpeed = 5;
    /// With `jumpSpeed` v it sets a jump's height, v² / 2g, and its length, 2v / g.
    double gravity = 40;
    double maxFallSpeed = 20;
    double jumpSpeed = 10;
    /// From rest to full speed, and back. Above about 0.2 the ground feels like ice.
    double startTime = 0.08;
    double stopTime = 0.08;
    /// Even at 0, a round foot rolls over anything lower than three tenths of its radius.
    double stepHeight = 0.4;
    /// Degrees. Near 90, walls count as ground and a stride up one covers metres.
    double maxSlope = 45;
    /// How long after leaving a ledge a jump still works.
    double coyoteTime = 0.05;
    /// How long before landing a jump may be pressed and still happen.
    double jumpBuffer = 0.1;
};

/// A character's physical state.
struct Body {
    Capsule capsule;
    /// What it strives for: walls do not reduce it, so it is at full speed the moment that it clears one.
    Vec3 velocity;
    /// The horizontal velocity of the platform that it left, kept until it lands.
    Vec3 drift;
    std::optional<Footing> footing;
    /// Ticks for which a jump is still allowed without ground, and for which a press is still remembered.
    int coyoteTicks = 0;
    int jumpWishTicks = 0;

    [[nodiscard]] auto fields() const {
        return std::tie(capsule, velocity, drift, footing, coyoteTicks, jumpWishTicks);
    }
};

/// What a body is asked to do for one tick.
struct Stride {
    /// Horizontal.
    Vec3 velocity;
    /// The speed that `startTime` and `stopTime` refer to.
    double fullSpeed = 6.5;
    bool jump = false;
    /// Takes the velocity at once, as a scripted walk must to end on its point.
    bool instant = false;
    /// In the air it keeps the speed that it has, so that a jump still carries when control is taken away.
    bool coasts = false;
};

struct StrideResult {
    bool jumped = false;
    /// The speed at which it hit the ground, if it did in this tick.
    std::optional<double> landingSpeed;
};

/// Advances a body by one tick.
StrideResult stepBody(Body& body, const Stride& stride, const MovementSettings& settings, NearbyObstacles& nearby);

/// Puts a body at rest at `feet`: clear of scenery, and standing if there is ground right beneath.
void placeBody(Body& body, Vec3 feet, const MovementSettings& settings, NearbyObstacles& nearby);

/// Throws a body upwards.
void launch(Body& body, double speed);

} // namespace diorama
