#pragma once

#include "content/camera_settings.h"
#include "world/reports.h"
#include "world/tween.h"

namespace diorama {

/// What a door remembers of the view.
struct Framing {
    Vec3 offset = CameraSettings{}.offset;
    double heading = 0;
    double pitch = CameraSettings::stagePitch;
    /// Degrees that a script has added to the map's field of view.
    double widening = 0;

    [[nodiscard]] auto fields() const { return std::tie(offset, heading, pitch, widening); }
};

/// What an inside may change, and leaving it by any means restores.
struct CameraRules {
    CameraMode mode = CameraMode::Stage;
    std::optional<Vec3> limitMin;
    std::optional<Vec3> limitMax;

    [[nodiscard]] auto fields() const { return std::tie(mode, limitMin, limitMax); }
};

/// The values that the camera is easing towards. Whatever remembers the camera remembers these.
struct CameraSetup {
    /// In orbit, its angles follow the player's turning.
    Framing framing;
    CameraRules rules;
    double ease = 0.1;

    [[nodiscard]] static CameraSetup of(const CameraSettings& settings);
    [[nodiscard]] auto fields() const { return std::tie(framing, rules, ease); }
};

struct FocusOnLeader {};
struct FocusOnNothing {};
using CameraFocus = std::variant<FocusOnLeader, EntityIndex, Vec3, FocusOnNothing>;

struct Orbit {
    bool isCentered = false;
    /// Degrees a second: from the stick (x for heading, y for pitch), and from centring.
    Vec2 turning;
    double swing = 0;
    int ticksWalked = 0;
    /// How far scenery lets the eye be; it is pushed in at once, and eases back out.
    double reach = 0;
    /// Its anchor is on its way to or from a focus other than the leader.
    bool isGliding = false;

    [[nodiscard]] auto fields() const { return std::tie(isCentered, turning, swing, ticksWalked, reach, isGliding); }
};

struct Camera {
    CameraSetup setup;
    CameraFocus focus;
    /// The eased values.
    Framing framing;
    Vec3 anchor;
    Orbit orbit;
    /// While there is one, the camera gets to its setup and its focus in this time, whatever its `ease`.
    std::optional<Timing> move;

    Vec3 eye;
    /// Where the eye points. The same as the framing's angles, unless scenery has slid an orbiting eye aside.
    double viewHeading = 0;
    double viewPitch = 0;
    /// Counts the times that it was placed at once, so that drawing never interpolates across one.
    int cuts = 0;

    [[nodiscard]] auto fields() const {
        return std::tie(setup, focus, framing, anchor, orbit, move, eye, viewHeading, viewPitch, cuts);
    }
};

} // namespace diorama
