#include "check/search/moves.h"

#include "check/search/direction_moves.h"
#include "check/search/landmark_moves.h"
#include "check/search/look_ahead.h"
#include "check/search/shoves.h"
#include "check/search/temporary_pose.h"

namespace diorama {
namespace {

/// How far a tool is sure to reach.
constexpr double toolReach = 1;
/// Of a variant with more parts than this, such as a field to cut, only those within a flight are flipped.
constexpr std::size_t mostPartsToFlip = 1000;

/// Only those that differ in space that the moves so far have passed through can make a difference.
std::vector<std::uint32_t> variantsInTheWay(Trials& trials) {
    std::vector<std::uint32_t> variants;
    for (const Landmark* landmark : trials.probe.landmarksIn(trials.probe.explored.grown({0.3, 1, 0.3}))) {
        if (landmark->kind == Landmark::Kind::Variant && (variants.empty() || variants.back() != landmark->index) &&
            (!trials.space.variants[landmark->index].tool || landmark->bounds.overlaps(trials.around(toolReach)))) {
            variants.push_back(static_cast<std::uint32_t>(landmark->index));
        }
    }
    return variants;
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

/// The first who can stand here tries everything. Smaller ones only try again where that one was stopped.
void tryWithEachWalker(Trials& trials) {
    std::vector<Vec3> open;
    open.reserve(directions);
    for (int i = 0; i < directions; ++i) {
        open.push_back(directionOf(360.0 * i / directions));
    }
    bool isFirst = true;
    for (const std::size_t walker : trials.space.walkers) {
        if (open.empty() || !trials.lead(walker)) {
            continue;
        }
        trials.found.canStand = true;
        std::erase_if(open, [&](Vec3 direction) { return tryDirection(trials, direction); });
        for (const Landmark* landmark :
             trials.probe.landmarksIn(trials.around(trials.effort.isScout ? flyingReach : walkingReach))) {
            if (isFirst || landmark->kind == Landmark::Kind::Goal) {
                tryLandmark(trials, *landmark);
            }
        }
        isFirst = false;
    }
}

} // namespace

Moves movesFrom(const SearchSpace& space, Probe& probe, const Spot& from, Effort effort) {
    Trials trials(space, probe, from, effort);
    probe.explored = {};
    const ShovedBlocks blocks(trials.world, from.shove.get());
    std::optional<TemporaryPose> pose;
    if (from.station) {
        ride(trials, space.stations[*from.station]);
        pose.emplace(trials.world, space.stations[*from.station]);
    }
    tryWithEachWalker(trials);
    for (const std::uint32_t variant : variantsInTheWay(trials)) {
        trials.variant = variant;
        const std::vector<Variant::Part> parts = partsToFlip(trials, variant);
        flip(trials.world, parts);
        tryWithEachWalker(trials);
        flip(trials.world, parts);
    }
    trials.found.met = std::exchange(probe.met, {});
    trials.found.steps = std::exchange(probe.steps, 0);
    return std::move(trials.found);
}

} // namespace diorama
