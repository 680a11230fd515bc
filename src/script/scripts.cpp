#include "script/scripts.h"

#include "base/text.h"
#include "content/keys/reader.h"
#include "script/api/api.h"
#include "world/conditions.h"
#include "world/presence.h"

namespace diorama {

Scripts::Scripts(World& target, std::function<void(std::string_view)> print)
    : world(target), machine(target.progress.random, {std::move(print)}), handles(machine, target),
      events(machine, target) {
    bindTables(*this);
    bindCore(*this);
    bindEntities(*this);
    bindParty(*this);
    bindMap(*this);
    bindDrawing(*this);
}

bool Scripts::load(Diagnostics& diagnostics) {
    const std::size_t errorsBefore = diagnostics.errorCount();
    for (const std::string& name : world.game->folder.filesUnder("scripts", ".lua")) {
        machine.beginTick();
        const lua::Ref formerHandler = machine.global("battle.handler");
        const auto text = world.game->folder.readText(name);
        if (const auto loaded = text ? machine.load(name, *text) : std::unexpected(text.error()); !loaded) {
            diagnostics.add(loaded.error());
        } else if (!formerHandler.isNil() && machine.global("battle.handler") != formerHandler) {
            diagnostics.error({name}, "battle.handler is defined twice; an earlier script has it too");
        }
    }
    machine.sealGlobals();
    machine.beginTick();
    return diagnostics.errorCount() == errorsBefore;
}

Extensions Scripts::extensions() const {
    return {idsOf(interactions), idsOf(behaviors)};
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
    if (const auto found = eventFunctions.find(name); found != eventFunctions.end()) {
        return found->second;
    }
    const std::vector<std::string> known = idsOf(eventFunctions);
    return std::unexpected(
        "unknown event " + inQuotes(name) +
        (likelyMeant(name, known) ? suggestion(name, known) : "; define it in a script as a function in \"events\""));
}

void Scripts::queueEvent(const Reference& event, std::optional<EntityIndex> source) {
    const auto function = findEvent(event.name);
    if (!function) {
        world.reports.fault({Severity::Error, event.where, function.error()});
    } else if (!events.push({event.name, *function, {source ? lua::Any(handles.handleOf(*source)) : lua::Any()}})) {
        world.reports.fault({Severity::Error, event.where, "too many events are waiting"});
    }
}

void Scripts::runHooks(Hook hook, const std::vector<lua::Any>& arguments) {
    std::vector<lua::Ref>& functions = hooks[static_cast<std::size_t>(hook)];
    // A copy, since a hook may add another.
    for (const lua::Ref& function : std::vector(functions)) {
        if (const auto result = machine.call(function, arguments); !result) {
            world.reports.fault(result.error());
            // It would fail again sixty times a second.
            if (hook == Hook::Draw) {
                std::erase(functions, function);
            }
        }
    }
}

std::shared_ptr<const lua::Task> Scripts::startTask(const lua::Ref& function, const std::vector<lua::Any>& arguments,
                                                    const SourceLocation& where) {
    const SideTask side{std::make_shared<lua::Task>(machine.start(function, arguments)), where};
    if (resumeTask(side)) {
        tasks_.push_back(side);
    }
    return side.task;
}

bool Scripts::resumeTask(const SideTask& side) {
    const lua::Task::Status status = side.task->resume();
    if (status == lua::Task::Status::Failed) {
        Diagnostic error = side.task->error();
        error.where = error.where.line > 0 ? error.where : side.where;
        recoverFromError(world, error);
    }
    return status == lua::Task::Status::Running;
}

void Scripts::resume() {
    events.resume();
    tasks_.remove_if([this](const SideTask& side) { return !resumeTask(side); });
    if (!behaviors.empty() && !world.locks.any()) {
        resumeBehaviors();
    }
}

void Scripts::resumeBehaviors() {
    caller = Caller::Behavior;
    for (const EntityIndex index : world.roster->of<Actor>()) {
        const Entity& entity = world.entities[index];
        const Actor& actor = *entity.definition->as<Actor>();
        if (actor.behavior != Behavior::Scripted || index == world.leaderIndex || !isRunning(world, entity) ||
            std::get<ActorState>(entity.state).isStunned()) {
            continue;
        }
        // One that returns starts again; one that fails stays failed for the visit.
        auto task = behaviorTasks_.find(index);
        if (task == behaviorTasks_.end() || task->second.status() == lua::Task::Status::Done) {
            task = behaviorTasks_
                       .insert_or_assign(
                           index, machine.start(behaviors.at(actor.behaviorName.name), {handles.handleOf(index)}))
                       .first;
        }
        if (task->second.status() == lua::Task::Status::Running && task->second.resume() == lua::Task::Status::Failed) {
            world.reports.fault(task->second.error());
        }
    }
    caller = Caller::Other;
}

void Scripts::leaveMap() {
    behaviorTasks_.clear();
    handles.leaveMap();
}

dialogue::Outcome Scripts::get(std::string_view name) {
    return WorldHost(world).get(name);
}

std::expected<void, std::string> Scripts::set(std::string_view name, dialogue::Value value) {
    return WorldHost(world).set(name, std::move(value));
}

dialogue::Outcome Scripts::call(std::string_view name, std::span<const dialogue::Value> arguments) {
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
    return results->empty() ? dialogue::Value() : results->front().toValue("its result");
}

} // namespace diorama
