#include "base/text.h"
#include "base/ticks.h"
#include "content/load/entity_factory.h"
#include "script/api/api.h"
#include "world/motion.h"
#include "world/placement.h"
#include "world/shaping.h"
#include "world/tweening.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

using lua::Call;

void refuseInCondition(const World& world, Call& call) {
    if (world.isInCondition) {
        call.fail("a condition may not spawn or change entities; do that in an event or a hook");
    }
}

std::shared_ptr<const EntityDefinition> orFail(Scripts& scripts, Call& call, EntityFactory::Result result) {
    if (!result) {
        call.fail(result.error());
    }
    scripts.world.reports.forward(scripts.factory().diagnostics());
    return std::move(*result);
}

std::string unusedId(const World& world) {
    std::string id = fmt::format("#{}", world.spawned.count + 1);
    while (findEntity(world, id)) {
        id += '#';
    }
    return id;
}

/// It does not wait for the next test of conditions, which a scene would put off.
void testConditionsOf(Scripts& scripts, Entity& entity) {
    World& world = scripts.world;
    const EntityDefinition& definition = *entity.definition;
    entity.exists = holds(world, &scripts, definition.when);
    entity.isActive = holds(world, &scripts, definition.activeWhen);
    entity.isLocked = definition.gate() != nullptr && holds(world, &scripts, definition.gate()->lockedWhen, false);
}

void spawnFromKeys(Scripts& scripts, Call& call) {
    World& world = scripts.world;
    refuseInCondition(world, call);
    const Node keys = entityKeysAt(scripts, call, 1);
    const auto index = spawnEntity(world, orFail(scripts, call, scripts.factory().make(keys, unusedId(world))));
    if (!index) {
        call.fail(index.error());
    }
    testConditionsOf(scripts, world.entities[*index]);
    call.give(scripts.handles.handleOf(*index));
}

/// Null, with false as the call's result, if the entity is gone.
Entity* subjectOf(Scripts& scripts, Call& call) {
    refuseInCondition(scripts.world, call);
    Entity* entity = scripts.handles.present(scripts.handles.name(call, call.ref(1)));
    if (entity == nullptr) {
        call.give(false);
    }
    return entity;
}

void setKeys(Scripts& scripts, Call& call) {
    const Entity* entity = subjectOf(scripts, call);
    if (entity == nullptr) {
        return;
    }
    const EntityIndex index = scripts.world.indexOf(*entity);
    const Node changes = entityKeysAt(scripts, call, 2);
    const auto definition = orFail(scripts, call, scripts.factory().change(*entity->definition, changes));
    const Actor* actor = definition->as<Actor>();
    if (actor != nullptr && actor->behaviorName.name != entity->definition->as<Actor>()->behaviorName.name) {
        scripts.state.changedBehaviors.push_back(index);
    }
    changeEntity(scripts.world, index, definition, changes);
    call.give(true);
}

/// Lets something shrink to nothing, which the key refuses.
void liftZeros(Node& scale) {
    if (auto* axes = std::get_if<Node::List>(&scale.value)) {
        std::ranges::for_each(*axes, liftZeros);
    } else if (const auto* whole = scale.as<std::int64_t>();
               whole != nullptr ? *whole == 0 : scale.as<double>() != nullptr && std::abs(*scale.as<double>()) < tiny) {
        scale.value = tiny;
    }
}

TweenGoal tweenGoalOf(Scripts& scripts, Call& call, const Entity& entity) {
    constexpr auto tweenable = spelled("position", "heading", "scale", "color");
    Node keys = entityKeysAt(scripts, call, 2);
    for (NodeEntry& entry : std::get<Node::Table>(keys.value)) {
        if (std::ranges::count(tweenable, entry.key) == 0) {
            const std::vector<std::string> known(tweenable.begin(), tweenable.end());
            call.fail("unknown key " + inQuotes(entry.key) +
                      (likelyMeant(entry.key, known)
                           ? suggestion(entry.key, known)
                           : R"(; a tween takes "position", "heading", "scale" and "color")"));
        }
        if (entry.key == "scale") {
            liftZeros(entry.node);
        }
    }
    const auto goal = orFail(scripts, call, scripts.factory().change(*entity.definition, keys));
    const auto given = [&keys](std::string_view key, auto value) {
        return keys.find(key) != nullptr ? std::optional(value) : std::nullopt;
    };
    // The definition's heading has lost any whole turns.
    const std::optional<double> degrees = call.ref(2).get("heading").toValue().value_or(Value()).number();
    return {given("position", goal->position), given("heading", degrees.value_or(goal->heading)),
            given("scale", goal->scale), given("color", goal->color.value_or(Color{}))};
}

/// Starts a tween, and waits for it unless the options say not to. The result says whether it ran to its end.
void runTween(Scripts& scripts, Call& call, const TweenGoal& goal, Timing timing, const Options& options) {
    const EntityName name = scripts.handles.name(call, call.ref(1));
    const bool waits = options.boolean("wait").value_or(true);
    if (waits) {
        requireRunningMap(scripts, call);
    }
    auto poll = [&scripts, name, goal, timing, waits, visit = scripts.state.visit.number, group = std::int64_t{0},
                 endsAt = std::int64_t{0}](Call& waiting) mutable {
        World& world = scripts.world;
        Entity* entity = scripts.state.visit.number == visit ? scripts.handles.present(name) : nullptr;
        if (entity != nullptr && group == 0) {
            // A door or a spawn may have the leader on a walk of its own.
            if (waits && goal.position && entity == &world.leader() && world.isBusy()) {
                return false;
            }
            if (goal.arc && entity->isFigure()) {
                face(world, *entity, *goal.position);
            }
            group = startTween(world, world.indexOf(*entity), goal, timing);
            endsAt = world.tick + timing.duration;
            return false;
        }
        if (entity != nullptr && isTweening(world, group)) {
            return false;
        }
        waiting.give(entity != nullptr && world.tick >= endsAt);
        return true;
    };
    poll(call);
    if (waits) {
        call.waitUntil(std::move(poll));
    } else {
        call.give(true);
    }
}

void tweenKeys(Scripts& scripts, Call& call) {
    Entity* entity = subjectOf(scripts, call);
    if (entity == nullptr) {
        return;
    }
    const TweenGoal goal = tweenGoalOf(scripts, call, *entity);
    const Options options(call, 4, {"ease", "wait"});
    if (const std::optional<Timing> timing = timingOf(call, 3, options)) {
        runTween(scripts, call, goal, *timing, options);
    } else {
        skipTween(scripts.world, scripts.world.indexOf(*entity), goal);
        call.give(true);
    }
}

void jumpTo(Scripts& scripts, Call& call) {
    const Entity* entity = subjectOf(scripts, call);
    if (entity == nullptr) {
        return;
    }
    const Vec3 target = scripts.handles.point(call, call.ref(2));
    const double arc = call.has(3) ? call.numberIn(3, 0, limits::coordinate) : 4;
    const Options options(call, 4, {"seconds", "wait"});
    // It takes as long as gravity would over that curve, but never so little that it cannot be followed.
    constexpr double fastest = 20;
    const double natural = std::max({2 * std::sqrt(arc / scripts.world.game->movement.gravity),
                                     length(target - entity->position()) / fastest, 0.25});
    const int ticks = toTicks(options.number("seconds", 0, 1e6).value_or(natural));
    runTween(scripts, call, {.position = target, .arc = arc}, {Ease::Linear, std::max(ticks, 1)}, options);
}

} // namespace

void bindShaping(Scripts& scripts) {
    scripts.define("map.spawn", [&scripts](Call& call) { spawnFromKeys(scripts, call); });
}

ById<lua::Ref> shapingMethods(Scripts& scripts) {
    ById<lua::Ref> methods;
    for (const auto& [name, body] :
         {std::pair("set", &setKeys), std::pair("tween", &tweenKeys), std::pair("jump_to", &jumpTo)}) {
        methods[name] = scripts.machine.function(name, [&scripts, body](Call& call) { body(scripts, call); });
    }
    return methods;
}

} // namespace diorama
