#pragma once

#include "check/search/explore.h"

/// Finding the way across a map, and playing it with real input:
///
///     const Goal goal{point};
///     if (std::optional<Route> route = findRoute(playthrough.world(), goal)) {
///         Pilot pilot(std::move(*route), goal);
///         while (const std::optional<Input> input = pilot.next(playthrough.world())) {
///             playthrough.step(*input);
///         }
///         // pilot.hasArrived() tells how it went.
///     }
namespace diorama {

/// One maneuver of a route.
struct Leg {
    Move move;
    Lead lead;
    /// The ability that must first cut or freeze what is in its way, and who has it.
    std::optional<std::pair<Talent, Lead>> tool;
    /// The moving platform that it starts on.
    std::optional<Station> aboard;
};

struct Route {
    Vec3 start;
    std::vector<Leg> legs;
};

/// A way for the leader to stand at a goal on its map, with the party, the flags and the items that it has now. It may
/// pass doors, and never an exit. It does not hide from guards.
[[nodiscard]] std::optional<Route> findRoute(const World& world, const Goal& goal, const SearchOptions& options = {});

/// The way to one visit of an exploration.
[[nodiscard]] Route routeTo(const SearchSpace& space, const Exploration& exploration, std::uint32_t visit);

/// Whether the goal's `touch` has been taken, or set off after the tick `since`.
[[nodiscard]] bool hasTouched(const World& world, const Goal& goal, std::int64_t since);

/// Steers a game along a route, a tick at a time, and finds another if it is thrown off.
class Pilot {
public:
    Pilot(Route route, const Goal& goal, SearchOptions options = {});

    /// The input for the next step. Nothing once the leader stands at the goal, has left the map, or cannot find its
    /// way. While a lock is held it presses nothing and waits without limit: a dialogue is the caller's to answer.
    [[nodiscard]] std::optional<Input> next(const World& world);
    [[nodiscard]] bool hasArrived() const { return phase_ == Phase::Arrived; }

private:
    /// Each leg goes through the first four in turn.
    enum class Phase { Preparing, Waiting, Performing, Settling, Arrived, Lost };

    /// Each returns nothing when it has moved on to another phase.
    [[nodiscard]] std::optional<Input> prepare(const World& world);
    [[nodiscard]] std::optional<Input> wait(const World& world);
    [[nodiscard]] std::optional<Input> perform(const World& world);
    [[nodiscard]] std::optional<Input> settle(const World& world);
    void follow(Route route);
    void finishLeg(const World& world);
    void findAnotherWay(const World& world);
    void begin(Phase phase);

    std::vector<Leg> legs_;
    Goal goal_;
    SearchOptions options_;
    std::string map_;
    std::int64_t startedAt_ = 0;
    std::size_t leg_ = 0;
    Phase phase_ = Phase::Settling;
    int ticks_ = 0;
    /// Counts those that have not brought it nearer to the goal than it has been before.
    int detours_ = 0;
    double nearest_ = Bounds::endless;
    Vec3 legStart_;
    std::optional<ManeuverRun> maneuverRun_;
};

} // namespace diorama
