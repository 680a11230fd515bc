#include "check/search/demonstration.h"

#include "base/ticks.h"
#include "check/search/routes.h"
#include "game/input_file.h"
#include "game/playthrough.h"
#include "world/presence.h"

#include <fmt/format.h>

#include <sstream>

namespace diorama {
namespace {

constexpr int longestRecording = 15 * 60 * ticksPerSecond;
/// At the end, for whoever watches to see where the leader is.
constexpr int closingTicks = 30;
constexpr int plentyOfItems = 9999;
constexpr double routeSpacing = 0.25;

std::optional<std::string> record(const std::shared_ptr<const GameDefinition>& game, const StartOptions& start,
                                  Pilot&& pilot) {
    Diagnostics ignored;
    std::optional<Playthrough> playthrough = Playthrough::start(game, start, ignored);
    if (!playthrough) {
        return std::nullopt;
    }
    std::ostringstream text;
    InputRecorder recorder(text, start);
    for (int tick = 0, idle = 0; idle < closingTicks; ++tick) {
        const Locks& locks = playthrough->world().locks;
        const bool isAsked = locks.holds(Lock::Dialogue) || locks.isModal();
        const std::optional<Input> steering = pilot.next(playthrough->world());
        if (tick > longestRecording || (!steering && !pilot.hasArrived())) {
            return std::nullopt;
        }
        idle = steering || locks.any() ? 0 : idle + 1;
        const Input input = isAsked && tick % 2 == 0 ? pressing(Action::Interact) : steering.value_or(Input{});
        recorder.add(input);
        playthrough->step(input);
    }
    recorder.finish(playthrough->hash());
    return text.str();
}

bool standsAt(const World& world, const Goal& goal) {
    const Entity& leader = world.leader();
    const auto isTouched = [&](EntityIndex door) {
        return isRunning(world, world.entities[door]) && overlaps(leader.body.capsule, world.entities[door].box());
    };
    return !world.locks.any() && leader.body.footing && goal.isMetAt(world, leader.position()) &&
           std::ranges::none_of(world.roster->of<Junction>(), isTouched);
}

std::optional<Demonstration> demonstrateFrom(const StartOptions& start, const Survey& survey, std::uint32_t visit,
                                             const Goal& goal, const std::shared_ptr<const GameDefinition>& game,
                                             const SearchOptions& options) {
    Route route = routeTo(survey.space, survey.exploration, visit);
    const std::optional<std::string> text = record(game, start, Pilot(std::move(route), goal, options));
    Diagnostics ignored;
    std::optional<InputFile> file = text ? parseInputFile(*text, "replay", ignored) : std::nullopt;
    std::optional<Playthrough> playthrough = file ? Playthrough::start(game, file->options, ignored) : std::nullopt;
    if (!playthrough) {
        return std::nullopt;
    }
    Demonstration shown{*text, {playthrough->world().leader().position()}};
    for (InputPlayer player(std::move(file->spans)); !player.isOver();) {
        playthrough->step(player.next());
        const Vec3 feet = playthrough->world().leader().position();
        if (length(feet - shown.route.back()) > routeSpacing || player.isOver()) {
            shown.route.push_back(feet);
        }
    }
    const World& world = playthrough->world();
    return world.map->id == start.map && standsAt(world, goal) ? std::optional(std::move(shown)) : std::nullopt;
}

} // namespace

std::optional<Demonstration> demonstrate(const Survey& survey, std::uint32_t visit, const Goal& goal,
                                         const std::shared_ptr<const GameDefinition>& game,
                                         const SearchOptions& options) {
    const Needs needs = needsOf(survey, visit);
    StartOptions start{.map = survey.map().id,
                       .spawn = survey.definitionOf(survey.spawns[survey.exploration.visits[visit].start]).id,
                       .flags = needs.flags,
                       .items = needs.items};
    if (!needs.members.empty()) {
        start.party = fmt::format("{},{}", fmt::join(game->party, ","), fmt::join(needs.members, ","));
    }
    std::optional<Demonstration> shown = demonstrateFrom(start, survey, visit, goal, game, options);
    if (shown || !needs.takesPlaying || game->items.empty()) {
        return shown;
    }
    // The script whose answer the route needs may well be looking at the inventory.
    start.items.clear();
    for (const auto& [id, item] : game->items) {
        start.items.push_back(fmt::format("{}={}", id, plentyOfItems));
    }
    start.items.insert(start.items.end(), needs.items.begin(), needs.items.end());
    return demonstrateFrom(start, survey, visit, goal, game, options);
}

} // namespace diorama
