#pragma once

#include "solve/search/tour.h"

namespace diorama::solver {

/// One way of playing from a state. It leaves out the passages between its steps.
struct Line {
    State start;
    std::vector<Hop> steps;
    bool wins = false;

    [[nodiscard]] const State& end() const { return steps.empty() ? start : steps.back().after; }
    /// Adds a way's last hop, and those before it that change the story.
    void extend(std::span<const Hop> way);
};

/// Knows what a line has had, and so whether an act would give it anything new.
class Novelty {
public:
    explicit Novelty(const Model& model) : model_(&model) {}

    [[nodiscard]] bool isNew(const Hop& hop) const;
    void add(const Hop& hop);

private:
    const Model* model_;
    /// Holds each value that a variable has had, and each scene.
    std::unordered_set<std::uint64_t> facts_;
    std::unordered_set<std::uint64_t> acts_;
    std::unordered_map<std::uint64_t, int> timesDone_;
};

/// Returns whether a state already has all that a step gave, counts apart. It is false for one that gave only counts.
[[nodiscard]] bool hasBeenDone(const Model& model, const State& state, const Hop& step);

/// Does the steps of a plan in their order, from another state. It stops at the goal, and at a step that it cannot do.
[[nodiscard]] Line follow(Model& model, const State& start, std::span<const Hop> plan);

/// Also passes over steps that are done or cannot be, and comes back to the latter.
[[nodiscard]] Line followLoosely(Model& model, const State& start, std::span<const Hop> plan);

/// Returns the line without each step that it can do without, as `serves` judges by what is left.
[[nodiscard]] Line shortened(Model& model, Line line, const std::function<bool(const Line&)>& serves);

} // namespace diorama::solver
