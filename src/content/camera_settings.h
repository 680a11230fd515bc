#pragma once

#include "base/vec.h"
#include "content/vocabulary.h"

namespace diorama {

enum class CameraMode { Stage, Orbit };
constexpr auto namesOf(CameraMode) {
    return spelled("stage", "orbit");
}

/// A map's camera. Angles are in degrees and rates are per second. Each field is explained in its key table.
struct CameraSettings {
    static constexpr double stagePitch = 10;

    CameraMode mode = CameraMode::Stage;
    double heading = 0;
    std::optional<double> pitch;
    double fieldOfView = 50;

    Vec3 offset{0, 2.25, 8.25};
    double ease = 0.1;
    std::optional<Vec3> limitMin;
    std::optional<Vec3> limitMax;

    Vec3 pivotOffset{0, 1.2, 0};
    double distance = 7;
    double minDistance = 2.5;
    double pitchMin = -80;
    double pitchMax = 70;
    double orbitSensitivity = 144;
    double orbitAcceleration = 600;
    double orbitFriction = 10;
    double mouseSensitivity = 0.3;
    double centeredDelay = 1;
    double centeredFollowRate = 0.75;
    double centeredMaxFollowRate = 3;
    double centeredAcceleration = 180;
    double centeredMaxYaw = 120;
    double centeredPitch = 30;
};

/// What a door, a camera zone or a script changes.
struct CameraChange {
    std::optional<CameraMode> mode;
    std::optional<Vec3> offset;
    std::optional<double> heading;
    std::optional<double> pitch;
    std::optional<double> ease;
    std::optional<Vec3> limitMin;
    std::optional<Vec3> limitMax;

    bool operator==(const CameraChange&) const = default;
};

} // namespace diorama
