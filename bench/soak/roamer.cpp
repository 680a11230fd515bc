#include "roamer.h"

#include "base/ticks.h"
#include "world/presence.h"

namespace diorama {

Input Roamer::next(const GameState& state) {
    const World& world = state.world;
    if (world.locks.stopsMap() || state.menu.activeList() != nullptr || state.conversations.box() != nullptr) {
        ticksForGoal_ = 0;
        hasTapped_ = !hasTapped_;
        return hasTapped_ ? tap(world.game->actions) : Input{};
    }
    if (--ticksForGoal_ <= 0 || length(flat(goal_ - world.leader().position())) < 0.2) {
        chooseGoal(world);
    }
    if (--ticksForButtons_ <= 0) {
        chooseButtons(world.game->actions);
    }
    Input input = buttons_;
    const Vec3 way = turned(normalized(flat(goal_ - world.leader().position())), -world.camera.framing.heading);
    input.move = Stick::quantised({way.x, -way.z});
    if (world.prompt && random_.below(20) == 0) {
        input.held.add(Action::Interact);
    }
    return input;
}

Input Roamer::tap(const ActionList& actions) {
    Input input;
    const bool readsOn = random_.below(2) == 0;
    input.held.add(readsOn ? Action::Interact : static_cast<Action>(random_.next() % actions.names().size()));
    if (random_.below(8) == 0) {
        input.pointing.item = random_.below(12);
        input.pointing.tab = random_.below(4) == 0 ? random_.below(6) : 0;
    }
    return input;
}

/// The nearest of a few entities, or else anywhere, so that it also runs along walls and off edges.
void Roamer::chooseGoal(const World& world) {
    constexpr double furthest = 25;
    const Vec3 here = world.leader().position();
    ticksForGoal_ = ticksPerSecond + random_.below(4 * ticksPerSecond);
    goal_ = here + directionOf(random_.between(0, 360)) * furthest;
    for (int draws = random_.below(6); draws > 0; --draws) {
        const Entity& entity = world.entities[random_.next() % world.firstFollower()];
        const double distance = length(entity.position() - here);
        if (distance > 1 && distance < length(goal_ - here) && isRunning(world, entity)) {
            goal_ = entity.position();
        }
    }
}

void Roamer::chooseButtons(const ActionList& actions) {
    buttons_ = {};
    ticksForButtons_ = 1 + random_.below(random_.below(4) == 0 ? 120 : 20);
    for (std::size_t index = 0; index < actions.names().size(); ++index) {
        const auto action = static_cast<Action>(index);
        const bool isCommon = action == Action::Jump || action == Action::Ability || action == Action::Ability2;
        if (random_.below(100) < (isCommon ? 20 : 3)) {
            buttons_.held.add(action);
        }
    }
    if (random_.below(8) == 0) {
        buttons_.look.x = random_.below(2 * Stick::full + 1) - Stick::full;
        buttons_.mouseY = random_.below(11) - 5;
    }
}

} // namespace diorama
