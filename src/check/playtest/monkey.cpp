#include "base/ticks.h"
#include "check/playtest/playtests.h"
#include "game/input_file.h"
#include "world/respawn.h"

#include <fmt/core.h>

namespace diorama {
namespace {

/// How long a lock may be held while the player is asked nothing, and how long in any case.
constexpr int longestSilence = 60 * ticksPerSecond;
constexpr int longestLock = 10 * 60 * ticksPerSecond;
constexpr int longestFallTicks = 10 * ticksPerSecond;
/// The work that shortening a replay may take.
constexpr int mostShrinkAttempts = 300;
constexpr std::int64_t mostAttemptTicks = 400'000;

/// Holds a direction and some buttons for a while, and taps its way through boxes and menus.
class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : random_{seed} {}

    Input next(const Playthrough& game) {
        const GameState& state = game.state();
        if (state.menu.activeList() != nullptr || state.conversations.box() != nullptr) {
            ticksLeft_ = 0;
            input_ = input_ == Input{} ? tap(game) : Input{};
        } else if (--ticksLeft_ <= 0) {
            roam(*state.world.game);
        }
        return input_;
    }

private:
    /// It would close the window of whoever watches the replay, or make it wait for a key.
    static bool isOffLimits(const Playthrough& game) {
        const GameState& state = game.state();
        const OpenList* list = state.menu.activeList();
        return list != nullptr && !list->page->items.empty() &&
               (list->page->title == state.texts(Phrase::Controls) ||
                list->page->items[list->selected].text.plain == state.texts("Quit"));
    }

    Input tap(const Playthrough& game) {
        using enum Action;
        constexpr std::array actions{Up, Down, Down, Left, Right, Interact, Interact, Interact, Cancel, Cancel};
        const Action action = actions[static_cast<std::size_t>(random_.below(static_cast<int>(actions.size())))];
        Input input;
        input.held.add(action == Interact && isOffLimits(game) ? Cancel : action);
        return input;
    }

    void roam(const GameDefinition& game) {
        using enum Action;
        constexpr std::array<std::pair<Action, int>, 8> percentages{{{Jump, 30},
                                                                     {Interact, 30},
                                                                     {Ability, 15},
                                                                     {Ability2, 15},
                                                                     {Switch, 8},
                                                                     {Cancel, 5},
                                                                     {Menu, 2},
                                                                     {CenterCamera, 2}}};
        ticksLeft_ = 2 + random_.below(30);
        input_.held = {};
        for (const auto& [action, percentage] : percentages) {
            if (random_.below(100) < percentage) {
                input_.held.add(action);
            }
        }
        for (const auto& [id, own] : game.ownActions) {
            if (random_.below(100) < 5) {
                input_.held.add(own.action);
            }
        }
        // Keeping a direction through several presses gets it much further from the spawn.
        if (random_.below(3) == 0 || input_.move == Stick{}) {
            const Vec3 way = directionOf(random_.between(0, 360));
            input_.move = Stick::quantised({way.x, way.z});
        }
        input_.look = {random_.below(10) == 0 ? random_.below(2 * Stick::full + 1) - Stick::full : 0, 0};
    }

    Random random_;
    Input input_;
    int ticksLeft_ = 0;
};

bool meansFalls(const MapDefinition& map) {
    return std::ranges::any_of(map.silences, [](const Silence& it) { return it.code.name == "out-of-bounds"; });
}

struct Fault {
    /// Equal for two faults that count as the same.
    std::string kind;
    Diagnostic diagnostic;
};

/// A trial that is watched for faults.
class Watch {
public:
    explicit Watch(Trial started) : trial(std::move(started)) { look(false); }

    void step(const Input& input) {
        const bool wasRespawning = trial.world().respawn.has_value();
        trial.step(input);
        const GameState& state = trial.playthrough().state();
        const bool asks = state.world.locks.isModal() || state.conversations.box() != nullptr;
        lockedTicks_ = state.world.locks.any() ? lockedTicks_ + 1 : 0;
        silentTicks_ = state.world.locks.any() && !asks ? silentTicks_ + 1 : 0;
        look(wasRespawning);
    }

    /// Lets what is under way show how it ends: a scene, or a fall.
    void settle() {
        for (int fall = 0; !isOver() && (silentTicks_ > 0 || !trial.world().leader().body.footing); ++fall) {
            if (silentTicks_ == 0 && fall > longestFallTicks) {
                return;
            }
            step({});
        }
    }

    [[nodiscard]] bool isOver() const { return fault || trial.playthrough().state().hostRequests.quit; }

    Trial trial;
    std::optional<Fault> fault;

private:
    void look(bool wasRespawning) {
        const World& world = trial.world();
        const auto blameMap = [&](const char* kind, std::string message) {
            fault = {kind + world.map->id, {Severity::Error, {"maps/" + world.map->id + ".toml"}, std::move(message)}};
        };
        const Vec3 feet = world.leader().position();
        if (const std::optional<Diagnostic>& error = trial.error()) {
            fault = {toString(*error), *error};
        } else if (silentTicks_ >= longestSilence || lockedTicks_ >= longestLock) {
            blameMap("lock ", fmt::format("the player has had no control for {} seconds; the locks held are: {}",
                                          lockedTicks_ / ticksPerSecond, lockNames(world)));
        } else if (feet.y < world.map->killY && !wasRespawning && !world.jump && !meansFalls(*world.map) &&
                   !isInDanger(world, world.leader().body.capsule)) {
            blameMap("fall ", fmt::format("the leader fell out of the world at x = {:.1f}, z = {:.1f}; add a wall "
                                          "there, or a hazard beneath",
                                          feet.x, feet.z));
        }
    }

    int lockedTicks_ = 0;
    int silentTicks_ = 0;
};

std::vector<InputSpan> spansOf(std::span<const Input> inputs) {
    std::vector<InputSpan> spans;
    for (const Input& input : inputs) {
        if (spans.empty() || spans.back().input != input) {
            spans.push_back({0, input});
        }
        ++spans.back().ticks;
    }
    return spans;
}

/// Delta debugging: drops ever smaller runs of the input, for as long as the same fault comes sooner.
class Shortener {
public:
    Shortener(std::shared_ptr<const GameDefinition> game, TestResult& result, std::string kind)
        : game_(std::move(game)), result_(result), kind_(std::move(kind)), spans_(spansOf(result.inputs)) {}

    void run() {
        for (std::size_t size = (spans_.size() + 1) / 2; size > 0; size /= 2) {
            for (std::size_t at = 0;
                 at < spans_.size() && attempts_ < mostShrinkAttempts && ticks_ < mostAttemptTicks;) {
                at += tryWithout(at, std::min(at + size, spans_.size())) ? 0 : size;
            }
        }
    }

private:
    bool tryWithout(std::size_t first, std::size_t last) {
        ++attempts_;
        std::vector<InputSpan> rest = spans_;
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(first), rest.begin() + static_cast<std::ptrdiff_t>(last));
        auto trial = Trial::start(game_, *result_.start);
        if (!trial) {
            return false;
        }
        Watch watch(std::move(*trial));
        for (InputPlayer player(std::move(rest)); !player.isOver() && !watch.isOver();) {
            watch.step(player.next());
        }
        watch.settle();
        ticks_ += watch.trial.playthrough().tick();
        if (!watch.fault || watch.fault->kind != kind_ || watch.trial.inputs().size() >= result_.inputs.size()) {
            return false;
        }
        result_ = watch.trial.result(result_.name, watch.fault->diagnostic);
        spans_ = spansOf(result_.inputs);
        return true;
    }

    std::shared_ptr<const GameDefinition> game_;
    TestResult& result_;
    std::string kind_;
    std::vector<InputSpan> spans_;
    int attempts_ = 0;
    std::int64_t ticks_ = 0;
};

} // namespace

TestResult runMonkey(const std::shared_ptr<const GameDefinition>& game, const std::string& map, std::int64_t ticks,
                     std::uint64_t seed) {
    const std::string name = "monkey-" + map;
    auto trial = Trial::start(game, {.map = map, .seed = seed});
    if (!trial) {
        return {name, trial.error()};
    }
    Watch watch(std::move(*trial));
    Monkey monkey(seed);
    while (watch.trial.playthrough().tick() < ticks && !watch.isOver()) {
        watch.step(monkey.next(watch.trial.playthrough()));
    }
    watch.settle();
    if (!watch.fault) {
        return watch.trial.result(name, std::nullopt);
    }
    TestResult result = watch.trial.result(name, watch.fault->diagnostic);
    Shortener(game, result, watch.fault->kind).run();
    return result;
}

} // namespace diorama
