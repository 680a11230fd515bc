#include "base/terminal_text.h"
#include "base/text.h"
#include "library/convert.h"
#include "library/game_internals.h"
#include "world/conditions.h"

#include <iostream>

namespace diorama::core {
namespace {

std::optional<std::string> given(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

StartOptions fromPublic(const Options& options) {
    return {.map = given(options.map),
            .spawn = given(options.spawn),
            .seed = options.seed,
            .flags = options.flags,
            .language = given(options.language),
            .load = given(options.load),
            .saves = given(options.saves.string())};
}

/// An exception that left in the middle of a tick would leave locks held for good.
bool runHandler(World& world, const SourceLocation& where, const std::string& name,
                const std::function<void()>& handler) {
    try {
        handler();
        return true;
    } catch (const std::exception& exception) {
        world.reports.fault({Severity::Error, where, "the host's " + name + " failed: " + inQuotes(exception.what())});
        return false;
    }
}

HostInteraction adaptInteraction(Game& game, const Host& host, const std::string& kind) {
    return [&game, &host, kind](World& world, EntityIndex index, const diorama::Value& params) {
        runHandler(world, world.entities[index].definition->interact.where, "interaction " + inQuotes(kind),
                   [&] { host.interactions.at(kind)(game, toPublic(world, index), toPublic(params)); });
    };
}

HostBattleHandler adaptBattle(Game& game, const Host& host, std::optional<Playthrough>& playthrough) {
    return [&game, &host, &playthrough](const diorama::Value& encounter, FirstStrike firstStrike,
                                        const Controls& controls) -> std::optional<BattleResult> {
        const diorama::Battle& current = *playthrough->state().battles.current;
        const Battle battle{toPublic(encounter), static_cast<Battle::FirstStrike>(firstStrike),
                            current.ticks - diorama::Battle::transitionTicks, toPublic(controls.input.held),
                            toPublic(controls.pressed)};
        std::optional<Battle::Result> result;
        if (!runHandler(playthrough->world(), current.where, "battle handler",
                        [&] { result = host.battle(game, battle); })) {
            return BattleResult::Fled;
        }
        return result ? std::optional(static_cast<BattleResult>(*result)) : std::nullopt;
    };
}

void reportAll(const Host& host, const std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        host.report(toPublic(diagnostic));
    }
}

void reportError(const Host& host, std::string message) {
    host.report(toPublic(Diagnostic{Severity::Error, {}, std::move(message)}));
}

} // namespace

Game::Game() : state_(std::make_unique<State>()) {}
Game::~Game() = default;

std::unique_ptr<Game> Game::start(const std::filesystem::path& folder, const Options& options, Host host) {
    std::unique_ptr<Game> game(new Game());
    State& state = *game->state_;
    state.host = std::move(host);
    if (!state.host.report) {
        state.host.report = [](const Message& message) { std::cerr << forTerminal(message.text) << '\n'; };
    }

    diorama::Host hooks;
    hooks.print = [&state](std::string_view line) { state.host.report({Message::Kind::Print, std::string(line)}); };
    for (const auto& [kind, handler] : state.host.interactions) {
        hooks.interactions[kind] = adaptInteraction(*game, state.host, kind);
    }
    if (state.host.battle) {
        hooks.battle = adaptBattle(*game, state.host, state.playthrough);
    }

    Diagnostics diagnostics;
    if (const auto definition = loadGame(folder, diagnostics)) {
        state.playthrough = Playthrough::start(definition, fromPublic(options), diagnostics, std::move(hooks));
    }
    reportAll(state.host, diagnostics.all());
    if (!state.playthrough) {
        return nullptr;
    }
    reportAll(state.host, state.playthrough->takeDiagnostics());
    return game;
}

void Game::step(const Input& input) {
    if (std::exchange(state_->isStepping, true)) {
        reportError(state_->host, "a handler cannot step the game; it is called again on the next tick");
        return;
    }
    diorama::Input converted = fromPublic(input);
    const ById<OwnAction>& known = state_->world().game->ownActions;
    for (const std::string& id : input.ownActions) {
        if (const auto own = known.find(id); own != known.end()) {
            converted.held.add(own->second.action);
        } else {
            reportError(state_->host, "unknown action " + inQuotes(id) + "; add it under [actions] in game.toml");
        }
    }
    state_->playthrough->step(converted);
    state_->isStepping = false;
    reportAll(state_->host, state_->playthrough->takeDiagnostics());
}

Snapshot Game::snapshot() const {
    Snapshot snapshot;
    if (state_->isStepping || state_->playthrough->scripts().machine.isBusy()) {
        reportError(state_->host, "a handler cannot take a snapshot; take it between steps");
    } else {
        snapshot.contents_ = std::make_shared<const Snapshot::Contents>(
            Snapshot::Contents{state_->playthrough->snapshot(), state_->identity});
    }
    return snapshot;
}

bool Game::restore(const Snapshot& snapshot) {
    if (state_->isStepping || state_->playthrough->scripts().machine.isBusy()) {
        reportError(state_->host, "a handler cannot restore a snapshot; restore it between steps");
        return false;
    }
    if (!snapshot.contents_ || snapshot.contents_->owner != state_->identity) {
        reportError(state_->host, "a snapshot can be restored only into the game that it was taken of");
        return false;
    }
    state_->playthrough->restore(snapshot.contents_->game);
    return true;
}

std::optional<Value> Game::call(std::string_view function, const Value::List& arguments) {
    const diorama::Value given = fromPublic(arguments);
    const dialogue::Outcome result = state_->playthrough->scripts().call(function, *given.as<diorama::Array>());
    if (!result) {
        reportError(state_->host, result.error());
        return std::nullopt;
    }
    return toPublic(*result);
}

bool Game::setFlag(std::string_view name, const Value& value) {
    const auto set = diorama::setFlag(state_->world().progress, name, fromPublic(value));
    if (!set) {
        reportError(state_->host, set.error());
    }
    return set.has_value();
}

} // namespace diorama::core
