#include "game/playthrough.h"

#include "base/hasher.h"
#include "base/text.h"
#include "game/map_loader.h"
#include "world/conditions.h"
#include "world/placement.h"
#include "world/step.h"
#include "world/travel.h"

#include <fmt/core.h>

namespace diorama {

struct Session {
    World world;
    HostHooks hooks;
    MapLoader loader;
    Controls controls;
    std::int64_t tick = 0;
    std::vector<LogEntry> log;
};

namespace {

void travel(Session& session) {
    World& world = session.world;
    if (world.departure && !session.loader.hasBegun()) {
        session.loader.begin(world.game, world.departure->map, {}, session.hooks.beforeMapLoad);
    }
    if (!isReadyToSwap(world)) {
        return;
    }
    const LoadedMap loaded = session.loader.take();
    const Reference& spawnId = world.departure->spawn;
    const auto spawn = loaded.map ? loaded.map->findSpawn(spawnId.name) : nullptr;
    for (const Diagnostic& diagnostic : loaded.diagnostics.all()) {
        if (diagnostic.severity == Severity::Error) {
            world.reports.fault(diagnostic);
        }
    }
    if (!spawn) {
        world.reports.fault({Severity::Error, spawnId.where, spawn.error()});
    }
    if (loaded.map && spawn) {
        arrive(world, loaded.map, **spawn);
    } else {
        turnBack(world);
    }
}

} // namespace

std::optional<Playthrough> Playthrough::start(std::shared_ptr<const GameDefinition> game, const StartOptions& options,
                                              Diagnostics& diagnostics, HostHooks hooks) {
    Progress progress = Progress::atStart(*game, options.seed.value_or(0));
    for (const std::string_view flag : options.flags) {
        const std::size_t equals = flag.find('=');
        if (const auto set = setFlag(progress, trimmed(flag.substr(0, equals)),
                                     dialogue::parseSetting(trimmed(flag.substr(equals + 1))));
            !set) {
            diagnostics.error({}, set.error());
            return std::nullopt;
        }
    }
    const auto map = loadMap(*game, {options.map.value_or(game->start.map)}, {}, diagnostics);
    if (!map) {
        return std::nullopt;
    }
    const auto spawn = map->findSpawn(options.spawn.value_or(options.map ? "" : game->start.spawn.name));
    if (!spawn) {
        diagnostics.error(game->start.spawn.where, spawn.error());
        return std::nullopt;
    }
    return Playthrough(std::make_unique<Session>(
        Session{makeWorld({std::move(game), map, std::move(progress)}, **spawn), std::move(hooks)}));
}

Playthrough::Playthrough(std::unique_ptr<Session> session) : session_(std::move(session)) {}
Playthrough::Playthrough(Playthrough&& other) noexcept = default;
Playthrough& Playthrough::operator=(Playthrough&& other) noexcept = default;
Playthrough::~Playthrough() = default;

void Playthrough::step(const Input& input) {
    Session& session = *session_;
    ++session.tick;
    session.controls = {input, input.held.without(session.controls.input.held)};
    diorama::step(session.world, session.controls);
    travel(session);
    session.world.reports.requests.clear();
    session.log.clear();
    for (Happening& happening : std::exchange(session.world.reports.happenings, {})) {
        session.log.push_back({session.tick, std::move(happening)});
    }
}

bool Playthrough::isWaitingForMap() const {
    const std::optional<Departure>& departure = session_->world.departure;
    return departure && departure->ticks + 1 >= fadeTicks && session_->loader.hasBegun() && !session_->loader.isReady();
}

std::int64_t Playthrough::tick() const {
    return session_->tick;
}

std::string Playthrough::hash() const {
    Hasher hasher;
    hasher.add(session_->world);
    return fmt::format("{:016x}", hasher.digest());
}

const World& Playthrough::world() const {
    return session_->world;
}
World& Playthrough::world() {
    return session_->world;
}
std::span<const LogEntry> Playthrough::log() const {
    return session_->log;
}
std::vector<Diagnostic> Playthrough::takeDiagnostics() {
    return std::exchange(session_->world.reports.faults, {});
}

} // namespace diorama
