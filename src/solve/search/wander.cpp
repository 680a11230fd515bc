#include "solve/search/wander.h"

#include "solve/search/tinker.h"

#include <algorithm>

namespace diorama::solver {
namespace {

constexpr std::size_t mostForgoneAtOnce = 64;

/// The lowest is done first.
enum Rank { Safe = 0, Preferred = 1, Promising = 2, OneWay = 4, Unpromising = 6, Final = 8, Postponed = 10 };

class Wanderer {
public:
    Wanderer(Model& model, const State& start, const Habits& habits)
        : model_(model), habits_(habits), result_{{start}, Novelty(model)} {}

    Wandering run() {
        Line& line = result_.line;
        do {
            line.wins = line.wins || model_.wins(line.end());
        } while (!(line.wins && habits_.stopsAtGoal) && (takeSafeStep() || takeBestStep()));
        return std::move(result_);
    }

private:
    struct Candidate {
        int rank = Safe;
        std::size_t node = 0;
        Hop hop;
    };

    /// Returns how much an act costs, if it can be come back from.
    [[nodiscard]] int rankOf(const Hop& hop) const {
        const auto overwrites = [&](const Change& it) {
            return hop.before.story[it.variable] != 0 && !model_.isCount(hop.after.story, it.variable);
        };
        const auto promises = [&](const Change& it) {
            return hop.after.story[it.variable] != 0 && model_.readers.isAskedForBeyond(it.variable, hop.site->name) &&
                   (hop.before.story[it.variable] == 0 || !model_.isCount(hop.after.story, it.variable));
        };
        const std::vector<Change>& changes = hop.result->changes;
        const std::uint64_t deed = hop.act().deed();
        int rank = Safe;
        if (hop.after.end != Result::End::Free) {
            rank = model_.wins(hop.after) && habits_.stopsAtGoal ? Safe : Final;
        } else if (hop.result->spends || hop.site->way == Site::Way::Push || std::ranges::any_of(changes, overwrites)) {
            rank = hop.moves() || std::ranges::any_of(changes, promises) ? Promising : Unpromising;
        }
        rank = rank != Safe && habits_.preferred.contains(deed) ? Preferred : rank;
        const bool isPostponed = habits_.postponed.contains(deed) || habits_.postponed.contains(hop.act().whole());
        return rank + (isPostponed ? Postponed : 0);
    }

    /// Returns whether it is a step to consider. A game that is over, but not won, is not.
    bool isStep(const Hop& hop, const Tour& tour) {
        std::size_t& reads = result_.sitesMet[hop.site->name];
        reads = std::max(reads, tour.rule->reads.variables.size());
        return (result_.novelty.isNew(hop) || hop.before.scene == 0) && !habits_.forbidden.contains(hop.act().deed()) &&
               (hop.after.end == Result::End::Free || model_.wins(hop.after));
    }

    [[nodiscard]] bool mayPass(const Hop& hop) const {
        return hop.isPassage() || (hop.moves() && hop.after.end == Result::End::Free && !result_.novelty.isNew(hop) &&
                                   !habits_.forbidden.contains(hop.act().deed()));
    }

    void take(std::vector<Hop> way) {
        for (const Hop& hop : way) {
            if (hop.site != nullptr) {
                result_.novelty.add(hop);
            }
        }
        const Hop& last = way.back();
        result_.line.extend(way);
        for (const Result& other : model_.ruleOf(last.before, *last.meeting).results) {
            if (&other != last.result) {
                result_.forgone.push_back(
                    {result_.line.steps.size() - 1, model_.hop(last.before, *last.meeting, other)});
            }
        }
    }

    /// What it turns down is not looked at again until it has run out of safe steps, since that may take real runs.
    bool takeSafeStep() {
        const State now = result_.line.end();
        std::optional<Hop> found;
        const auto judge = [&](const Hop& hop, const Tour& tour) {
            const bool isWanted = isStep(hop, tour);
            if (isWanted && rankOf(hop) == Safe && !beyond_.contains(tour.here().area)) {
                if (now.scene == 0 || model_.wins(hop.after) || canReturn(model_, hop.after, now)) {
                    found = hop;
                    return Tour::Turn::Stop;
                }
                if (!canReturn(model_, hop.before, now)) {
                    beyond_.insert(tour.here().area);
                }
            }
            if (isWanted || !hop.moves()) {
                resting_.insert(hop.site->name);
            }
            return mayPass(hop) && !hop.result->spends ? Tour::Turn::Pass : Tour::Turn::Ignore;
        };
        const Tour tour(
            model_, now,
            {[&](const Site& site, const Meeting& meeting) {
                 result_.sitesMet.try_emplace(site.name);
                 return !site.isLastResort() && !meeting.isMischief && !resting_.contains(site.name);
             },
             judge,
             [&](const Tour& it) { return beyond_.contains(it.here().area) ? Tour::Turn::Ignore : Tour::Turn::Pass; }});
        if (found) {
            std::vector<Hop> way = tour.pathTo(tour.current);
            way.push_back(*found);
            resting_.erase(found->site->name);
            take(std::move(way));
        }
        return found.has_value();
    }

    /// Leaves in `candidates` all that is new, and in `repeats` all else that changes the story.
    Tour survey(bool triesLastResorts, std::vector<Candidate>& candidates, std::vector<Hop>& repeats) {
        candidates.clear();
        repeats.clear();
        bool hasTriedMenu = false;
        const auto tries = [&](const Site& site, const Meeting& meeting) {
            result_.sitesMet.try_emplace(site.name);
            return !meeting.isMischief && (!site.isLastResort() || triesLastResorts) &&
                   (site.way != Site::Way::Menu || !std::exchange(hasTriedMenu, true));
        };
        const auto judge = [&](const Hop& hop, const Tour& tour) {
            if (isStep(hop, tour)) {
                candidates.push_back({rankOf(hop), tour.current, hop});
            } else if (!hop.isPassage() && hop.after.end == Result::End::Free &&
                       !habits_.forbidden.contains(hop.act().deed())) {
                repeats.push_back(hop);
            }
            return mayPass(hop) ? Tour::Turn::Pass : Tour::Turn::Ignore;
        };
        return {model_, result_.line.end(), {tries, judge}};
    }

    /// Returns the best, with whether there is no way back from it.
    std::pair<const Candidate*, bool> bestOf(std::vector<Candidate>& candidates) {
        std::pair<const Candidate*, bool> best{nullptr, false};
        int bestRank = INT_MAX;
        for (int rank = Safe; rank < bestRank && rank <= Postponed + Final; ++rank) {
            for (const Candidate& candidate : candidates) {
                if (candidate.rank != rank || rank >= bestRank) {
                    continue;
                }
                const bool isOneWay = !canReturn(model_, candidate.hop.after, result_.line.end());
                const int own = rank % Postponed;
                const bool isPreferred = habits_.preferred.contains(candidate.hop.act().deed());
                const int whole = !isOneWay ? rank
                                            : rank - own +
                                                  (isPreferred    ? OneWay - 1
                                                   : own < OneWay ? OneWay
                                                                  : Final);
                if (whole < bestRank) {
                    bestRank = whole;
                    best = {&candidate, isOneWay};
                }
            }
        }
        isOutOfEasySteps_ = bestRank >= OneWay - 1;
        return best;
    }

    bool takeBestStep() {
        resting_.clear();
        beyond_.clear();
        std::vector<Candidate> candidates;
        std::vector<Hop> repeats;
        std::optional<Tour> tour(survey(false, candidates, repeats));
        auto best = bestOf(candidates);
        if (habits_.isDiligent && isOutOfEasySteps_) {
            tour.emplace(survey(true, candidates, repeats));
            best = bestOf(candidates);
        }
        if (habits_.isDiligent && isOutOfEasySteps_) {
            for (const Candidate& candidate : candidates) {
                known_.insert(candidate.hop.act().whole());
            }
            if (const auto steps = tinker(model_, result_.line.end(), repeats, result_.novelty, known_)) {
                for (const Hop& step : *steps) {
                    take({step});
                }
                return true;
            }
        }
        if (best.first == nullptr) {
            return false;
        }
        std::vector<Hop> way = tour->pathTo(best.first->node);
        way.push_back(best.first->hop);
        take(std::move(way));
        const std::size_t step = result_.line.steps.size() - 1;
        if (best.second) {
            result_.oneWaySteps.push_back(step);
        }
        for (const Candidate& other : std::span(candidates).first(std::min(candidates.size(), mostForgoneAtOnce))) {
            if (other.hop.meeting != best.first->hop.meeting && (best.second || best.first->hop.result->spends)) {
                result_.forgone.push_back({step, other.hop});
            }
        }
        return true;
    }

    Model& model_;
    const Habits& habits_;
    Wandering result_;
    std::unordered_set<SiteName> resting_;
    /// Holds areas from which there is no way back.
    std::unordered_set<const Area*> beyond_;
    /// Holds the new acts that have been seen on offer, which tinkering need not find again.
    std::unordered_set<std::uint64_t> known_;
    bool isOutOfEasySteps_ = false;
};

} // namespace

Wandering wander(Model& model, const State& start, const Habits& habits) {
    return Wanderer(model, start, habits).run();
}

} // namespace diorama::solver
