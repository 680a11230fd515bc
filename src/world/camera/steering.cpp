#include "world/camera/steering.h"

namespace diorama {
namespace {

/// The cosine of 20 degrees. A thumb on a stick wavers by less, and another key turns it by more.
constexpr double sameDirection = 0.94;

Vec3 directionOnScreen(const Input& input) {
    const auto axis = [&](Action plus, Action minus) {
        return (input.held.has(plus) ? 1 : 0) - (input.held.has(minus) ? 1 : 0);
    };
    const Vec2 stick = input.move.position();
    const Vec3 wanted{stick.x + axis(Action::Right, Action::Left), 0, -stick.y - axis(Action::Up, Action::Down)};
    return wanted / std::max(1.0, length(wanted));
}

} // namespace

Vec3 steeringOf(const World& world, const Input& input) {
    return turned(directionOnScreen(input), steeringHeading(world));
}

double steeringHeading(const World& world) {
    return world.held.heading.value_or(world.camera.framing.heading);
}

bool keepsOldMeaning(const World& world, const Input& input) {
    const bool turnsByHand =
        world.camera.setup.rules.mode == CameraMode::Orbit && (input.look != Stick{} || input.mouseX != 0);
    return world.held.heading && !turnsByHand &&
           dot(normalized(directionOnScreen(input)), normalized(world.held.direction)) > sameDirection;
}

void trackSteering(World& world, const Input& input) {
    if (!keepsOldMeaning(world, input)) {
        world.held = {directionOnScreen(input)};
    }
}

void keepSteering(World& world, const Camera& before) {
    const bool hasTurned = world.camera.setup.framing.heading != before.setup.framing.heading;
    if (hasTurned && !world.held.heading && world.held.direction != Vec3{}) {
        world.held.heading = before.framing.heading;
    }
}

} // namespace diorama
