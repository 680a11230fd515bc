#include "editor/ui/pointer.h"

#include "render/scene/lamps.h"

namespace diorama::editor {

void Ghost::addTo(Frame& frame, Place place) const {
    // It must not flicker against a like piece that is there already.
    constexpr double lift = 0.01;
    if (!map || !pose) {
        return;
    }
    const Transform lifted = Transform::placing(normalized(frame.view.eye - pose->origin) * lift) * *pose;
    for (const Scenery& piece : map->scenery) {
        if (piece.traits.visible) {
            frame.models.push_back({.look = &piece.look, .transform = lifted, .room = roomOf(place)});
        }
    }
    for (const EntityDefinition& entity : std::span(map->entities).subspan(1)) {
        if (entity.look && entity.collision && entity.visible) {
            frame.models.push_back({.look = &*entity.look,
                                    .transform = lifted * Transform::placing(entity.position, entity.heading),
                                    .room = roomOf(place)});
        }
    }
}

} // namespace diorama::editor
