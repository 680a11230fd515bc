#pragma once

#include "world/world.h"

namespace diorama {

/// How a figure with no pictures of an ability acts it out.
struct Mime {
    /// Degrees forwards.
    double tilt = 0;
    /// The share by which it grows taller.
    double stretch = 0;
};

/// All that the engine knows of one ability. Its name is also that of its sound and of its clip.
struct AbilityRules {
    Ability ability{};
    AbilityTraits traits;
    /// What it hits things with.
    std::optional<Blow> blow;
    /// Empty if it can always start from the ground.
    bool (*canStart)(const World& world) = nullptr;
    /// Runs on each tick of its use, from the first. It may change `stride`, which the leader then walks; or it moves
    /// the leader itself, and returns true.
    bool (*step)(World& world, const Controls& controls, Stride& stride) = nullptr;
    /// Runs after `endAbility`, if it is not empty.
    void (*end)(World& world) = nullptr;

    /// The leader shows it for no longer than this.
    int shownTicks = std::numeric_limits<int>::max();
    /// `lunge` goes out to 1 at once and back slowly, in a quarter of a second.
    Mime (*mime)(double seconds, double lunge) = nullptr;
};

[[nodiscard]] std::span<const AbilityRules> allAbilities();
[[nodiscard]] const AbilityRules& rulesOf(Ability ability);
[[nodiscard]] Ability abilityIn(const World& world, const AbilitySlot& slot);

/// Ends the ability in use, leaving the leader in the open and under gravity.
void endAbility(World& world);

/// For an ability that lasts while its action is held, and raises dust meanwhile.
[[nodiscard]] bool isAbilityHeld(const World& world, const Controls& controls);
void raiseDust(World& world);

} // namespace diorama
