#pragma once

#include "check/search/moves.h"

namespace diorama {

inline constexpr int directions = 8;
/// How far off something is worth a walk of its own.
inline constexpr double walkingReach = 2;

/// Ticks added to a move's cost, so that routes are as plain as they can be.
inline constexpr int stuntCost = 30;
inline constexpr int abilityCost = 120;
[[nodiscard]] int costOf(const Needs& needs);

/// Performs maneuvers from one spot, and keeps as moves those that end somewhere to stand.
class Trials {
public:
    Trials(const SearchSpace& inSpace, Probe& withProbe, const Spot& spot, Effort howHard)
        : space(inSpace), probe(withProbe), world(probe.world()), movement(world.game->movement), from(spot),
          effort(howHard) {}

    /// Stands one of the search space's leads on the spot. Returns false if it does not fit.
    bool lead(std::size_t index);
    /// Calls `act` with the action of an ability that has the trait, while whoever has it leads, or not at all if
    /// nobody has.
    void withTalent(bool AbilityTraits::* trait, auto act) {
        const Talent* talent = space.talentThat(trait);
        if (talent == nullptr) {
            return;
        }
        const std::size_t walker = lead_;
        if (lead(talent->lead)) {
            extraCost_ = abilityCost + costOf(talent->needs);
            act(talent->action);
            extraCost_ = 0;
        }
        lead(walker);
    }

    Outcome attempt(const Maneuver& maneuver);
    /// One flight, let go of wherever it passes over different ground.
    void fly(Maneuver flight);
    /// For what is known without an attempt.
    void record(const Maneuver& maneuver, Outcome outcome, std::optional<std::uint32_t> goal = {});
    void add(Move move);

    /// In the last attempt.
    [[nodiscard]] bool hasTouched(EntityIndex entity) const { return std::ranges::count(touched_, entity) > 0; }
    [[nodiscard]] bool isNear(Landmark::Kind kind, double distance);
    [[nodiscard]] std::vector<EntityIndex> giftsIn(const Bounds& region);
    [[nodiscard]] Bounds around(double distance) const;
    [[nodiscard]] int ticksToWalk(double distance) const;

    const SearchSpace& space;
    Probe& probe;
    World& world;
    const MovementSettings& movement;
    const Spot& from;
    Effort effort;
    /// Index of the search space's variant that is flipped at present.
    std::optional<std::uint32_t> variant;
    Moves found;

private:
    void meetGiftsOnCurve(EntityIndex index);
    /// Where a launcher throws the party. Nothing if its door stops it.
    std::optional<Place> placeAfter(const Launcher& launcher);
    Outcome throwParty(const Launcher& launcher, Place& place);
    /// The goal whose gift the last attempt took, or whose launcher it set off.
    [[nodiscard]] std::optional<std::uint32_t> touchedGoal(const Maneuver& maneuver, const Outcome& outcome) const;

    std::uint32_t lead_ = 0;
    int extraCost_ = 0;
    std::vector<EntityIndex> touched_;
};

} // namespace diorama
