#pragma once

#include "editor/model/map_version.h"
#include "editor/view/free_camera.h"

namespace diorama::editor {

/// The mouse in one frame.
struct Pointer {
    Lens lens;
    Vec2 pixel;
    Ray ray;
    bool isOver = false;
};

/// What a click would add, where it would be.
struct Ghost {
    /// Is the thing alone on a map. It is null if there is no picture of it.
    std::shared_ptr<const MapDefinition> map;
    /// Is nothing if a click would add nothing.
    std::optional<Transform> pose;

    /// Adds its scenery and its models, as seen from `place`.
    void addTo(Frame& frame, Place place) const;

    bool operator==(const Ghost&) const = default;
};

} // namespace diorama::editor
