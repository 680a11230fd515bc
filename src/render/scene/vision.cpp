#include "render/scene/vision.h"

#include "world/npc/guards.h"
#include "world/presence.h"

namespace diorama {
namespace {

constexpr int rays = 96;
/// Metres from the eye to the nearest point of a vision that is still worth its rays.
constexpr double furthestDrawn = 60;
constexpr Color watchful{1, 0.85F, 0.3F, 0.75F};
constexpr Color alarmed{1, 0.3F, 0.25F, 0.8F};

} // namespace

void drawVision(const Performer& guard, Frame& frame) {
    const Entity& entity = guard.entity;
    const double distance = length(guard.stance.position - frame.view.eye) - entity.definition->as<Actor>()->vision;
    if (distance > furthestDrawn || guard.index == guard.world.leaderIndex || !isRunning(guard.world, entity)) {
        return;
    }
    const bool isAlarmed = entity.emote.ticksLeft > 0 && entity.emote.text == "!";
    Fan fan{.centre = guard.stance.position, .color = isAlarmed ? alarmed : watchful};
    fan.rim.reserve(rays);
    for (int i = 0; i < rays; ++i) {
        // Closest together straight ahead, where they reach furthest.
        const double side = 2.0 * i / rays - 1;
        const double heading = entity.heading + 180 * side * mix(0.2, 1, side * side);
        fan.rim.push_back(fan.centre + directionOf(heading) * sightDistance(guard.world, entity, heading));
    }
    frame.fans.push_back(std::move(fan));
}

} // namespace diorama
