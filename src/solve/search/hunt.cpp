#include "solve/search/hunt.h"

#include <algorithm>

namespace diorama::solver {
namespace {

/// Trying every state ends after so many, or after so much work in the real engine.
constexpr std::size_t mostStatesTried = 3'000;
constexpr std::int64_t mostWorkOnEveryState = 150'000;
/// A longer plan has far too many states for that.
constexpr std::size_t longestPlanToTryInFull = 60;
constexpr std::size_t longestLineToShorten = 80;

class Hunter {
public:
    Hunter(Model& model, Planner& planner, const std::function<bool(const DeadEnd&)>& onFound)
        : model_(model), planner_(planner), plan_(planner.plan.steps), onFound_(onFound) {}

    /// Tries every act in every state, the poorest states first.
    bool tryEveryState() {
        std::deque<Line> open{{model_.start()}};
        std::unordered_set<std::uint64_t> seen;
        const std::int64_t lastWork = model_.work() + mostWorkOnEveryState;
        for (; !open.empty() && plan_.size() <= longestPlanToTryInFull; open.pop_front()) {
            if (seen.size() > mostStatesTried || model_.work() > lastWork) {
                return false;
            }
            const Line& line = open.front();
            inspect(
                line, {}, [&](const Hop& hop) { return seen.insert(model_.keyOf(hop.after)).second; },
                [&](std::span<const Hop> way) { open.emplace_back(line).extend(way); });
        }
        return open.empty();
    }

    /// Tries each act where a line first has it on offer.
    void tryEachActAlong(const Line& whole, const std::function<void(double)>& onProgress) {
        Line line{whole.start};
        for (std::size_t done = 0; done < whole.steps.size(); line.steps.push_back(whole.steps[done++])) {
            onProgress(static_cast<double>(done) / static_cast<double>(whole.steps.size()));
            inspectOnce(line, std::span(whole.steps).subspan(done));
        }
    }

    /// Does all that can be done without one of the plan's steps, and then sees whether that can still be made up for.
    void tryWithout(std::size_t step) {
        Line line{planner_.plan.start, {plan_.begin(), plan_.begin() + static_cast<std::ptrdiff_t>(step)}};
        const std::span<const Hop> rest = std::span(plan_).subspan(step);
        for (std::size_t fatalBefore = SIZE_MAX;
             std::exchange(fatalBefore, fatalDeeds_.size()) != fatalDeeds_.size();) {
            Habits habits = planner_.habits;
            habits.forbidden = fatalDeeds_;
            habits.forbidden.insert(plan_[step].act().deed());
            line.steps.resize(step);
            const Wandering wandering = planner_.play(line.end(), habits);
            if (wandering.line.wins) {
                return;
            }
            line.steps.insert(line.steps.end(), wandering.line.steps.begin(), wandering.line.steps.end());
            if (const std::optional<std::size_t> fatal = firstFatalStep(line, step, rest)) {
                const Hop hop = line.steps[*fatal];
                line.steps.resize(*fatal);
                blame(line, wayTo(model_, line.end(), hop.act()).value_or(std::vector{hop}), rest);
            } else {
                inspectOnce(line, rest);
            }
        }
    }

private:
    using Filter = std::function<bool(const Hop&)>;

    /// All the ways into one pit have one cause, and so has all that can be done at one entity.
    std::uint64_t causeOf(const Hop& hop) {
        for (const Hop& fall : falls_) {
            if (hop.moves() && model_.mapOf(hop.after) == model_.mapOf(fall.after) &&
                !canReturn(model_, hop.after, hop.before) && canReturn(model_, hop.after, fall.after)) {
                return ownCauseOf(fall);
            }
        }
        return ownCauseOf(hop);
    }

    [[nodiscard]] std::uint64_t ownCauseOf(const Hop& hop) const {
        const Vec3 landing = model_.lab.anchors[hop.after.at].feet;
        return hop.site != nullptr ? digestOf(hop.site->map, hop.site->id) : digestOf(model_.mapOf(hop.after), landing);
    }

    /// Reports a hop from a state that is alive, if the state after it is not. Returns whether that is.
    bool survives(const std::function<Line()>& lineBefore, const Hop& hop, std::span<const Hop> hint) {
        if (model_.wins(hop.after) || (hop.after.end != Result::End::Over && planner_.isSurelyAlive(hop.after, hint))) {
            return true;
        }
        if (hop.after.end == Result::End::Over || causes_.contains(causeOf(hop))) {
            noteFatal(hop);
            return false;
        }
        Planner::Verdict verdict = planner_.judge(hop.after);
        if (verdict.line.wins) {
            return true;
        }
        if (!planner_.isSurelyAlive(hop.before, hint) && !planner_.judge(hop.before).line.wins) {
            const Line line = lineBefore();
            blame(line, wayTo(model_, line.end(), hop.before).value_or(std::vector<Hop>()), hint);
            return false;
        }
        if (onFound_({shorter(lineBefore(), hop), hop, std::move(verdict)}) || ++falseAlarms_[causeOf(hop)] == 3) {
            causes_.insert(causeOf(hop));
            if (hop.site == nullptr) {
                falls_.push_back(hop);
            }
        }
        noteFatal(hop);
        return false;
    }

    void noteFatal(const Hop& hop) {
        if (hop.site != nullptr) {
            fatalDeeds_.insert(hop.act().deed());
        }
    }

    /// Drops the steps that have no part in a dead end.
    Line shorter(Line line, const Hop& culprit) {
        const auto serves = [&](const Line& tail) {
            const auto way = culprit.site != nullptr ? wayTo(model_, tail.end(), culprit.act())
                                                     : wayTo(model_, tail.end(), culprit.after);
            return way && !way->empty() && followLoosely(model_, way->back().before, plan_).wins &&
                   !planner_.isSurelyAlive(way->back().after);
        };
        return line.steps.size() <= longestLineToShorten ? shortened(model_, std::move(line), serves) : line;
    }

    void inspect(const Line& line, std::span<const Hop> hint, const Filter& isUntried,
                 const std::function<void(std::span<const Hop>)>& onAlive = {}) {
        const auto lineTo = [&](const Tour& tour, std::size_t node) {
            return [&line, &tour, node] {
                Line longer = line;
                std::ranges::copy_if(tour.pathTo(node), std::back_inserter(longer.steps),
                                     [](const Hop& it) { return !it.isPassage(); });
                return longer;
            };
        };
        const Tour::Node* here = nullptr;
        const auto arrive = [&](const Tour& tour) {
            const Tour::Node& node = *(here = &tour.here());
            if (tour.current == 0 || isTwoWay(tour.nodes[node.parent], node)) {
                return Tour::Turn::Pass;
            }
            const bool isSuspect = isUntried(node.via) || causes_.contains(ownCauseOf(node.via));
            if (deadPlaces_.contains(model_.keyOf(node.state())) ||
                (isSuspect && !survives(lineTo(tour, node.parent), node.via, hint))) {
                deadPlaces_.insert(model_.keyOf(node.state()));
                return Tour::Turn::Ignore;
            }
            return Tour::Turn::Pass;
        };
        const auto judge = [&](const Hop& hop, const Tour& tour) {
            if (hop.isPassage()) {
                return Tour::Turn::Pass;
            }
            if ((hop.moves() || model_.mayMatter(*hop.site)) && isUntried(hop) &&
                survives(lineTo(tour, tour.current), hop, hint) && onAlive && !model_.wins(hop.after)) {
                std::vector<Hop> way = tour.pathTo(tour.current);
                way.push_back(hop);
                onAlive(way);
            }
            return Tour::Turn::Ignore;
        };
        const auto tries = [&](const Site& site, const Meeting& meeting) {
            planner_.sitesMet.insert(site.name);
            if (meeting.isMischief && site.way == Site::Way::Push && isUndoneByLeaving(*here, site)) {
                return false;
            }
            // Each battle along a line would have to be fought again with every new count of coins.
            const bool isOldBattle = !onAlive && site.way == Site::Way::Fight && !fought_.insert(site.name).second;
            return site.way != Site::Way::Menu && site.way != Site::Way::Vouched && !isOldBattle;
        };
        const Tour tour(model_, line.end(), {tries, judge, arrive});
    }

    void inspectOnce(const Line& line, std::span<const Hop> hint) {
        inspect(line, hint, [this](const Hop& hop) {
            const std::uint64_t key =
                hop.isPassage() ? digestOf(ownCauseOf(hop), numberOf(model_.areaOf(hop.after))) : hop.act().whole();
            return tried_.insert(key).second;
        });
    }

    /// A block that goes home with each visit can do no harm where the party can step out and come back.
    bool isUndoneByLeaving(const Tour::Node& node, const Site& block) {
        const State& state = node.state();
        const World& world = model_.lab.scenes[state.scene].snapshot.state().world;
        const auto judge = [&](const Hop& hop, const Tour&) {
            const bool leaves = hop.result->respawn && canReturn(model_, hop.after, state);
            return leaves                                    ? Tour::Turn::Stop
                   : hop.isPassage() && !hop.result->respawn ? Tour::Turn::Pass
                                                             : Tour::Turn::Ignore;
        };
        const auto tries = [](const Site& site, const Meeting&) { return site.way == Site::Way::Pass || site.isStop; };
        return world.entities[block.entity].definition->persist == Persist::Visit &&
               Tour(model_, state, {tries, judge}).wasStopped;
    }

    std::size_t numberOf(const Area& area) {
        return areaNumbers_.try_emplace(&area, areaNumbers_.size()).first->second;
    }

    /// Returns whether the party can come back, and find all as it was.
    bool isTwoWay(const Tour::Node& from, const Tour::Node& to) {
        const auto [known, isNew] = twoWay_.try_emplace(digestOf(numberOf(*from.area), numberOf(*to.area)));
        if (isNew) {
            const auto back = wayTo(model_, to.state(), from.state());
            const State& end = back && !back->empty() ? back->back().after : to.state();
            known->second =
                back && end.scene == from.state().scene && end.story.digest() == from.state().story.digest();
        }
        return known->second;
    }

    /// The line is alive before its step `first`.
    std::optional<std::size_t> firstFatalStep(const Line& line, std::size_t first, std::span<const Hop> hint) {
        const auto isSurelyAlive = [&](const Hop& step) { return planner_.isSurelyAlive(step.after, hint); };
        for (auto from = line.steps.begin() + static_cast<std::ptrdiff_t>(first);
             from < line.steps.end() && !isSurelyAlive(line.steps.back()); ++from) {
            from = std::partition_point(from, line.steps.end() - 1, isSurelyAlive);
            if (causes_.contains(causeOf(*from)) || !planner_.judge(from->after).line.wins) {
                return from - line.steps.begin();
            }
        }
        return std::nullopt;
    }

    /// Finds the hop that does the harm, on a way that leads on from a line.
    void blame(const Line& line, std::span<const Hop> way, std::span<const Hop> hint) {
        if (++blameDepth_ <= 2) {
            std::ignore =
                std::ranges::all_of(way, [&](const Hop& hop) { return survives([&] { return line; }, hop, hint); });
        }
        --blameDepth_;
    }

    Model& model_;
    Planner& planner_;
    const std::vector<Hop>& plan_;
    const std::function<bool(const DeadEnd&)>& onFound_;
    /// Holds the walks that have been found to lead to a dead end.
    std::vector<Hop> falls_;
    int blameDepth_ = 0;
    std::unordered_set<std::uint64_t> causes_;
    std::unordered_map<std::uint64_t, int> falseAlarms_;
    std::set<std::uint64_t> fatalDeeds_;
    std::unordered_set<std::uint64_t> tried_;
    std::unordered_set<std::uint64_t> deadPlaces_;
    std::unordered_set<SiteName> fought_;
    std::unordered_map<std::uint64_t, bool> twoWay_;
    std::unordered_map<const Area*, std::size_t> areaNumbers_;
};

} // namespace

bool hunt(Model& model, Planner& planner, const std::function<bool(const DeadEnd&)>& onFound,
          const std::function<void(double share)>& onProgress) {
    Hunter hunter(model, planner, onFound);
    if (hunter.tryEveryState()) {
        return true;
    }
    hunter.tryEachActAlong(planner.plan, [&](double share) { onProgress(0.3 * share); });
    const std::size_t steps = planner.plan.steps.size();
    for (std::size_t step = 0; step < steps; ++step) {
        onProgress(0.3 + 0.6 * static_cast<double>(step) / static_cast<double>(steps));
        hunter.tryWithout(step);
    }
    if (const Line richest = planner.play(model.start(), planner.habits).line; richest.wins) {
        hunter.tryEachActAlong(richest, [&](double share) { onProgress(0.9 + 0.1 * share); });
    }
    return false;
}

} // namespace diorama::solver
