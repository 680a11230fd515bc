#include "player/input_aids.h"

#include <cstdlib>

namespace diorama {

Input InputAids::applied(Input input, const Settings& settings, const GameState& state) {
    steerCamera(input, settings);
    if (settings.togglesHolds) {
        toggleHolds(input, state.world);
    }
    repeatInLists(input, state);
    return input;
}

void InputAids::steerCamera(Input& input, const Settings& settings) {
    const int across = settings.invertsCameraX ? -settings.cameraSpeed : settings.cameraSpeed;
    const int along = settings.invertsCameraY ? -settings.cameraSpeed : settings.cameraSpeed;
    input.look = {input.look.x * across / 100, input.look.y * along / 100};
    const auto drag = [](int& pixels, int percentage, int& left) {
        const std::div_t share = std::div(pixels * percentage + left, 100);
        pixels = share.quot;
        left = share.rem;
    };
    drag(input.mouseX, across, dragLeft_[0]);
    drag(input.mouseY, along, dragLeft_[1]);
}

void InputAids::toggleHolds(Input& input, const World& world) {
    const ActionSet held = input.held;
    const ActionSet pressed = held.without(std::exchange(heldBefore_, held));
    ending_ = ending_.without(ending_.without(held));
    if (world.ability) {
        const Action action = world.ability->action;
        // In a menu the same key may turn a tab, which must not end the ability that waits behind it.
        if (world.locks.isModal()) {
            return;
        }
        if (pressed.has(action)) {
            ending_.add(action);
        }
        input.held.add(action);
    }
    input.held = input.held.without(ending_);
}

void InputAids::repeatInLists(Input& input, const GameState& state) {
    constexpr int delay = 24;
    constexpr int period = 5;
    constexpr int push = Stick::full / 2;
    const auto way = [&](Action plus, Action minus, int tilt) {
        return (input.held.has(plus) || tilt > push ? 1 : 0) - (input.held.has(minus) || tilt < -push ? 1 : 0);
    };
    const std::array direction{way(Action::Right, Action::Left, input.move.x),
                               way(Action::Up, Action::Down, input.move.y)};
    const bool goesOn = std::exchange(direction_, direction) == direction && state.menu.activeList() != nullptr;
    ticksHeld_ = goesOn && direction != std::array{0, 0} ? ticksHeld_ + 1 : 0;
    // Letting go for one tick makes the next a new press.
    if (ticksHeld_ >= delay && ticksHeld_ % period == 0) {
        ActionSet directions;
        for (const Action action : {Action::Up, Action::Down, Action::Left, Action::Right}) {
            directions.add(action);
        }
        input.held = input.held.without(directions);
        input.move = {};
    }
}

} // namespace diorama
