#pragma once

#include "solve/search/line.h"

namespace diorama::solver {

/// Changes the order in which a wanderer does things. Each set holds deeds.
struct Habits {
    /// These are done only when there is nothing else. It may also hold whole acts, to put off one fall of chance.
    std::set<std::uint64_t> postponed;
    std::set<std::uint64_t> preferred;
    std::set<std::uint64_t> forbidden;
    /// It also tries the last resorts, sets switches in every way, and does things over and over.
    bool isDiligent = false;
    bool stopsAtGoal = true;
};

struct Wandering {
    /// An act that was on offer when a step was taken in its place.
    struct Forgone {
        std::size_t step = 0;
        Hop hop;
    };

    Line line;
    Novelty novelty;
    /// Lists the steps after which there was no way back.
    std::vector<std::size_t> oneWaySteps;
    std::vector<Forgone> forgone;
    /// Has each site that was on offer, with the most variables that it read. Reading more is a sign of getting on.
    std::unordered_map<SiteName, std::size_t> sitesMet;
};

/// Plays as a keen player would: it does the nearest new thing that costs nothing and can be come back from, then what
/// costs something, and leaves for good only when nothing else is left.
[[nodiscard]] Wandering wander(Model& model, const State& start, const Habits& habits);

} // namespace diorama::solver
