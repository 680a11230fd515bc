#include "solve/replay/performance.h"

#include "base/ticks.h"
#include "game/input_file.h"
#include "solve/engine/transfer.h"
#include "solve/replay/deeds.h"

#include <algorithm>
#include <sstream>

namespace diorama::solver {
namespace {

constexpr int mostNewPlans = 30;
/// A step may take so many hops more than its way first had, which also bounds the tries for a lucky draw.
constexpr std::size_t spareHops = 400;

Playthrough startedAnew(const std::shared_ptr<const GameDefinition>& game, const StartOptions& options) {
    Diagnostics ignored;
    return Playthrough::start(game, options, ignored, {.keepsEveryMap = true}).value();
}

/// Returns whether a state has what a hop was to bring. Counts need only have gone the same way.
bool hasBrought(const Model& model, const Hop& hop, const State& state) {
    const Variables& variables = model.lab.variables;
    return model.mapOf(state) == model.mapOf(hop.after) &&
           std::ranges::all_of(hop.result->changes, [&](const Change& it) {
               const auto countIn = [&](const State& of) { return variables.valueIn(of.story, it.variable).number(); };
               return countIn(hop.after)
                          ? (countIn(state) <=> countIn(hop.before)) == (countIn(hop.after) <=> countIn(hop.before))
                          : state.story[it.variable] == it.value;
           });
}

} // namespace

Performance::Performance(Model& model, const std::shared_ptr<const GameDefinition>& game, const StartOptions& options)
    : model_(model), game_(startedAnew(game, options)), locals_(game_.scripts()), start_(game_.snapshot()),
      player_(game_), state_(model.start()) {}

void Performance::observe() {
    Lab& lab = model_.lab;
    const World& world = player_.state.world;
    const Whereabouts& point = world.respawnPoint;
    const std::optional<SceneId> scene = player_.isOver() ? state_.scene : lab.scenes.likeThatOf(game_, locals_);
    const bool isFree = scene && !player_.isOver() && !world.locks.any();
    state_ = {.story = storyOf(lab.variables, player_.state, player_.scripts, state_.story),
              .scene = scene.value_or(state_.scene),
              .at = lab.anchors.idOf({world.leader().position(), world.place}),
              .respawn =
                  lab.anchors.idOf({point.position, world.map->findInside(point.inside).value_or(Place::Outside)}),
              .end = isFree                                   ? Result::End::Free
                     : world.locks.any() && !player_.isOver() ? Result::End::Hung
                                                              : Result::End::Over};
}

/// A guard may turn out only to talk, and a timed door may have to shut before it can be opened again.
bool Performance::playFirmly(const Hop& hop) {
    const bool hasGuards = !player_.state.world.roster->guards.empty();
    const bool isPlayed = playHop(player_, model_, hop, false) || (hasGuards && playHop(player_, model_, hop, true));
    if (!isPlayed) {
        failure = hop;
        player_.wait(10 * ticksPerSecond);
        player_.leave();
    } else if (hop.site != nullptr && hop.site->stretch != nullptr) {
        stretchesPlayed.insert(hop.site->id);
    }
    observe();
    return isPlayed;
}

bool Performance::playAnyStretch() {
    for (const Site& site : model_.lab.scenes[state_.scene].sites) {
        const auto way = site.stretch != nullptr && !stretchesPlayed.contains(site.id)
                             ? wayTo(model_, state_, Act{site.name, 0, digestOf(std::vector<Answer>(), std::string())})
                             : std::nullopt;
        if (way) {
            stretchesPlayed.insert(site.id);
            return playStep(way->back()) == Outcome::Done;
        }
    }
    return false;
}

Performance::Outcome Performance::playStep(const Hop& step) {
    const std::uint64_t storyBefore = state_.story.digest();
    std::size_t failures = 0;
    for (std::size_t hops = 0, most = spareHops; hops < most; ++hops) {
        const std::optional<std::vector<Hop>> way = wayTo(model_, state_, step.act());
        if (!way || (stopsAtGoal_ && model_.wins(state_))) {
            return storyBefore != state_.story.digest() && !step.result->isRandom ? Outcome::Done : Outcome::NotOffered;
        }
        most = hops == 0 ? spareHops + way->size() : most;
        const Hop& hop = *std::ranges::find_if(*way, [](const Hop& it) { return it.site != nullptr; });
        const std::uint64_t keyBefore = model_.keyOf(state_);
        if (!playFirmly(hop)) {
            const bool mayGoOtherwise = model_.keyOf(state_) != keyBefore && ++failures < 3;
            if (!mayGoOtherwise && !playAnyStretch()) {
                return Outcome::Failed;
            }
        } else if (&hop == &way->back() && (!hop.result->isRandom || hasBrought(model_, hop, state_))) {
            return Outcome::Done;
        } else if (model_.keyOf(state_) == keyBefore && !hop.result->isRandom && ++failures > 3) {
            failure = hop;
            return Outcome::Failed;
        }
    }
    failure = step;
    return Outcome::Failed;
}

bool Performance::play(std::span<const Hop> plan, Planner* planner) {
    stopsAtGoal_ = planner != nullptr;
    std::vector<Hop> steps(plan.begin(), plan.end());
    for (int plans = 0; plans < mostNewPlans; ++plans) {
        for (const Hop& step : steps) {
            if (playStep(step) == Outcome::Failed || model_.isShunned(state_.story)) {
                return false;
            }
            failure.reset();
            if (stopsAtGoal_ && model_.wins(state_)) {
                return true;
            }
        }
        if (!stopsAtGoal_ || model_.wins(state_)) {
            return true;
        }
        Line line = planner->judge(state_).line;
        if (!line.wins) {
            break;
        }
        steps = std::move(line.steps);
    }
    return false;
}

bool Performance::playOnly(const Hop& hop) {
    if (hop.site != nullptr) {
        return playStep(hop) != Outcome::Failed;
    }
    for (std::size_t hops = 0; hops < spareHops; ++hops) {
        const std::vector<Hop> way = wayTo(model_, state_, hop.before).value_or(std::vector<Hop>());
        const auto next = std::ranges::find_if(way, [](const Hop& it) { return it.site != nullptr; });
        if (next == way.end()) {
            break;
        }
        if (!playFirmly(*next)) {
            return false;
        }
    }
    return model_.mapOf(state_) == model_.mapOf(hop.after) && playFirmly(hop);
}

std::optional<std::string> replayOf(const std::shared_ptr<const GameDefinition>& game, const StartOptions& options,
                                    std::span<const Input> inputs, const std::function<bool(Player&, bool)>& isShown) {
    const auto textOf = [&](std::span<const Input> some, std::string_view hash) {
        std::ostringstream text;
        InputRecorder recorder(text, options, game->actions);
        for (const Input& input : some) {
            recorder.add(input);
        }
        recorder.finish(hash);
        return text.str();
    };
    Diagnostics ignored;
    std::optional<InputFile> file = parseInputFile(textOf(inputs, ""), "replay", ignored, game->actions);
    if (!file) {
        return std::nullopt;
    }
    Playthrough played = startedAnew(game, file->options);
    const Playthrough::Snapshot keptAlive = played.snapshot();
    Player player(played);
    std::optional<std::size_t> shownAt;
    for (InputPlayer input(std::move(file->spans));; player.step(input.next())) {
        const bool isLast = input.isOver() || player.isOver();
        // The title screen shows nothing of the game that has led to it.
        if ((!player.isOver() || !shownAt) && isShown(player, isLast)) {
            shownAt = player.inputs.size();
        }
        if (isLast) {
            return shownAt ? std::optional(
                                 textOf(inputs.first(*shownAt), shownAt == player.inputs.size() ? played.hash() : ""))
                           : std::nullopt;
        }
    }
}

} // namespace diorama::solver
