#include "check/search/moves.h"

#include "check/search/direction_moves.h"
#include "check/search/landmark_moves.h"
#include "check/search/look_ahead.h"
#include "check/search/shoves.h"
#include "check/search/temporary_pose.h"

#include <algorithm>
#include <set>

namespace diorama {
namespace {

/// How far a tool is sure to reach.
constexpr double toolReach = 1;
/// Of a variant with more parts than this, such as a field to cut, only those within a flight are flipped.
constexpr std::size_t mostPartsToFlip = 1000;

/// What is tried from a spot comes in tasks: standing there, each direction, and each landmark.
using Task = std::size_t;
constexpr Task standingTask = 0;
constexpr Task firstDirectionTask = 1;
constexpr Task firstLandmarkTask = firstDirectionTask + directions;

/// Pairs of a variant and a task that has looked at space in which it differs. No other task can turn out otherwise.
using Dependencies = std::set<std::pair<std::uint32_t, Task>>;

bool isToolInReach(Trials& trials, std::uint32_t variant) {
    return std::ranges::any_of(trials.probe.landmarksIn(trials.around(toolReach)), [&](const Landmark* landmark) {
        return landmark->kind == Landmark::Kind::Variant && landmark->index == variant;
    });
}

std::vector<Variant::Part> partsToFlip(Trials& trials, std::uint32_t variant) {
    const std::vector<Variant::Part>& all = trials.space.variants[variant].parts;
    if (all.size() <= mostPartsToFlip) {
        return all;
    }
    std::vector<Variant::Part> near;
    for (const Landmark* landmark : trials.probe.landmarksIn(trials.probe.explored.with(trials.around(flyingReach)))) {
        if (landmark->kind == Landmark::Kind::Variant && landmark->index == variant) {
            near.push_back(all[landmark->part]);
        }
    }
    return near;
}

void flip(World& world, std::span<const Variant::Part> parts) {
    for (const Variant::Part& part : parts) {
        part.flip(world);
    }
}

/// The first who can stand here tries everything. Smaller ones only try again where that one was stopped. `perform` is
/// given each task, with a function that does it.
void tryWithEachWalker(Trials& trials, std::span<const Landmark* const> landmarks, auto perform) {
    std::array<bool, directions> isSettled{};
    bool isFirst = true;
    for (const std::size_t walker : trials.space.walkers) {
        if (std::ranges::count(isSettled, false) == 0) {
            return;
        }
        const bool stands = trials.lead(walker);
        perform(standingTask, [] {});
        if (!stands) {
            continue;
        }
        trials.found.canStand = true;
        for (std::size_t i = 0; i < isSettled.size(); ++i) {
            if (!isSettled[i]) {
                perform(firstDirectionTask + i, [&] {
                    isSettled[i] = tryDirection(trials, directionOf(360.0 * static_cast<double>(i) / directions));
                });
            }
        }
        for (std::size_t i = 0; i < landmarks.size(); ++i) {
            if (isFirst || landmarks[i]->kind == Landmark::Kind::Goal) {
                perform(firstLandmarkTask + i, [&] { tryLandmark(trials, *landmarks[i]); });
            }
        }
        isFirst = false;
    }
}

void tryVariant(Trials& trials, std::span<const Landmark* const> landmarks, std::uint32_t variant,
                const Dependencies& dependencies) {
    trials.variant = variant;
    if (trials.space.variants[variant].tool && !isToolInReach(trials, variant)) {
        return;
    }
    const std::vector<Variant::Part> parts = partsToFlip(trials, variant);
    const bool changesAll = dependencies.contains({variant, standingTask});
    flip(trials.world, parts);
    tryWithEachWalker(trials, landmarks, [&](Task task, auto act) {
        if (changesAll || dependencies.contains({variant, task})) {
            act();
        }
    });
    flip(trials.world, parts);
}

} // namespace

Moves movesFrom(const SearchSpace& space, Probe& probe, const Spot& from, Effort effort) {
    Trials trials(space, probe, from, effort);
    probe.explored = {};
    probe.variantsSeen.clear();
    const ShovedBlocks blocks(trials.world, from.shove.get());
    std::optional<TemporaryPose> pose;
    if (from.station) {
        ride(trials, space.stations[*from.station]);
        pose.emplace(trials.world, space.stations[*from.station]);
    }
    const std::vector<const Landmark*> landmarks =
        probe.landmarksIn(trials.around(effort.isScout ? flyingReach : walkingReach));
    Dependencies dependencies;
    tryWithEachWalker(trials, landmarks, [&](Task task, auto act) {
        act();
        for (const std::uint32_t variant : probe.variantsSeen) {
            dependencies.emplace(variant, task);
        }
        probe.variantsSeen.clear();
    });
    for (const auto& [variant, task] : dependencies) {
        if (trials.variant != variant) {
            tryVariant(trials, landmarks, variant, dependencies);
        }
    }
    trials.found.explored = probe.explored;
    trials.found.met = std::exchange(probe.met, {});
    trials.found.steps = std::exchange(probe.steps, 0);
    return std::move(trials.found);
}

} // namespace diorama
