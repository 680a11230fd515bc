#include "editor/view/still.h"

#include "world/insides/doors.h"
#include "world/placement.h"

namespace diorama::editor {

void Still::rebuild(const Scope& scope, const StillOptions& options) {
    const Snapshot& snapshot = scope.snapshot;
    World& world = world_.emplace(
        makeWorld({snapshot.game, snapshot.map, Progress::atStart(*snapshot.game, 0)}, **snapshot.map->findSpawn("")));
    snapToPlace(world, scope.place);
    if (options.showsConditional) {
        std::ranges::fill(world.sceneryExists, 1);
    }
    for (EntityIndex index = 0; index < world.entities.size(); ++index) {
        Entity& entity = world.entities[index];
        entity.removed = index == 0 || index >= world.firstFollower();
        entity.exists = entity.exists || options.showsConditional;
        // The game would have dropped it to the ground, away from its handles.
        entity.body.capsule.feet = entity.definition->position;
    }
    options_ = options;
    presenter_.showAllVision(true);
}

const World& Still::worldWithLeaderAt(Vec3 feet) {
    world_->leader().body.capsule.feet = feet;
    return *world_;
}

Frame Still::frame(const Scope& scope, const StillOptions& options, const View& view) {
    if (!world_ || world_->map != scope.snapshot.map || world_->place != scope.place || options != options_) {
        rebuild(scope, options);
    }
    // The leader stands at the eye, so that nothing turns see-through for hiding it.
    Camera& camera = world_->camera;
    camera.eye = world_->leader().body.capsule.feet = view.eye;
    camera.viewHeading = view.heading;
    camera.viewPitch = view.pitch;
    ++camera.cuts;
    presenter_.observe(*world_);

    Frame frame = presenter_.frame(*world_, 1);
    frame.view = view;
    if (!options.showsFog && frame.backdrop->atmosphere.fog) {
        if (std::exchange(foggy_, frame.backdrop) != frame.backdrop) {
            auto clear = std::make_shared<Backdrop>(*frame.backdrop);
            clear->atmosphere.fog.reset();
            clear_ = std::move(clear);
        }
        frame.backdrop = clear_;
    }
    return frame;
}

} // namespace diorama::editor
