#pragma once

#include "content/game_definition.h"
#include "world/reports.h"

namespace diorama {

/// What an ability does to the leader, as far as other systems care.
struct AbilityTraits {
    /// It passes under characters and under scenery that allows that, with the chain, and nobody sees it.
    bool goesUnder = false;
    /// It holds its height, and carries the chain in a stack.
    bool hovers = false;
    /// It runs fast, and hits what it runs into.
    bool charges = false;
    /// Something is out fetching for it, and it may start another ability meanwhile.
    bool fetches = false;
};

struct AbilityUse {
    Ability ability = Ability::Throw;
    /// They follow from the ability, and so are not among the fields.
    AbilityTraits traits;
    /// The action that holds it.
    Action action = Action::Ability;
    int ticks = 0;
    /// Where it began; underground, the last point with room to surface.
    Vec3 mark;
    /// The leader is under scenery, or under someone.
    bool isBuried = false;
    /// As the game's files spell it.
    std::string name;
    /// For a script's ability: its function has been started.
    bool hasTask = false;

    [[nodiscard]] auto fields() const { return std::tie(ability, action, ticks, mark, isBuried, name, hasTask); }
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
