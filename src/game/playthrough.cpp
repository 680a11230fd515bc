#include "game/playthrough.h"

#include "game/open_game.h"
#include "world/placement.h"

#include <fmt/core.h>

namespace diorama {
namespace {

void collectLog(GameState& state) {
    for (Happening& happening : state.world.reports.happenings) {
        state.log.push_back({state.tick, std::move(happening)});
    }
    state.world.reports.happenings.clear();
}

} // namespace

std::optional<Playthrough> Playthrough::start(std::shared_ptr<const GameDefinition> game, const StartOptions& options,
                                              Diagnostics& diagnostics, Host host) {
    host.saves = SaveStore(options.saves, options.slots);
    auto runtime = openGame(std::move(game), options, std::move(host), diagnostics);
    return runtime ? std::optional(Playthrough(std::move(runtime))) : std::nullopt;
}

void Playthrough::step(const Input& input) {
    ++state().tick;
    state().log.clear();
    diorama::step(*runtime_, input);
    collectLog(state());
    if (const std::optional<NextStart> next = std::exchange(state().hostRequests.start, std::nullopt)) {
        startOver(*next);
        collectLog(state());
    }
}

/// Everything starts afresh, the scripts too, so that nothing of the abandoned game shows through.
void Playthrough::startOver(const NextStart& wanted) {
    Diagnostics diagnostics;
    GameState& former = state();
    StartOptions options = former.isAtTitle ? runtime_->options : StartOptions();
    if (!wanted.load) {
        options.seed = runtime_->options.seed;
    }
    options.battles = runtime_->options.battles;
    options.language = former.texts.language();
    options.textSpeed = former.textSpeed;
    options.load = wanted.load;
    options.title = wanted.isTitle;
    // A new game must not be saved over the last one.
    options.usualSlot = wanted.load || wanted.isTitle ? std::nullopt : std::optional(host().saves.freeSlot());
    options.lastSlot = former.saving.lastSlot;
    if (auto next = openGame(former.world.game, options, host(), diagnostics)) {
        next->state.tick = former.tick;
        next->state.log = former.log;
        next->state.held = former.held;
        next->state.heldInMenus = former.heldInMenus;
        next->state.world.screen.shade = fadeTicks;
        std::ranges::move(former.world.reports.faults, std::back_inserter(next->state.world.reports.faults));
        runtime_ = std::move(next);
    }
    world().reports.forward(diagnostics);
}

bool Playthrough::isWaitingForMap() const {
    const World& current = world();
    const auto isMissing = [this](const Reference& map) {
        return map && !runtime_->loader.isReady(*runtime_, map.name);
    };
    if (isShiftDue(state())) {
        return isMissing(state().shift->map);
    }
    return current.departure && current.departure->ticks + 1 >= fadeTicks && !current.locks.stopsMap() &&
           isMissing(current.departure->map);
}

Playthrough::Snapshot::Snapshot(const std::shared_ptr<Runtime>& runtime)
    : runtime_(runtime), state_(runtime->state), lua_(runtime->scripts.machine.image()), saves_(runtime->host.saves) {}

void Playthrough::restore(const Snapshot& snapshot) {
    if (runtime_ != snapshot.runtime_) {
        snapshot.runtime_->host.settings = host().settings;
        runtime_ = snapshot.runtime_;
    }
    runtime_->state = snapshot.state_;
    runtime_->scripts.machine.restore(snapshot.lua_);
    runtime_->host.saves = snapshot.saves_;
    // The map that was on its way may not be the one that this state waits for.
    runtime_->loader.cancel();
    makeRoomForChain(world());
}

std::string Playthrough::hash() const {
    Hasher hasher;
    hasher.add(state());
    hasher.add(captureState(scripts()).tables);
    scripts().machine.hashWaits(hasher);
    return fmt::format("{:016x}", hasher.digest());
}

const GameState& Playthrough::state() const {
    return runtime_->state;
}

GameState& Playthrough::state() {
    return runtime_->state;
}

const Host& Playthrough::host() const {
    return runtime_->host;
}

Host& Playthrough::host() {
    return runtime_->host;
}

Scripts& Playthrough::scripts() const {
    return runtime_->scripts;
}

const Extensions& Playthrough::extensions() const {
    return runtime_->extensions;
}

const StartOptions& Playthrough::options() const {
    return runtime_->options;
}

std::vector<Diagnostic> Playthrough::takeDiagnostics() {
    return std::exchange(world().reports.faults, {});
}

} // namespace diorama
