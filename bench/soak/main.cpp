// Seeded random play from every spawn of every map, with varied flags and items. The first half is many short games,
// with saves, loads and reloads of the game's files. The second is one long sitting, in which a slow leak adds up.
// Both go through menus and battles, and now and then go back to a snapshot and play the same input again.
// Usage: soak GAME [TICKS [SEED]]
// Exits with 1 on an error, a stuck lock, a fall out of the world, a snapshot that plays on differently, or growth in
// memory.

#include "base/text.h"
#include "base/ticks.h"
#include "content/keys/reader.h"
#include "dev/origin.h"
#include "meddling.h"
#include "roamer.h"
#include "script/scripts.h"
#include "watch.h"
#include "world/party/members.h"
#include "world/travel.h"

#include <fmt/core.h>

namespace diorama {
namespace {

constexpr std::int64_t longestVisit = 20'000;
/// Memory is compared between quarters, each of which must go round all the spawns.
constexpr std::int64_t fewestRounds = 4;
/// More than the garbage that Lua keeps between collections.
constexpr double mostGrowth = 4;
constexpr int ticksBetweenSamples = 100;
constexpr int longestRewind = 5 * ticksPerSecond;
constexpr const char* slot = "soak";

std::string placeOf(const GameState& state) {
    return state.world.map->id + (state.battles.current ? ", in a battle" : "") +
           (state.menu.activeList() != nullptr ? ", in a list" : "") +
           (state.conversations.box() != nullptr ? ", in a conversation" : "");
}

class Soak {
public:
    Soak(std::filesystem::path folder, std::uint64_t seed)
        : folder_(std::move(folder)), random_{seed}, roamer_(random_.next()), game_(load()) {
        for (const std::string& map : game_->mapIds) {
            start({map});
            for (const EntityIndex spawn : world().roster->of<Entrance>()) {
                spawns_.push_back({map, world().entities[spawn].definition->id});
            }
        }
    }

    /// Returns whether it found no fault.
    bool run(std::int64_t ticks) {
        const std::int64_t ticksOfSpawn = ticks / 2 / std::ssize(spawns_) + 1;
        rounds_ = std::max(fewestRounds, ticksOfSpawn / longestVisit);
        visitTicks_ = ticksOfSpawn / rounds_ + 1;
        const std::string shortGames = playRounds("short games");
        beginSitting();
        const std::string oneSitting = playRounds("one sitting");
        watch_.printTally(namesIn(playthrough_->scripts().events));
        fmt::print("{}\n{}\n{} ticks from {} spawns; {} faults\n", shortGames, oneSitting, watch_.ticks(),
                   spawns_.size(), watch_.faultCount());
        return watch_.faultCount() == 0;
    }

private:
    World& world() { return playthrough_->world(); }

    [[nodiscard]] std::shared_ptr<const GameDefinition> load() const {
        Diagnostics diagnostics;
        auto game = loadGame(folder_, diagnostics);
        return game ? game : throw std::runtime_error(diagnostics.text());
    }

    void replacePlaythrough(std::optional<Playthrough> next, const Diagnostics& diagnostics) {
        if (!next) {
            throw std::runtime_error(diagnostics.text());
        }
        playthrough_ = std::move(next);
        watch_.forgetLocks();
        if (isOneSitting_) {
            beginSitting();
        }
    }

    /// A new start would throw a leak away, so the menus' ways to one do nothing from now on.
    void beginSitting() {
        isOneSitting_ = true;
        for (const char* name : {"game.new", "game.load", "game.to_title"}) {
            playthrough_->scripts().define(name, [](lua::Call&) {});
        }
    }

    void start(const Destination& spawn) {
        StartOptions options{.map = spawn.map, .spawn = spawn.spawn, .seed = random_.next()};
        options.language = game_->languages[random_.next() % game_->languages.size()];
        if (random_.below(4) == 0) {
            // Random presses seldom win a hard battle, and what comes after one must be played too.
            options.battles = random_.below(4) == 0 ? BattleResult::Fled : BattleResult::Won;
        }
        for (const auto& [name, value] : variedFlags(*game_, random_)) {
            if (const bool* truth = value.as<bool>()) {
                options.flags.push_back(fmt::format("{}={}", name, *truth));
            }
        }
        Diagnostics diagnostics;
        replacePlaythrough(Playthrough::start(game_, options, diagnostics), diagnostics);
    }

    void travel(const Destination& spawn) {
        while (!isAtRest(*playthrough_)) {
            if (!step()) {
                start(spawn);
                return;
            }
        }
        setVehicle(world(), "");
        world().progress.flags = variedFlags(*game_, random_);
        depart(world(), {spawn.map}, {spawn.spawn});
    }

    /// As live reload does when every file has changed.
    void reload() {
        game_ = load();
        Origin origin{.game = game_, .bookmark = std::make_shared<Bookmark>(Bookmark::of(*playthrough_))};
        Diagnostics diagnostics;
        replacePlaythrough(origin.open({}, nullptr, diagnostics), diagnostics);
        watch_.count("reload", world().map->id);
    }

    /// Answers the game's requests as a player who changes no key and never quits.
    void play(const Input& input) {
        playthrough_->step(input);
        playthrough_->state().hostRequests = {};
    }

    /// Returns false if the game is stuck.
    bool step() { return step(roamer_.next(playthrough_->state())); }

    bool step(const Input& input) {
        play(input);
        return watch_.look(*playthrough_);
    }

    /// Plays for a while, goes back, and plays the same input again. Returns false if the game is stuck.
    bool playTwice(int ticks) {
        const Playthrough::Snapshot snapshot = playthrough_->snapshot();
        const Settings settings = playthrough_->host().settings;
        std::vector<Input> inputs;
        while (std::ssize(inputs) < ticks) {
            if (!step(inputs.emplace_back(roamer_.next(playthrough_->state())))) {
                return false;
            }
        }
        const std::string hash = playthrough_->hash();
        playthrough_->restore(snapshot);
        playthrough_->host().settings = settings;
        const std::string where = placeOf(playthrough_->state());
        watch_.count("snapshot", where);
        for (const Input& input : inputs) {
            play(input);
            std::ignore = playthrough_->takeDiagnostics();
        }
        if (playthrough_->hash() != hash) {
            watch_.fault(where + ": a snapshot played on differently");
        }
        return true;
    }

    bool happens(std::int64_t timesInVisit) {
        return random_.next() % static_cast<std::uint64_t>(visitTicks_) < static_cast<std::uint64_t>(timesInVisit);
    }

    /// Random presses can delete it in the menu.
    bool hasSave() { return std::ranges::count(playthrough_->host().saves.slots(), slot) > 0; }

    void meddle() {
        GameState& state = playthrough_->state();
        if (happens(8) && state.saving.pending.empty()) {
            state.saving.pending.push_back({slot});
        }
        if (!isOneSitting_ && happens(1) && hasSave()) {
            state.hostRequests.start = NextStart{.load = slot};
            watch_.count("load", world().map->id);
        } else if (!isOneSitting_ && happens(2) && isAtRest(*playthrough_)) {
            reload();
        } else if (random_.below(10 * ticksPerSecond) == 0 && isAtRest(*playthrough_)) {
            if (const std::optional<std::string> id = dropBesideSomething(world(), random_)) {
                watch_.count("put beside", world().map->id + '/' + *id);
            }
        }
    }

    /// Returns the least megabytes that were held during it.
    double visit(const Destination& spawn) {
        isOneSitting_ ? travel(spawn) : start(spawn);
        grantSomeItems(world(), random_);
        std::size_t least = SIZE_MAX;
        const std::int64_t end = watch_.ticks() + visitTicks_;
        for (int turn = 0; watch_.ticks() < end; ++turn) {
            least = turn % ticksBetweenSamples == 0 ? std::min(least, heapBytes()) : least;
            meddle();
            const bool rewinds = random_.below(4 * longestRewind) == 0;
            if (!(rewinds ? playTwice(1 + random_.below(longestRewind)) : step())) {
                start(spawn);
            }
        }
        return static_cast<double>(least) / 1e6;
    }

    /// Returns a line about its memory. The first quarter is left out, since caches fill then.
    std::string playRounds(std::string_view name) {
        std::array least{Bounds::endless, Bounds::endless, Bounds::endless, Bounds::endless};
        for (std::int64_t round = 0; round < rounds_; ++round) {
            double& quarter = least[static_cast<std::size_t>(round * 4 / rounds_)];
            for (const Destination& spawn : spawns_) {
                quarter = std::min(quarter, visit(spawn));
            }
        }
        if (least[3] > least[1] + mostGrowth) {
            watch_.fault(fmt::format("memory grows in {}", name));
        }
        return fmt::format("least MB held in each quarter of {}: {:.2f}, {:.2f}, {:.2f}, {:.2f}", name, least[0],
                           least[1], least[2], least[3]);
    }

    std::filesystem::path folder_;
    Random random_;
    Roamer roamer_;
    Watch watch_;
    std::shared_ptr<const GameDefinition> game_;
    std::vector<Destination> spawns_;
    std::optional<Playthrough> playthrough_;
    std::int64_t rounds_ = 0;
    std::int64_t visitTicks_ = 0;
    bool isOneSitting_ = false;
};

} // namespace
} // namespace diorama

int main(int argc, char** argv) try {
    const std::int64_t ticks = argc > 2 ? diorama::parseInteger(argv[2]).value_or(0) : 1'000'000;
    const std::int64_t seed = argc > 3 ? diorama::parseInteger(argv[3]).value_or(-1) : 0;
    if (argc < 2 || argc > 4 || ticks < 1 || seed < 0) {
        std::fputs("usage: soak GAME [TICKS [SEED]]\n", stderr);
        return 2;
    }
    return diorama::Soak(argv[1], static_cast<std::uint64_t>(seed)).run(ticks) ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
