#pragma once

#include "game/playthrough.h"

namespace diorama {

/// Random input with a purpose: it makes for one entity after another, and tries every button on the way.
class Roamer {
public:
    explicit Roamer(std::uint64_t seed) : random_{seed} {}

    [[nodiscard]] Input next(const GameState& state);

private:
    [[nodiscard]] Input tap(const ActionList& actions);
    void chooseGoal(const World& world);
    void chooseButtons(const ActionList& actions);

    Random random_;
    Vec3 goal_;
    int ticksForGoal_ = 0;
    Input buttons_;
    int ticksForButtons_ = 0;
    bool hasTapped_ = false;
};

} // namespace diorama
