#pragma once

#include "solve/search/wander.h"

namespace diorama::solver {

/// Says whether the goal can still be reached from a state, and how.
class Planner {
public:
    struct Verdict {
        /// It wins if the goal can be reached. Otherwise it is the line that got furthest.
        Line line;
        /// For a line that does not win, says why there might yet be one that does.
        std::set<std::string> doubts;
        /// Holds the sites that can still be got to.
        std::unordered_set<SiteName> sitesMet;
    };

    explicit Planner(Model& model) : model_(model) {}

    /// Tries only what is quick: the steps of `hint`, those of the plan, and one line of its own.
    [[nodiscard]] bool isSurelyAlive(const State& state, std::span<const Hop> hint = {});
    [[nodiscard]] Verdict judge(const State& state);
    /// Plays a line, and keeps note of what it comes across.
    Wandering play(const State& state, const Habits& how);

    /// Is a short way from the start to the goal, once one is known.
    Line plan;
    /// Are those that have led to the goal before.
    Habits habits;
    /// Holds the sites that some play has had on offer.
    std::unordered_set<SiteName> sitesMet;
    /// Holds a digest of each story that some play has had.
    std::unordered_set<std::uint64_t> stories;
    /// Some verdict rests on trying only the orders that were seen to matter.
    bool hasCutCorners = false;

private:
    /// Each of these two returns whether it has settled the matter.
    bool tryOtherHabits(const State& state, Verdict& verdict);
    bool tryEverything(const State& state, Verdict& verdict);
    bool noteIfWon(const Line& line);

    Model& model_;
    std::unordered_set<std::uint64_t> alive_;
};

} // namespace diorama::solver
