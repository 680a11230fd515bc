#pragma once

#include "content/map_definition.h"
#include "world/whereabouts.h"

/// Keeping the camera and the music of a saved place in step with a map that has been edited since.
namespace diorama {

/// The camera and the music that a map, or one of its doors or camera zones, sets.
struct Ambience {
    /// Is the inside that a door leads to, and otherwise empty.
    std::string inside;
    CameraSetup camera;
    std::string music;

    [[nodiscard]] auto fields() const { return std::tie(inside, camera, music); }
};

/// Returns them by their entities' ids, with the map's own under "".
[[nodiscard]] ById<Ambience> ambiencesOf(const MapDefinition& map);

/// Says who wins where both play and the author have changed a value.
enum class Precedence { Play, Author };

/// Each value that `place` had from one of the `former` ambiences becomes what that one now says.
[[nodiscard]] Whereabouts followEdits(Whereabouts place, ById<Ambience> former, const MapDefinition& map,
                                      Precedence precedence);

} // namespace diorama
