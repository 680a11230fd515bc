#include "world/camera/orbit.h"

#include "base/ticks.h"
#include "world/camera/clearance.h"
#include "world/camera/stage.h"

namespace diorama {
namespace {

/// Slower than this, the leader is standing.
constexpr double slowestWalk = 0.1;
/// The angle at which centring goes at twice its base rate.
constexpr double doublingAngle = 60;
constexpr double recoveryEase = 0.15;

double afterFriction(double speed, const CameraSettings& settings) {
    const double slowed = speed * std::max(0.0, 1 - settings.orbitFriction * tickSeconds);
    return std::abs(slowed) < 1e-3 ? 0 : slowed;
}

/// Returns degrees of heading and of pitch.
Vec2 manualTurn(Orbit& orbit, const Input& input, const CameraSettings& settings) {
    const auto drive = [&](double speed, double stick) {
        return stick == 0
                   ? afterFriction(speed, settings)
                   : approach(speed, stick * settings.orbitSensitivity, settings.orbitAcceleration * tickSeconds);
    };
    // Pushing up looks up, which is less pitch.
    orbit.turning = {drive(orbit.turning.x, input.look.position().x), drive(orbit.turning.y, -input.look.position().y)};
    return {orbit.turning.x * tickSeconds + input.mouseX * settings.mouseSensitivity,
            orbit.turning.y * tickSeconds + input.mouseY * settings.mouseSensitivity};
}

void chooseMode(Orbit& orbit, const Controls& controls, bool isWalking, const CameraSettings& settings) {
    const Input& input = controls.input;
    if (input.look != Stick{} || input.mouseX != 0 || input.mouseY != 0) {
        orbit.isCentered = false;
        orbit.ticksWalked = 0;
        orbit.swing = 0;
    } else if (!orbit.isCentered) {
        orbit.ticksWalked = isWalking ? orbit.ticksWalked + 1 : 0;
        orbit.isCentered = controls.pressed.has(Action::CenterCamera) ||
                           (isWalking && orbit.ticksWalked >= toTicks(settings.centeredDelay));
    }
}

/// `behind` is the turn that would put the camera behind the direction of travel, if the leader is walking.
Vec2 centringTurn(Orbit& orbit, std::optional<double> behind, double pitch, const CameraSettings& settings) {
    const bool swings = behind && std::abs(*behind) <= settings.centeredMaxYaw;
    const double angle = swings ? *behind : 0;
    const double rate =
        std::min(settings.centeredFollowRate * (1 + std::abs(angle) / doublingAngle), settings.centeredMaxFollowRate);
    orbit.swing = swings ? approach(orbit.swing, angle * rate, settings.centeredAcceleration * tickSeconds)
                         : afterFriction(orbit.swing, settings);
    return {orbit.swing * tickSeconds, (settings.centeredPitch - pitch) * std::min(1.0, 3 * rate * tickSeconds)};
}

void placeEye(World& world, double recovery) {
    Camera& camera = world.camera;
    const CameraSettings& settings = world.map->camera;
    camera.framing.pitch = std::clamp(camera.framing.pitch, settings.pitchMin, settings.pitchMax);

    Clearance clearance(world,
                        camera.anchor + up * std::min(settings.pivotOffset.y, world.leader().body.capsule.height / 2),
                        camera.anchor + settings.pivotOffset);
    const Vec3 back = fromEyeFrame({0, 0, 1}, camera.framing.heading, camera.framing.pitch);
    const double nearest = std::min(settings.minDistance, settings.distance);
    const double room = std::max(nearest, clearance.roomAlong(back, settings.distance));
    camera.orbit.reach = room - camera.orbit.reach < 0.01 ? room : mix(camera.orbit.reach, room, recovery);
    const Vec3 arm = camera.orbit.reach > nearest ? back * camera.orbit.reach : clearance.slideAround(back, nearest);

    camera.eye = clearance.pivot() + arm;
    const bool hasSlid = lengthSquared(normalized(arm, back) - back) > 1e-12;
    camera.viewHeading = hasSlid && lengthSquared(flat(arm)) > 1e-12 ? headingOf(-arm) : camera.framing.heading;
    camera.viewPitch = hasSlid ? atan2Degrees(arm.y, length(flat(arm))) : camera.framing.pitch;
}

} // namespace

void stepOrbit(World& world, Vec3 target, const Controls& controls) {
    Camera& camera = world.camera;
    const CameraSettings& settings = world.map->camera;
    const Vec3 travel = flat(world.leader().motion);
    const bool isWalking = length(travel) > slowestWalk;
    chooseMode(camera.orbit, controls, isWalking, settings);

    Vec2 turn = manualTurn(camera.orbit, controls.input, settings);
    if (camera.orbit.isCentered) {
        const std::optional<double> behind =
            isWalking ? std::optional(turnBetween(camera.framing.heading, headingOf(travel))) : std::nullopt;
        const Vec2 centring = centringTurn(camera.orbit, behind, camera.framing.pitch, settings);
        turn = {turn.x + centring.x, turn.y + centring.y};
    }
    // The view and its target turn together. They differ only while a zone's or a script's angles are easing in.
    for (Framing* framing : {&camera.framing, &camera.setup.framing}) {
        framing->heading = wrapHeading(framing->heading + turn.x);
        framing->pitch = std::clamp(framing->pitch + turn.y, settings.pitchMin, settings.pitchMax);
    }
    easeTowards(camera.framing, camera.setup.framing, camera.setup.ease);

    // It is rigid on the leader, and glides to and from anything else.
    const bool isOnLeader = std::holds_alternative<FocusOnLeader>(camera.focus);
    camera.orbit.isGliding =
        !isOnLeader ||
        (camera.orbit.isGliding && length(target - camera.anchor) > 0.02 + length(world.leader().motion) * tickSeconds);
    const Vec3 carried = isOnLeader ? camera.anchor + world.leader().motion * tickSeconds : camera.anchor;
    camera.anchor = camera.orbit.isGliding ? mix(carried, target, camera.setup.ease) : target;
    placeEye(world, recoveryEase);
}

void snapOrbit(World& world, Vec3 target) {
    world.camera.orbit = {};
    world.camera.anchor = target;
    placeEye(world, 1);
}

} // namespace diorama
