#include "editor/view/frozen_view.h"

#include "world/insides/doors.h"
#include "world/placement.h"

namespace diorama::editor {

void FrozenView::rebuild(const VisiblePart& scope, const FrozenViewOptions& options) {
    const MapVersion& mapVersion = scope.mapVersion;
    World& world = world_.emplace(makeWorld({mapVersion.game, mapVersion.map, Progress::atStart(*mapVersion.game, 0)},
                                            **mapVersion.map->findSpawn("")));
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
        if (entity.definition->id == options.actor) {
            entity.clip = options.clip;
            entity.clipSince = ticks() + 1;
            entity.clipLoops = true;
        }
    }
    // At tick 0 the presenter would let the wind blow on with every frame.
    world.tick = ticks() + 1;
    absent_.clear();
    for (const Item& item : mapVersion.items) {
        const auto exists = [&](const Scenery* piece) {
            return world.sceneryExists[piece - mapVersion.map->scenery.data()] != 0;
        };
        const bool isAbsent = item.entity != nullptr
                                  ? !world.entities[item.entity - mapVersion.map->entities.data()].exists
                                  : !item.pieces.empty() && std::ranges::none_of(item.pieces, exists);
        if (isAbsent) {
            absent_.insert(item.thing);
        }
    }
    options_ = options;
    presenter_.showAllVision(true);
}

void FrozenView::advance(double seconds) {
    constexpr double longestStep = 0.25;
    seconds_ += std::min(seconds, longestStep);
    while (world_ && world_->tick <= ticks()) {
        ++world_->tick;
        presenter_.observe(*world_);
    }
}

const World& FrozenView::worldWithLeaderAt(Vec3 feet) {
    world_->leader().body.capsule.feet = feet;
    return *world_;
}

Frame FrozenView::frame(const VisiblePart& scope, const FrozenViewOptions& options, const View& view) {
    if (!world_ || world_->map != scope.mapVersion.map || world_->place != scope.place || options != options_) {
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
    frame.atmosphere = frame.shownAtmosphere();
    if (!options.showsFog) {
        frame.atmosphere->fog.reset();
    }
    if (options.hasWorkLight) {
        frame.atmosphere->light.color = Light{}.color;
        frame.atmosphere->light.ambient = Light{}.ambient;
    }
    return frame;
}

} // namespace diorama::editor
