#include "check/playtest/playtests.h"

#include "base/text.h"
#include "base/ticks.h"
#include "check/playtest/arguments.h"
#include "check/playtest/kept_snapshots.h"
#include "content/json_value.h"
#include "game/state_json.h"
#include "script/api/api.h"
#include "world/shaping.h"

#include <fmt/core.h>

namespace diorama {
namespace {

using namespace playtest;
using lua::Call;

/// Lua's own limit counts a call as one instruction, however much work it is.
constexpr int mostCalls = 200'000;
constexpr double longestWait = 3600;
constexpr double usualPatience = 30;

/// One run of one file.
class Playtest {
public:
    Playtest(std::shared_ptr<const GameDefinition> game, const std::function<void(std::string_view)>& print)
        : game_(std::move(game)), machine_(random_, {print}) {
        bindPlaying();
        bindTalking();
        bindReading();
        bindSnapshots();
        bindExpecting();
        define("require", [this](Call& call) { call.give(moduleOf(call)); });
    }

    TestResult run(const std::string& name) {
        const std::string file = "tests/" + name + ".lua";
        const auto text = game_->folder.readText(file);
        sources_[file] = text.value_or("");
        if (const auto done = text ? machine_.load(file, *text) : std::unexpected(text.error()); !done && !failure_) {
            failure_ = done.error();
        }
        return tester_ ? tester_->trial().result(name, failure_) : TestResult{name, failure_};
    }

private:
    /// A failure is kept, so that `pcall` cannot turn it into a pass.
    [[noreturn]] void fail(Call& call, const std::string& message) {
        failure_ = failure_.value_or(Diagnostic{Severity::Error, call.where(), message});
        call.fail(message);
    }

    /// Fails with an error that has its own place.
    [[noreturn]] void passOn(Call& call, const Diagnostic& error) {
        failure_ = failure_.value_or(error);
        call.fail(error.message);
    }

    void define(std::string_view name, lua::Function function) {
        machine_.define(name, [this, function = std::move(function)](Call& call) {
            if (failure_ || ++calls_ > mostCalls) {
                fail(call, "the test is over the limit of 200,000 calls");
            }
            function(call);
            if (tester_ && tester_->failure()) {
                fail(call, *tester_->failure());
            }
        });
    }

    /// What the file returns. It runs once.
    lua::Ref moduleOf(Call& call) {
        std::string name = call.text(1);
        std::ranges::replace(name, '.', '/');
        const std::string file = "tests/" + name + ".lua";
        if (const auto loaded = modules_.find(file); loaded != modules_.end()) {
            return loaded->second;
        }
        if (sources_.contains(file)) {
            fail(call, inQuotes(file) + " requires itself, directly or through another file");
        }
        const auto text = game_->folder.readText(file);
        if (!text) {
            fail(call, "cannot require " + inQuotes(file) + ": " + text.error().message);
        }
        sources_[file] = *text;
        const auto chunk = machine_.compile(file, *text);
        const auto results = chunk ? machine_.call(*chunk) : std::unexpected(chunk.error());
        if (!results) {
            passOn(call, results.error());
        }
        return modules_[file] = results->empty() ? lua::Ref() : results->front();
    }

    Trial begin(Call& call, const StartOptions& options) {
        auto trial = Trial::start(game_, options);
        if (!trial) {
            const Diagnostic& error = trial.error();
            fail(call, "the game does not start: " + (error.where.file.empty() ? error.message : toString(error)));
        }
        return std::move(*trial);
    }

    /// A test that does not call `start` plays a new game.
    Tester& tester(Call& call) { return tester_ ? *tester_ : tester_.emplace(begin(call, {})); }

    void start(Call& call) {
        if (tester_) {
            call.fail("start comes first in a test, and only once; put another start in another file");
        }
        const Options options(
            call, 1,
            {"map", "spawn", "flags", "seed", "language", "items", "followers", "at", "inside", "title", "battles"});
        const std::optional<std::size_t> battles = options.choice("battles", namesOf(BattleResult{}));
        StartOptions start{.map = options.text("map"),
                           .spawn = options.text("spawn"),
                           .seed = static_cast<std::uint64_t>(options.number("seed", 0, 0x1p53).value_or(0)),
                           .battles = battles ? std::optional(static_cast<BattleResult>(*battles)) : std::nullopt,
                           .language = options.text("language"),
                           .title = isTrue(options.get("title"))};
        for (const auto& [flag, value] : tableOption(call, options, "flags")) {
            if (start.flags.emplace_back(flag + '=' + shown(value)).find_first_of("\r\n") != std::string::npos) {
                call.fail(fmt::format("the flag {} has a line break, which a replay cannot hold", inQuotes(flag)));
            }
        }
        Trial trial = begin(call, start);
        const bool needsSave = std::ranges::any_of(std::array{"items", "followers", "at", "inside"},
                                                   [&](const char* key) { return !options.get(key).isNil(); });
        if (start.title && (needsSave || start.map || start.spawn)) {
            call.fail("a game begun from the title starts where the game says: give only flags, seed or language");
        }
        tester_.emplace(needsSave ? begin(call, asSave(call, options, trial.playthrough())) : std::move(trial));
    }

    void walkTo(Call& call) {
        const MapDefinition& map = *tester(call).world().map;
        if (const auto entity = findEntity(tester(call).world(), call.type(1) == "string" ? call.text(1) : "")) {
            tester(call).walkTo(*entity);
        } else {
            tester(call).walkTo(Goal{pointOf(call, map, call.value(1))});
        }
    }

    void hold(Call& call) {
        const Input input = inputOf(call, 1, game_->actions);
        const int ticks = toTicks(call.numberIn(2, 0, longestWait));
        if (!call.has(3)) {
            tester(call).hold(input, ticks);
            return;
        }
        const World& world = tester(call).world();
        const auto entity = findEntity(world, call.type(3) == "string" ? call.text(3) : "");
        tester(call).hold(input, ticks,
                          entity ? world.entities[*entity].position() : pointOf(call, *world.map, call.value(3)));
    }

    void waitUntil(Call& call) {
        const lua::Ref condition = call.function(1);
        const double seconds = call.has(2) ? call.numberIn(2, 0, longestWait) : usualPatience;
        for (int ticksLeft = toTicks(seconds); !tester(call).failure(); --ticksLeft) {
            const auto answer = machine_.call(condition);
            if (!answer) {
                passOn(call, answer.error());
            }
            if (!answer->empty() && isTrue(answer->front())) {
                return;
            }
            if (ticksLeft <= 0) {
                fail(call, fmt::format("this did not happen within {} s: {}", seconds, lineOf(call)));
            }
            tester(call).hold({}, 1);
        }
    }

    void bindPlaying() {
        define("start", [this](Call& call) { start(call); });
        define("restart", [this](Call& call) { tester(call).restart(); });
        define("lead", [this](Call& call) { tester(call).lead(knownId(call, 1, game_->characters, "character")); });
        define("walk_to", [this](Call& call) { walkTo(call); });
        define("press", [this](Call& call) { tester(call).press(inputOf(call, 1, game_->actions)); });
        define("hold", [this](Call& call) { hold(call); });
        define("wait", [this](Call& call) {
            const int ticks = call.has(1) ? toTicks(call.numberIn(1, 0, longestWait)) : 1;
            tester(call).hold({}, ticks);
        });
        define("wait_until", [this](Call& call) { waitUntil(call); });
    }

    void choose(Call& call) {
        tester(call).awaitChoices();
        const std::vector<std::string> choices = tester(call).choices();
        const Value wanted = call.value(1);
        std::size_t index = 0;
        if (const auto* text = wanted.as<std::string>()) {
            const auto holdsIt = [&](const std::string& choice) { return choice.contains(*text); };
            const auto exact = std::ranges::find(choices, *text);
            index = (exact != choices.end() ? exact : std::ranges::find_if(choices, holdsIt)) - choices.begin();
        } else {
            index = static_cast<std::size_t>(call.integer(1)) - 1;
        }
        if (index >= choices.size() && tester(call).turnToTab(toText(wanted))) {
            call.give("");
            return;
        }
        if (index >= choices.size()) {
            const std::string offered = choices.empty() ? "none is on offer" : "they are " + toText(listOf(choices));
            tester(call).fail(fmt::format("expected the choice {}, but {}", shown(wanted), offered));
            return;
        }
        tester(call).choose(index);
        call.give(tester(call).readOn());
    }

    void bindTalking() {
        define("talk", [this](Call& call) {
            const std::optional<EntityIndex> entity = findEntity(tester(call).world(), call.text(1));
            if (!entity) {
                failUnknown(call, "entity", call.text(1), entityIds(tester(call).world()));
            }
            tester(call).use(*entity);
            call.give(tester(call).readOn());
        });
        define("choose", [this](Call& call) { choose(call); });
        define("read_on", [this](Call& call) { call.give(tester(call).readOn()); });
    }

    void bindReading() {
        define("state", [this](Call& call) {
            const auto json = JsonValue::parse(stateJson(tester(call).trial().playthrough(), {}), "");
            call.give(plainValueOf(json.value().toNode()));
        });
        define("flag", [this](Call& call) {
            const ById<Value>& flags = tester(call).world().progress.flags;
            call.give(flags.at(knownId(call, 1, flags, "flag")));
        });
        define("count", [this](Call& call) {
            call.give(tester(call).world().progress.countOf(knownId(call, 1, game_->items, "item")));
        });
        define("logged", [this](Call& call) {
            constexpr auto names = namesOf(HappeningKind{});
            const std::size_t kind = call.choice(1, std::vector<std::string>(names.begin(), names.end()));
            Array ids;
            for (const LogEntry& entry : tester(call).log()) {
                if (entry.happening.kind == static_cast<HappeningKind>(kind)) {
                    ids.emplace_back(entry.happening.id);
                }
            }
            call.give(ids);
        });
    }

    void bindSnapshots() {
        define("snapshot", [this](Call& call) {
            const std::optional<lua::Ref> token = snapshots_.keep(tester(call).snapshot());
            if (!token) {
                fail(call, "the snapshots that the test holds are over the limit of 1024 MB");
            }
            call.give(*token);
        });
        define("restore", [this](Call& call) {
            const Tester::Snapshot* snapshot = snapshots_.find(call.ref(1));
            if (snapshot == nullptr) {
                call.reject(1, "what snapshot() gave");
            }
            tester(call).restore(*snapshot);
        });
    }

    [[nodiscard]] std::string_view lineOf(const Call& call) const {
        const auto source = sources_.find(call.where().file);
        const std::vector<std::string_view> lines =
            split(source != sources_.end() ? std::string_view(source->second) : "", '\n');
        const auto index = static_cast<std::size_t>(call.where().line) - 1;
        return index < lines.size() ? trimmed(lines[index]) : "";
    }

    void bindExpecting() {
        define("expect", [this](Call& call) {
            if (!call.has(1) || !isTrue(call.ref(1))) {
                fail(call, call.has(2) ? "expected " + call.text(2) : "this is not so: " + std::string(lineOf(call)));
            }
        });
        define("expect_equal", [this](Call& call) {
            if (call.value(1) != call.value(2)) {
                fail(call, fmt::format("expected {}, but got {}", shown(call.value(2)), shown(call.value(1))));
            }
        });
        define("expect_text", [this](Call& call) {
            if (!call.text(1).contains(call.text(2))) {
                fail(call,
                     fmt::format("expected a text with {}, but got {}", shown(call.text(2)), shown(call.text(1))));
            }
        });
    }

    std::shared_ptr<const GameDefinition> game_;
    ById<std::string> sources_;
    std::optional<Tester> tester_;
    std::optional<Diagnostic> failure_;
    int calls_ = 0;
    Random random_;
    lua::Machine machine_;
    ById<lua::Ref> modules_;
    KeptSnapshots snapshots_{machine_};
};

} // namespace

std::vector<std::string> playtestNames(const GameDefinition& game) {
    return game.folder.stems("tests", ".lua");
}

TestResult runPlaytest(const std::shared_ptr<const GameDefinition>& game, const std::string& name,
                       const std::function<void(std::string_view)>& print) {
    return Playtest(game, print).run(name);
}

} // namespace diorama
