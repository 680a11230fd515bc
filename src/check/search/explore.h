#pragma once

#include "check/search/moves.h"

#include <functional>
#include <unordered_map>

namespace diorama {

/// Keeps what was found from each cell, for a later search of the same map in which a few things have changed.
struct SearchMemory {
    struct Cell {
        Spot spot;
        bool isScout = false;
        Moves moves;
    };

    /// Forgets whatever a change within these bounds could bear on.
    void forget(const Bounds& changed);

    std::unordered_map<std::uint64_t, Cell> cells;
};

struct SearchOptions {
    /// Changes the time that it takes, and nothing else.
    int threads = 1;
    /// Ticks of the leader and collision queries, after which a search gives up.
    std::int64_t mostSteps = 30'000'000;
    /// As in `CheckOptions`.
    bool recordsWarnings = false;
    /// Called now and then on the calling thread, with an estimate from 0 to 1 that never falls.
    std::function<void(double)> onProgress;
    /// Answer the calls in the map's conditions, on the calling thread and before the search sets off.
    GameFunctions* functions = nullptr;
    /// If there is one, its searches must all have the same leads, talents, stations, stops and goals.
    SearchMemory* memory = nullptr;
};

/// A spot that was reached, with the cheapest way there.
struct Visit {
    Move move;
    /// None for a start.
    std::optional<std::uint32_t> parent;
    std::int64_t cost = 0;
    /// Index of the start that it was reached from.
    std::uint32_t start = 0;
    /// The square of ground that it stands for.
    Bounds patch;
    /// False if the leader turned out not to be able to rest there, too.
    bool isExplored = false;
    bool meetsDanger = false;
    bool fallsOut = false;

    [[nodiscard]] const Spot& spot() const { return move.to; }
};

/// A move between two visits that enters stops of the search space.
struct Crossing {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::vector<EntityIndex> entered;
};

/// Where the leader can get, and how.
struct Exploration {
    /// In the order in which they were found.
    std::vector<Visit> visits;
    /// Every move that is no crossing, as indices of visits: from and to.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> links;
    std::vector<Crossing> crossings;
    /// A visit, and a landmark entity that can be touched or used from it.
    std::vector<std::pair<std::uint32_t, EntityIndex>> meetings;
    std::int64_t steps = 0;
    bool wasCutShort = false;

    /// From its start to it.
    [[nodiscard]] std::vector<std::uint32_t> pathTo(std::uint32_t visit) const;
    [[nodiscard]] std::vector<Vec3> pointsTo(std::uint32_t visit) const;
};

struct Start {
    Spot spot;
    /// Ticks by which other starts are preferred.
    int handicap = 0;
};

/// Goes everywhere that it can from the starts. `isWorthExploring` is asked about each new visit, in a fixed order.
[[nodiscard]] Exploration explore(const SearchSpace& space, std::span<const Start> starts, const SearchOptions& options,
                                  const std::function<bool(const Visit&)>& isWorthExploring);

/// Heads for the search space's first goal. If it gets there, that is the last visit.
[[nodiscard]] Exploration exploreTowardsGoal(const SearchSpace& space, const Spot& start, const SearchOptions& options);

} // namespace diorama
