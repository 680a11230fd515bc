#pragma once

#include "render/kept_while_alive.h"
#include "render/scene/acting.h"
#include "render/scene/mood_view.h"
#include "render/scene/scenery_view.h"

namespace diorama {

/// Turns a world into pictures. It never changes the world, and keeps only what the eye needs: where things were a tick
/// ago, and how far their animations have got.
class Presenter {
public:
    /// Call after every tick, and once before the first. `speaker` is the entity that is talking, if any.
    void observe(const World& world, std::optional<EntityIndex> speaker = std::nullopt);
    /// `between` runs from 0, the tick before, to 1, the last one observed.
    [[nodiscard]] Frame frame(const World& world, double between);
    /// Just above an entity's head, as it is drawn in that frame: for bubbles and prompts.
    [[nodiscard]] Vec3 headOf(const World& world, EntityIndex entity, double between) const;

    /// Draws every guard's vision, whether or not its map asks for that.
    void showAllVision(bool shown) { showsAllVision_ = shown; }
    /// Keeps the view from shaking, and lamps from flickering.
    void keepCalm(bool isCalm) { isCalm_ = isCalm; }

private:
    /// What is interpolated, apart from the entities.
    struct Snapshot {
        double tick = 0;
        View view;
        int cuts = 0;
        double blackout = 0;
        std::optional<Vec3> boomerang;
    };

    [[nodiscard]] Moment momentAt(double between) const;
    [[nodiscard]] SceneryView& scenery();

    std::shared_ptr<const MapDefinition> map_;
    KeptWhileAlive<MapDefinition, SceneryView> sceneries_;
    MoodView mood_;
    /// The wind blows on behind the title and the menus, while the world's own clock stands still.
    std::int64_t stoppedTicks_ = 0;
    /// One for each entity.
    std::vector<Acting> actings_;
    EntityIndex firstFollower_ = 0;
    Snapshot before_;
    Snapshot now_;
    bool showsAllVision_ = false;
    bool isCalm_ = false;
};

} // namespace diorama
