#pragma once

#include "content/game_definition.h"
#include "world/camera/camera.h"

namespace diorama {

/// How a place was when the player last left it for one further in.
struct PlaceMemory {
    CameraRules rules;
    std::string music;

    [[nodiscard]] auto fields() const { return std::tie(rules, music); }
};

/// What leaving an inside restores. Keyed by ids, so that it survives in a save when the map is edited.
struct WayBack {
    ById<Framing> doors;
    /// The outside's id is "".
    ById<PlaceMemory> places;

    [[nodiscard]] auto fields() const { return std::tie(doors, places); }
};

/// The entity that the party stood on, and how that stood at the time.
struct Ride {
    std::string id;
    Vec3 position;
    double heading = 0;

    [[nodiscard]] auto fields() const { return std::tie(id, position, heading); }
};

/// All that it takes to put the party back somewhere on a map: a respawn point, or the place of a save.
struct Whereabouts {
    Vec3 position;
    double heading = 0;
    /// Empty for the outside.
    std::string inside;
    CameraSetup camera;
    std::string music;
    WayBack wayBack;
    /// If there is one, `position` and `heading` go along with it to wherever it now is.
    std::optional<Ride> ride;

    [[nodiscard]] auto fields() const { return std::tie(position, heading, inside, camera, music, wayBack, ride); }
};

} // namespace diorama
