#include "world/camera/stage.h"

#include "base/angles.h"

namespace diorama {
namespace {

constexpr double jumpEase = 0.075;
/// Metres by which a party jump pulls the eye back and up, at most.
constexpr double furthestPull = 0.75;

Vec3 withinLimits(Vec3 point, const CameraRules& rules) {
    point = highest(point, rules.limitMin.value_or(point));
    return lowest(point, rules.limitMax.value_or(point));
}

void placeEye(Camera& camera) {
    camera.viewHeading = camera.framing.heading;
    camera.viewPitch = camera.framing.pitch;
    camera.eye = camera.anchor + fromEyeFrame(camera.framing.offset, camera.viewHeading, camera.viewPitch);
}

} // namespace

void stepStage(Camera& camera, Vec3 target, const std::optional<PartyJump>& jump) {
    const CameraSetup& setup = camera.setup;
    // The jump never writes to the setup, so there is nothing to restore after it, however it ends.
    if (jump && jump->anchorAtStart) {
        const double progress = jump->ticks / jump->span;
        const double pull = std::clamp((0.5 - std::abs(progress - 0.5)) * 2, 0.0, furthestPull);
        camera.anchor =
            mix(*jump->anchorAtStart, withinLimits(jump->target, setup.rules), std::min(1.0, progress * 1.5));
        easeTowards(camera.framing,
                    {setup.framing.offset + Vec3{0, pull, pull}, setup.framing.heading, setup.framing.pitch,
                     setup.framing.widening},
                    jumpEase);
    } else {
        camera.anchor = mix(camera.anchor, withinLimits(target, setup.rules), setup.ease);
        easeTowards(camera.framing, setup.framing, setup.ease);
    }
    placeEye(camera);
}

void snapStage(Camera& camera, Vec3 target) {
    camera.anchor = withinLimits(target, camera.setup.rules);
    placeEye(camera);
}

void takeOverEye(Camera& camera) {
    const auto along = [&](Vec3 axis) {
        return dot(camera.eye - camera.anchor, fromEyeFrame(axis, camera.viewHeading, camera.viewPitch));
    };
    camera.framing = {{along({1, 0, 0}), along({0, 1, 0}), along({0, 0, 1})},
                      camera.viewHeading,
                      camera.viewPitch,
                      camera.framing.widening};
}

void easeTowards(Framing& framing, const Framing& target, double ease) {
    framing.offset = mix(framing.offset, target.offset, ease);
    framing.pitch = mix(framing.pitch, target.pitch, ease);
    framing.widening = mix(framing.widening, target.widening, ease);
    // Easing never quite arrives, and just short of north would read 359.999... for good.
    const double turn = turnBetween(framing.heading, target.heading);
    framing.heading = std::abs(turn) < 0.01 ? target.heading : wrapHeading(framing.heading + turn * ease);
}

} // namespace diorama
