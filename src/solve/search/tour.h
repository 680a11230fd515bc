#pragma once

#include "solve/model/model.h"

#include <unordered_set>

namespace diorama::solver {

/// Goes through the areas that can be got to from a state, nearest first, and shows its guide each act on the way.
/// It comes to each area once, with whatever story the way there has made.
class Tour {
public:
    enum class Turn { Ignore, Pass, Stop };

    struct Node {
        Hop via;
        const Area* area = nullptr;
        std::size_t parent = 0;

        [[nodiscard]] const State& state() const { return via.after; }
    };

    struct Guide {
        /// Says whether a site is to be tried at all.
        std::function<bool(const Site&, const Meeting&)> tries;
        /// Is shown each thing that can come of that. `Pass` goes on from where it leads.
        std::function<Turn(const Hop&, const Tour&)> judge;
        /// If it is set, it is asked before anything in an area is tried.
        std::function<Turn(const Tour&)> arrive;
    };

    Tour(Model& model, const State& start, const Guide& guide);

    /// Returns the node that is being looked at, or at which the tour was stopped.
    [[nodiscard]] const Node& here() const { return nodes[current]; }
    /// Returns the hops that lead to a node.
    [[nodiscard]] std::vector<Hop> pathTo(std::size_t node) const;

    std::deque<Node> nodes;
    std::size_t current = 0;
    bool wasStopped = false;
    /// Is the rule of the hop that is being judged.
    const Rule* rule = nullptr;

private:
    void offer(Hop via);
    /// Returns false if the guide has stopped the tour.
    bool tryMeetings(const Guide& guide);

    Model& model_;
    std::unordered_set<const Area*> seen_;
    /// Holds the acts that change the story and have been passed.
    std::unordered_set<std::uint64_t> passed_;
};

/// Returns whether the party can get from one state back to where it stands in another, without spending anything.
[[nodiscard]] bool canReturn(Model& model, const State& from, const State& to);

/// Returns the hops that end in an act, by a way that changes nothing if there is one. If there is no way at all, it
/// adds the sites that can be got to to `offered`.
[[nodiscard]] std::optional<std::vector<Hop>> wayTo(Model& model, const State& from, const Act& act,
                                                    std::unordered_set<SiteName>* offered = nullptr);

/// Returns the hops to where the party stands in another state.
[[nodiscard]] std::optional<std::vector<Hop>> wayTo(Model& model, const State& from, const State& to);

} // namespace diorama::solver
