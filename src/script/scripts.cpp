#include "script/scripts.h"

#include "base/text.h"
#include "content/keys/reader.h"
#include "content/kits/kit.h"
#include "content/load/entity_factory.h"
#include "script/api/api.h"
#include "script/player_scripts.h"
#include "script/state/saved_state.h"
#include "world/presence.h"
#include "world/shaping.h"

namespace diorama {
namespace {

lua::MachineSettings notingRandom(lua::MachineSettings settings, const GameFunctions& functions) {
    settings.onRandom = [&functions] { functions.note(Access::Random); };
    return settings;
}

} // namespace

std::vector<std::string> namesIn(const lua::Ref& table) {
    std::vector<std::string> names;
    for (const lua::Ref& key : table.keys()) {
        if (key.type() == "string") {
            names.push_back(toText(key.toValue().value_or("?")));
        }
    }
    return names;
}

Scripts::Scripts(World& target, ScriptState& kept, lua::MachineSettings settings)
    : world(target), state(kept), machine(target.progress.random, notingRandom(std::move(settings), *this)),
      handles(machine, target, kept.visit), events(machine.newTable()), interactions(machine.newTable()),
      behaviors(machine.newTable()), abilities(machine.newTable()), hooks(machine.newTable()) {
    bindTables(*this);
    bindCore(*this);
    bindEntities(*this);
    bindShaping(*this);
    bindQueries(*this);
    bindParty(*this);
    bindMap(*this);
    bindCamera(*this);
    bindDrawing(*this);
}

bool Scripts::load(Diagnostics& diagnostics) {
    const std::size_t errorsBefore = diagnostics.errorCount();
    lua::Ref kitsHandler;
    for (const std::string& name : scriptFilesOf(*world.game)) {
        machine.beginTick();
        const lua::Ref formerHandler = machine.global("battle.handler");
        const auto text = readGameText(*world.game, name);
        if (const auto loaded = text ? machine.load(name, *text) : std::unexpected(text.error()); !loaded) {
            diagnostics.add(loaded.error());
        } else if (isKitFile(name)) {
            kitsHandler = machine.global("battle.handler");
        } else if (!formerHandler.isNil() && formerHandler != kitsHandler &&
                   machine.global("battle.handler") != formerHandler) {
            diagnostics.error({name}, "battle.handler is defined twice; an earlier script has it too");
        }
    }
    // A script that failed may have been the one to define them.
    if (diagnostics.errorCount() == errorsBefore) {
        checkAbilityNames(*this, diagnostics);
    }
    machine.sealGlobals();
    const std::array<std::pair<std::string, lua::Ref>, 7> roots{{{"", machine.global("_G")},
                                                                 {pointMetatableName, handles.pointMetatable},
                                                                 {"(events)", events},
                                                                 {"(interactions)", interactions},
                                                                 {"(behaviors)", behaviors},
                                                                 {"(abilities)", abilities},
                                                                 {"(hooks)", hooks}}};
    originals.gather(machine.global("state"), roots);
    machine.beginTick();
    return diagnostics.errorCount() == errorsBefore;
}

Extensions Scripts::extensions() const {
    Extensions all{namesIn(interactions), namesIn(behaviors), abilityNames()};
    all.interactionKinds.insert(all.interactionKinds.end(), hostInteractions.begin(), hostInteractions.end());
    return all;
}

EntityFactory& Scripts::factory() {
    if (!factory_ || !factory_->serves(*world.map)) {
        factory_ = std::make_shared<EntityFactory>(world.game, world.map, extensions());
    }
    return *factory_;
}

void Scripts::define(std::string_view name, lua::Function function) {
    machine.define(name, [this, name = std::string(name), function = std::move(function)](lua::Call& call) {
        if (world.entities.empty()) {
            call.fail(inQuotes(name) +
                      " cannot be called while the scripts are loading; call it from an event or a hook");
        }
        function(call);
    });
}

std::expected<lua::Ref, std::string> Scripts::findEvent(const std::string& name) const {
    if (lua::Ref function = events.get(name); !function.isNil()) {
        return function;
    }
    const std::vector<std::string> known = namesIn(events);
    return std::unexpected(
        "unknown event " + inQuotes(name) +
        (likelyMeant(name, known) ? suggestion(name, known) : "; define it in a script as a function in \"events\""));
}

void Scripts::queueEvent(const Reference& event, std::optional<EntityIndex> source) {
    const auto function = findEvent(event.name);
    if (!function) {
        world.reports.fault({Severity::Error, event.where, function.error()});
    } else if (!state.events.push(machine, event.name, *function,
                                  {source ? lua::Any(handles.handleOf(*source)) : lua::Any()})) {
        world.reports.fault({Severity::Error, event.where, "too many events are waiting"});
    }
}

void Scripts::addHook(Hook hook, const lua::Ref& function) {
    const auto number = static_cast<int>(hook);
    if (hooks.get(number).isNil()) {
        hooks.set(number, machine.newTable());
    }
    const lua::Ref functions = hooks.get(number);
    functions.set(functions.length() + 1, function);
    usedHooks_ |= 1U << static_cast<unsigned>(hook);
}

void Scripts::runHooks(Hook hook, const std::vector<lua::Any>& arguments) {
    if ((usedHooks_ & 1U << static_cast<unsigned>(hook)) == 0) {
        return;
    }
    const lua::Ref functions = hooks.get(static_cast<int>(hook));
    // One that a hook adds waits for the next time.
    for (std::int64_t at = 1, count = functions.length(); at <= count; ++at) {
        const lua::Ref function = functions.get(at);
        if (!function.isFunction()) {
            continue;
        }
        if (const auto result = machine.call(function, arguments); !result) {
            world.reports.fault(result.error());
            // It would fail again sixty times a second.
            if (hook == Hook::Draw) {
                functions.set(at, false);
            }
        }
    }
}

bool Scripts::startSideTask(const SideTask& side) {
    const lua::Turn::Status status = resumeSideTask(side);
    if (status == lua::Turn::Status::Running) {
        state.sideTasks.push_back(side);
    }
    return status != lua::Turn::Status::Failed;
}

lua::Turn::Status Scripts::resumeSideTask(const SideTask& side) {
    lua::Turn turn = machine.resume(side.task);
    if (turn.hasFailed()) {
        turn.error.where = turn.error.where.line > 0 ? turn.error.where : side.where;
        recoverFromError(world, turn.error);
    }
    return turn.status;
}

std::vector<lua::TaskId> Scripts::resume(lua::TaskId first) {
    reclaimRemoved(world, [this](EntityIndex index) {
        endBehavior(index);
        handles.retire(index);
    });
    if (first == lua::TaskId::None) {
        resumeAbility(*this);
        state.events.resume(machine, world);
    }
    std::vector<lua::TaskId> failed;
    for (const SideTask& side : state.sideTasks) {
        if (side.task >= first && resumeSideTask(side) == lua::Turn::Status::Failed) {
            failed.push_back(side.task);
        }
    }
    std::erase_if(state.sideTasks, [this](const SideTask& side) { return !machine.isRunning(side.task); });
    for (const EntityIndex index : std::exchange(state.changedBehaviors, {})) {
        endBehavior(index);
    }
    if (!world.locks.any()) {
        resumeBehaviors();
    }
    return failed;
}

void Scripts::endBehavior(EntityIndex index) {
    if (const auto ended = state.behaviors.extract(index)) {
        machine.cancel(ended.mapped());
    }
}

void Scripts::resumeBehaviors() {
    caller = Caller::Behavior;
    // A behaviour that spawns or changes an entity then changes a copy of the roster.
    const std::shared_ptr<const Roster> roster = world.roster;
    for (const EntityIndex index : roster->of<Actor>()) {
        const Entity& entity = world.entities[index];
        const Actor& actor = *entity.definition->as<Actor>();
        if (actor.behavior != Behavior::Scripted || index == world.leaderIndex || !isRunning(world, entity) ||
            entity.state.get<ActorState>().isStunned()) {
            continue;
        }
        const auto [known, isNew] = state.behaviors.try_emplace(index);
        lua::TaskId& task = known->second;
        // One that returns starts again.
        if (isNew || (task != lua::TaskId::None && !machine.isRunning(task))) {
            task = machine.start(behaviors.get(actor.behaviorName.name), {handles.handleOf(index)});
        }
        if (const lua::Turn turn = machine.resume(task); turn.hasFailed()) {
            world.reports.fault(turn.error);
            world.hasScriptFailed = true;
            task = lua::TaskId::None;
        }
    }
    caller = Caller::Other;
}

void Scripts::leaveMap() {
    for (const auto& [index, task] : std::exchange(state.behaviors, {})) {
        machine.cancel(task);
    }
    state.changedBehaviors.clear();
    factory_.reset();
    handles.leaveMap();
}

SuspendedVisit Scripts::setMapAside() {
    for (const EntityIndex index : std::exchange(state.changedBehaviors, {})) {
        endBehavior(index);
    }
    SuspendedVisit visit{state.visit.number, state.visit.latelyRemoved, std::exchange(state.behaviors, {})};
    factory_.reset();
    handles.setMapAside();
    return visit;
}

void Scripts::takeUp(SuspendedVisit visit) {
    state.behaviors = std::move(visit.behaviors);
    state.visit.latelyRemoved = std::move(visit.latelyRemoved);
    handles.takeUp(visit.number);
}

dialogue::Outcome Scripts::call(std::string_view name, std::span<const Value> arguments) {
    const lua::Ref function = machine.global(name);
    if (!function.isFunction()) {
        return std::unexpected(
            "unknown function " + inQuotes(name) +
            (name.starts_with("events.") ? R"(; start an event with game.queue("NAME"))" : "; define it in a script"));
    }
    const auto results = machine.call(function, std::vector<lua::Any>(arguments.begin(), arguments.end()));
    if (!results) {
        return std::unexpected(inQuotes(name) + " failed: " + toString(results.error()));
    }
    return results->empty() ? Value() : results->front().toValue("its result");
}

} // namespace diorama
