#include "solve/search/planner.h"

#include "solve/search/regrets.h"

#include <algorithm>

namespace diorama::solver {
namespace {

constexpr std::size_t mostLines = 1500;
/// Trying everything ends after so many acts, or after so much work in the real engine.
constexpr std::size_t mostActsTried = 200'000;
constexpr std::int64_t mostWorkOnEverything = 150'000;

std::size_t progressOf(Model& model, const Wandering& wandering) {
    std::size_t progress = model.goalReads(wandering.line.end());
    for (const auto& [site, reads] : wandering.sitesMet) {
        progress += 1 + reads;
    }
    return progress;
}

} // namespace

Wandering Planner::play(const State& state, const Habits& how) {
    Wandering wandering = wander(model_, state, how);
    for (const auto& [site, reads] : wandering.sitesMet) {
        sitesMet.insert(site);
    }
    for (const Hop& step : wandering.line.steps) {
        stories.insert(step.after.story.digest());
    }
    return wandering;
}

bool Planner::noteIfWon(const Line& line) {
    if (line.wins) {
        alive_.insert(model_.keyOf(line.start));
    }
    return line.wins;
}

bool Planner::isSurelyAlive(const State& state, std::span<const Hop> hint) {
    stories.insert(state.story.digest());
    Habits quick = habits;
    quick.isDiligent = false;
    return alive_.contains(model_.keyOf(state)) || (!hint.empty() && noteIfWon(followLoosely(model_, state, hint))) ||
           noteIfWon(followLoosely(model_, state, plan.steps)) || noteIfWon(play(state, quick).line);
}

/// Goes on from each line that gets further than the best so far, or comes across a site that no other has.
bool Planner::tryOtherHabits(const State& state, Verdict& verdict) {
    std::multimap<std::size_t, std::pair<Wandering, Habits>> open;
    std::set<std::uint64_t> tried;
    std::size_t best = 0;
    const auto tryHabits = [&](const Habits& how) {
        if (verdict.line.wins || !tried.insert(digestOf(how.postponed, how.preferred)).second) {
            return false;
        }
        Wandering wandering = play(state, how);
        const std::size_t progress = progressOf(model_, wandering);
        const std::size_t sitesBefore = verdict.sitesMet.size();
        for (const auto& [site, reads] : wandering.sitesMet) {
            verdict.sitesMet.insert(site);
        }
        const bool isBest = progress > best || wandering.line.wins || tried.size() == 1;
        if (isBest) {
            best = progress;
            verdict.line = wandering.line;
        }
        if (wandering.line.wins) {
            habits.postponed.insert(how.postponed.begin(), how.postponed.end());
        } else if (isBest || verdict.sitesMet.size() > sitesBefore) {
            open.emplace(progress, std::pair(std::move(wandering), how));
        }
        return isBest;
    };
    tryHabits({.postponed = habits.postponed, .isDiligent = true});
    while (!open.empty() && !verdict.line.wins && tried.size() < mostLines) {
        const auto node = open.extract(std::prev(open.end()));
        // The first gain is taken up at once; the other regrets are still there in the line that made it.
        std::ignore = std::ranges::any_of(regretsOf(model_, node.mapped().first, node.mapped().second), tryHabits);
    }
    if (!verdict.line.wins && !open.empty()) {
        verdict.doubts.insert("there are more orders in which to do things than were tried");
    }
    return verdict.line.wins;
}

bool Planner::tryEverything(const State& state, Verdict& verdict) {
    struct Found {
        State state;
        std::size_t parent = 0;
        std::vector<Hop> way;
    };
    std::deque<Found> found{{state}};
    std::unordered_set<std::uint64_t> seen{model_.keyOf(state)};
    std::size_t acts = 0;
    const std::int64_t lastWork = model_.work() + mostWorkOnEverything;
    for (std::size_t next = 0; next < found.size(); ++next) {
        const auto judge = [&](const Hop& hop, const Tour& tour) {
            ++acts;
            if (hop.isPassage()) {
                return Tour::Turn::Pass;
            }
            if ((hop.moves() || model_.mayMatter(*hop.site)) && seen.insert(model_.keyOf(hop.after)).second) {
                found.push_back({hop.after, next, tour.pathTo(tour.current)});
                found.back().way.push_back(hop);
                stories.insert(hop.after.story.digest());
                return model_.wins(hop.after) ? Tour::Turn::Stop : Tour::Turn::Ignore;
            }
            return Tour::Turn::Ignore;
        };
        const auto tries = [&](const Site& site, const Meeting& meeting) {
            sitesMet.insert(site.name);
            return !meeting.isMischief && site.way != Site::Way::Menu;
        };
        if (Tour(model_, found[next].state, {tries, judge}).wasStopped) {
            std::vector<Hop> whole;
            for (std::size_t index = found.size() - 1; index != 0; index = found[index].parent) {
                whole.insert(whole.begin(), found[index].way.begin(), found[index].way.end());
            }
            verdict.line = {state, {}, true};
            verdict.line.extend(whole);
            return true;
        }
        if (acts > mostActsTried || model_.work() > lastWork) {
            return false;
        }
    }
    return true;
}

Planner::Verdict Planner::judge(const State& state) {
    model_.doubts.clear();
    Verdict verdict{followLoosely(model_, state, plan.steps)};
    if (!verdict.line.wins) {
        verdict.line = play(state, {.postponed = habits.postponed}).line;
    }
    if (!verdict.line.wins && !tryOtherHabits(state, verdict)) {
        const bool isSettled = tryEverything(state, verdict);
        hasCutCorners = hasCutCorners || !isSettled;
        verdict.doubts = isSettled ? std::set<std::string>() : verdict.doubts;
        verdict.doubts.insert(model_.doubts.begin(), model_.doubts.end());
    }
    noteIfWon(verdict.line);
    return verdict;
}

} // namespace diorama::solver
