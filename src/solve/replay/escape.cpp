#include "solve/replay/escape.h"

#include "solve/replay/dodges.h"

namespace diorama::solver {
namespace {

/// Returns each spot of firm ground that a player comes to by running and jumping about.
std::vector<AnchorId> scramble(Lab& lab, const State& state) {
    constexpr int rounds = 12;
    constexpr int dodgesInRound = 12;
    std::vector<AnchorId> reached;
    Random random{1};
    for (int round = 0; round < rounds; ++round) {
        lab.setUp(state.scene, state.story, lab.anchors[state.at]);
        Player player(lab.game);
        const World& world = player.state.world;
        const Vec3 heading = directionOf(360.0 * round / rounds);
        for (int number = 0; number < dodgesInRound && !world.locks.any() && !player.isOver(); ++number) {
            const std::vector<Dodge> dodges = dodgesFor(world, true);
            // Each round keeps mostly to one way, or it would only tread on the spot.
            const Dodge dodge =
                number % 3 != 2 ? Dodge{heading, 30, number % 3 == 1} : dodges[random.next() % dodges.size()];
            if (dodge.ability) {
                player.lead(dodge.ability->first);
            }
            for (int tick = 0; tick < dodge.ticks && !world.locks.any(); ++tick) {
                player.step(dodge.inputAt(tick, world, world.leader().position() + heading * 5));
            }
            player.wait(3);
            if (world.leader().body.footing && !world.leader().body.footing->owner.movable && !world.locks.any() &&
                !world.ability) {
                reached.push_back(lab.anchors.idOf({world.leader().position(), world.place}));
            }
        }
    }
    return reached;
}

} // namespace

bool canScrambleOut(Model& model, Planner& planner, const State& state) {
    const Area& area = model.areaOf(state);
    if (area.layout == nullptr) {
        return false;
    }
    Lab& lab = model.lab;
    std::set<const Area*> judged{&area};
    for (const AnchorId anchor : scramble(lab, state)) {
        State there = state;
        there.at = anchor;
        // Ground that no sheet has is taken to be a crevice of the same pit, and is not charted for its own sake.
        const auto isCharted = [&] {
            for (std::size_t sheet = 0; sheet < area.layout->chart.sheets.size(); ++sheet) {
                if (area.layout->chart.locate(sheet, anchor)) {
                    return true;
                }
            }
            return length(lab.anchors[anchor].feet - lab.anchors[state.at].feet) > 4;
        };
        if (!area.layout->holds(area, anchor) && isCharted() && judged.insert(&model.areaOf(there)).second &&
            planner.isSurelyAlive(there)) {
            return true;
        }
    }
    return false;
}

} // namespace diorama::solver
