#include "solve/solve.h"

#include "base/text.h"
#include "check/search/search_space.h"
#include "solve/puzzle.h"
#include "solve/replay/escape.h"
#include "solve/replay/performance.h"
#include "solve/replay/stretches.h"
#include "solve/report/story_graph.h"
#include "solve/report/wording.h"
#include "world/types/entity_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace diorama {
namespace solver {
namespace {

/// So many plans are made, each without a site that the one before could not be played to.
constexpr int mostPlans = 4;
/// A plan that needs luck is played with so many seeds.
constexpr std::uint64_t mostReplaySeeds = 64;
constexpr std::string_view vouchingAdvice =
    "; a playtest that plays that stretch can vouch for it, under `vouched` in game.toml";

/// Unwinds the search from wherever it is.
struct OutOfTime {};

bool needsLuck(std::span<const Hop> steps) {
    return std::ranges::any_of(steps, [](const Hop& it) { return it.result != nullptr && it.result->isRandom; });
}

bool isMeantToBeUsed(const EntityDefinition& entity) {
    return (isPrize(entity) && entity.interact.kind != "save") || rulesOf(entity).zone == Zone::Event ||
           rulesOf(entity).tripping != nullptr;
}

class Solver {
public:
    Solver(const std::shared_ptr<const GameDefinition>& game, const Puzzle& puzzle, const SolveOptions& options,
           const StartOptions& start, Lab& lab)
        : game_(game), puzzle_(puzzle), options_(options), start_(start),
          model_(lab, puzzle.goal,
                 {.threads = options.threads > 0
                                 ? options.threads
                                 : static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 8U))},
                 [this] { checkIn(); }) {}

    Solution run(std::span<const std::shared_ptr<const MapDefinition>> maps) {
        try {
            if (findWayToGoal()) {
                findSoftlocks();
            }
            begin("looking for what is never used", 0.95, 1);
            listMissed(maps);
        } catch (const OutOfTime&) {
            unknowns_.insert(unknowns_.begin(),
                             fmt::format("time ran out while {}; give it more with --seconds", task_));
        }
        conclude();
        return std::move(solution_);
    }

private:
    void begin(std::string_view task, double from, double to) {
        task_ = task;
        share_ = from;
        span_ = {from, to};
    }

    void checkIn() {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - startedAt_;
        if (spent.count() > options_.seconds || (options_.onProgress && !options_.onProgress(task_, share_))) {
            throw OutOfTime();
        }
    }

    [[nodiscard]] StartOptions startWithSeed(std::uint64_t number) const {
        StartOptions start = start_;
        start.seed = number == 0 ? start.seed : std::optional(start.seed.value_or(0) + number);
        return start;
    }

    /// Returns the hop that could not be played, if there is one.
    std::optional<Hop> playToGoal(const Line& plan) {
        for (std::uint64_t number = 0; number < (needsLuck(plan.steps) ? mostReplaySeeds : 1); ++number) {
            Performance performance(model_, puzzle_.game, startWithSeed(number));
            const auto isWon = [this](Player& played, bool) {
                return holds(played.state.world, &played.scripts, puzzle_.goal);
            };
            if (performance.play(plan.steps, &planner_)) {
                solution_.replay = replayOf(game_, startWithSeed(number), performance.inputs(), isWon).value_or("");
            }
            vouched_.insert(performance.stretchesPlayed.begin(), performance.stretchesPlayed.end());
            if (!solution_.replay.empty() || (performance.failure && (performance.failure->result == nullptr ||
                                                                      !performance.failure->result->isRandom))) {
                return solution_.replay.empty() ? performance.failure : std::nullopt;
            }
        }
        return std::nullopt;
    }

    bool findWayToGoal() {
        std::vector<std::string> failures;
        for (int plans = 0; plans < mostPlans; ++plans) {
            begin("looking for a way to the goal", 0, 0.1);
            planner_.plan = {};
            const Planner::Verdict verdict = planner_.judge(model_.start());
            if (!verdict.line.wins) {
                unknowns_ = failures.empty() ? std::vector(verdict.doubts.begin(), verdict.doubts.end()) : failures;
                return false;
            }
            planner_.plan = shortened(model_, verdict.line, [](const Line& it) { return it.wins; });
            begin("playing the way to the goal", 0.1, 0.25);
            std::optional<Hop> failure = playToGoal(planner_.plan);
            // A step that only sends a guard away seems needless to the model.
            if (solution_.replay.empty() && verdict.line.steps.size() > planner_.plan.steps.size() &&
                !playToGoal(verdict.line) && !solution_.replay.empty()) {
                planner_.plan = verdict.line;
            }
            isWon_ = !solution_.replay.empty() || !vouched_.empty();
            if (isWon_) {
                solution_.story = options_.drawsStory ? drawStory(model_, planner_.plan) : "";
                return true;
            }
            failures.push_back(
                failure ? "no input was found by which " + clauseFor(model_, *failure) + std::string(vouchingAdvice)
                        : "a way to the goal was worked out, but the game went otherwise when it was played");
            if (!failure || failure->site == nullptr) {
                break;
            }
            model_.barred.insert(failure->site->name);
        }
        unknowns_ = failures;
        return false;
    }

    /// Returns false if the player has a way out after all.
    bool confirm(const DeadEnd& deadEnd) {
        const EntityOnMap step = subjectOf(model_, deadEnd.culprit);
        if (std::ranges::any_of(solution_.softlocks,
                                [&](const Softlock& it) { return it.step.map == step.map && it.step.id == step.id; })) {
            return true;
        }
        if (canScrambleOut(model_, planner_, deadEnd.culprit.after)) {
            return false;
        }
        const std::string suspicion = "the game may be lost after " + clauseFor(model_, deadEnd.culprit);
        if (!deadEnd.verdict.doubts.empty()) {
            unknowns_.push_back(suspicion + ", but " + *deadEnd.verdict.doubts.begin() + std::string(vouchingAdvice));
            return true;
        }
        const bool isChancy = needsLuck(deadEnd.line.steps) || needsLuck({&deadEnd.culprit, 1});
        for (std::uint64_t number = 0; number < (isChancy ? mostReplaySeeds : 1); ++number) {
            Performance performance(model_, puzzle_.game, startWithSeed(number));
            if (!performance.play(deadEnd.line.steps) || !performance.playOnly(deadEnd.culprit)) {
                unknowns_.push_back(suspicion + ", but no input was found that gets there");
                return true;
            }
            if (planner_.isSurelyAlive(performance.state()) || planner_.judge(performance.state()).line.wins) {
                continue;
            }
            const auto replay =
                replayOf(game_, startWithSeed(number), performance.inputs(), [&](Player& played, bool isLast) {
                    return isLast && played.game.hash() == performance.hash();
                });
            if (replay) {
                solution_.softlocks.push_back({step, sentenceFor(model_, deadEnd, planner_.plan), *replay});
                return true;
            }
        }
        return false;
    }

    void findSoftlocks() {
        begin("looking for softlocks", 0.25, 0.95);
        isExhaustive_ = hunt(
            model_, planner_, [this](const DeadEnd& deadEnd) { return confirm(deadEnd); },
            [this](double share) { share_ = span_.first + share * (span_.second - span_.first); });
    }

    /// Plays on past the goal, and with each answer that was passed over.
    void listMissed(std::span<const std::shared_ptr<const MapDefinition>> maps) {
        const Habits everything{.postponed = planner_.habits.postponed, .stopsAtGoal = false};
        const Wandering richest = planner_.play(model_.start(), everything);
        std::unordered_set<std::uint64_t> tried;
        for (const auto& [step, hop] : richest.forgone) {
            if (richest.novelty.isNew(hop) && !model_.isShunned(hop.after.story) &&
                tried.insert(hop.act().whole()).second) {
                planner_.play(hop.after, everything);
            }
        }
        std::set<std::pair<std::string, std::string>> used;
        for (SceneId scene = 0; scene < model_.lab.scenes.count(); ++scene) {
            for (const Site& site : model_.lab.scenes[scene].sites) {
                if (site.entity != 0 && planner_.sitesMet.contains(site.name)) {
                    used.emplace(site.map, site.id);
                }
            }
        }
        for (const auto& [map, id] : model_.tripped) {
            used.emplace(map, id);
        }
        for (const auto& map : maps) {
            for (const EntityDefinition& entity : map->entities) {
                if (isMeantToBeUsed(entity) && !used.contains({map->id, entity.id})) {
                    solution_.missed.push_back({map->id, entity.id, entity.where});
                }
            }
        }
    }

    void listAssumptions() {
        std::vector<std::string>& assumed = solution_.assumed;
        const auto assumeIf = [&](bool isSo, std::string text) {
            if (isSo) {
                assumed.push_back(std::move(text));
            }
        };
        assumeIf(model_.lab.hasFought, "every battle is won");
        assumeIf(model_.lab.hasDrawnLots, "chance can fall in each way that it did with up to 200 seeds");
        assumeIf(model_.hasCounted, "a count that keeps growing opens nothing new after 1,000 repeats");
        assumeIf(
            planner_.hasCutCorners || (isWon_ && !isExhaustive_),
            "the order of two acts matters only where that was seen, as there are too many states to try them all");
        for (const std::string& name : vouched_) {
            assumed.push_back("the playtest " + inQuotes(name) + " shows what a player can do");
        }
        for (VariableId id = 0; id < model_.lab.variables.size(); ++id) {
            assumeIf(model_.lab.variables[id].isAmbient,
                     inQuotes(model_.lab.variables[id].name) + " changes by itself, and is no part of the story");
        }
        for (const auto& [doubt, unplayableMap] : model_.allDoubts) {
            const bool isVouchedFor = std::ranges::any_of(
                vouched_, [&](const std::string& name) { return mapsOfStretches.at(name) == unplayableMap; });
            if (!unplayableMap.empty() && !isVouchedFor && isWon_) {
                unknowns_.push_back(doubt + std::string(vouchingAdvice));
            } else {
                assumeIf(isWon_, "it does no harm that " + doubt);
            }
        }
    }

    void conclude() {
        listAssumptions();
        solution_.states = planner_.stories.size();
        const std::string reasons = fmt::format("{}", fmt::join(unknowns_, ". Also, "));
        if (!solution_.softlocks.empty()) {
            solution_.verdict = Verdict::Softlock;
            solution_.message = "The goal can be reached, but play can also get where it no longer can be." +
                                (reasons.empty() ? "" : " There may be more: " + reasons + '.');
        } else if (!unknowns_.empty()) {
            solution_.message =
                (isWon_ ? "The goal can be reached, but " : "The goal was not reached: ") + reasons + '.';
        } else if (isWon_) {
            solution_.verdict = Verdict::Finishable;
            solution_.message = "The goal can be reached from every state that was found.";
        } else {
            solution_.verdict = Verdict::Unfinishable;
            solution_.message = planner_.hasCutCorners
                                    ? "The goal was never reached, in any order of acts that was seen to matter."
                                    : "Everything was tried, and the goal was never reached.";
        }
    }

public:
    ById<std::string> mapsOfStretches;

private:
    const std::shared_ptr<const GameDefinition>& game_;
    const Puzzle& puzzle_;
    const SolveOptions& options_;
    const StartOptions& start_;
    const std::chrono::steady_clock::time_point startedAt_ = std::chrono::steady_clock::now();
    Model model_;
    Planner planner_{model_};
    Solution solution_;
    std::vector<std::string> unknowns_;
    std::set<std::string> vouched_;
    bool isWon_ = false;
    bool isExhaustive_ = false;
    std::string_view task_;
    double share_ = 0;
    std::pair<double, double> span_;
};

} // namespace
} // namespace solver

std::optional<Solution> solveGame(const std::shared_ptr<const GameDefinition>& game, const SolveOptions& options,
                                  Diagnostics& diagnostics) {
    using namespace solver;
    const std::size_t errorsBefore = diagnostics.errorCount();
    Variables variables(*game);
    StartOptions start = options.start;
    start.battles = BattleResult::Won;
    const std::optional<Puzzle> puzzle = puzzleOf(*game, options, variables, diagnostics);
    std::optional<Playthrough> played =
        puzzle ? Playthrough::start(puzzle->game, start, diagnostics, {.keepsEveryMap = true}) : std::nullopt;
    if (!played) {
        return std::nullopt;
    }
    std::vector<std::shared_ptr<const MapDefinition>> maps;
    for (const std::string& id : game->mapIds) {
        maps.push_back(loadMap(*game, {id}, played->extensions(), diagnostics));
    }
    WorldEnvironment environment(played->world(), &played->scripts());
    for (Diagnostic& fault : puzzle->goal->faults(environment)) {
        diagnostics.add(std::move(fault));
    }
    if (const auto first = puzzle->goal->evaluate(environment); !first) {
        diagnostics.add(first.error());
    }
    const std::vector<Stretch> stretches = vouchedStretches(game, variables, diagnostics);
    if (diagnostics.errorCount() > errorsBefore) {
        return std::nullopt;
    }
    Anchors anchors;
    Lab lab(std::move(*played), variables, anchors, stretches);
    Solver solver(game, *puzzle, options, start, lab);
    for (const Stretch& stretch : stretches) {
        solver.mapsOfStretches[stretch.name] = stretch.map;
    }
    return solver.run(maps);
}

} // namespace diorama
