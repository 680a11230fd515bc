#pragma once

#include "content/game_definition.h"
#include "world/reports.h"

namespace diorama {

struct AbilityUse {
    Ability ability = Ability::Throw;
    /// The action that holds it.
    Action action = Action::Ability;
    int ticks = 0;
    /// For a digger, the last point with room to surface; for a flyer, the point from which it took off.
    Vec3 mark;
    /// A digger is under scenery, or under someone.
    bool isBuried = false;

    [[nodiscard]] auto fields() const { return std::tie(ability, action, ticks, mark, isBuried); }
};

struct Boomerang {
    static constexpr double radius = 0.45;

    Vec3 position;
    Vec3 direction;
    /// Metres still to fly out; 0 once it is returning.
    double rangeLeft = 0;
    /// The height at which it was thrown, and below which it does not fly out.
    double level = 0;
    /// Each thing is hit once a throw.
    std::vector<EntityIndex> hit;
    std::vector<EntityIndex> carried;

    [[nodiscard]] Capsule sphere() const { return Capsule::sphere(position, radius); }
    [[nodiscard]] auto fields() const { return std::tie(position, direction, rangeLeft, level, hit, carried); }
};

} // namespace diorama
