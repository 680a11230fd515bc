#include "base/text.h"
#include "base/ticks.h"
#include "script/api/api.h"
#include "world/abilities/blows.h"
#include "world/acts.h"
#include "world/motion.h"
#include "world/placement.h"
#include "world/presence.h"
#include "world/riding.h"
#include "world/routes/passing.h"
#include "world/shaping.h"
#include "world/types/entity_rules.h"

namespace diorama {
namespace {

using lua::Call;
using Property = std::function<lua::Any(const Entity&)>;

/// A walk to someone ends beside them, since it could never end within them.
CarriedPoint destination(Scripts& scripts, Call& call, const Entity& walker) {
    const World& world = scripts.world;
    const lua::Ref value = call.ref(2);
    const Vec3 point = scripts.handles.point(call, value);
    const bool namesEntity =
        scripts.handles.isHandle(value) || (value.type() == "string" && findEntity(world, call.text(2)));
    const Entity* other = namesEntity ? scripts.handles.present(scripts.handles.name(call, value)) : nullptr;
    if (other == nullptr || other == &walker) {
        return aimOfWalk(world, walker, point);
    }
    if (rulesOf(*other).carries()) {
        return pinTo(world, other, point);
    }
    if (!other->definition->solid && !other->isFigure()) {
        const bool isAsWritten = point == other->definition->position;
        return aimOfWalk(world, walker, isAsWritten ? carriedSinceStart(groundUnder(world, walker), point) : point);
    }

    const Vec3 beside = placeBeside(world, walker, *other);
    const Entity* ground = groundUnder(world, *other);
    return ground != nullptr ? pinTo(world, ground, beside) : aimOfWalk(world, walker, beside);
}

void walkTo(Scripts& scripts, Call& call) {
    World& world = scripts.world;
    const EntityName name = scripts.handles.name(call, call.ref(1));
    requireRunningMap(scripts, call);
    if (scripts.handles.present(name) == nullptr) {
        call.give(false);
        return;
    }
    const CarriedPoint target = destination(scripts, call, *scripts.handles.present(name));
    const std::optional<double> speed = Options(call, 3, {"speed"}).number("speed", 0.01, 1000);
    const Walk::Kind kind = scripts.caller == Scripts::Caller::Behavior ? Walk::Kind::Leg : Walk::Kind::Scripted;

    const auto start = [&scripts, name, target, speed, kind, map = world.map](Call&) {
        if (Entity* entity = scripts.world.map == map ? scripts.handles.present(name) : nullptr) {
            startCarriedWalk(scripts.world, *entity, target, speed, kind);
        }
    };
    const auto isDone = [&scripts, name, target, map = world.map](Call& waiting) {
        const Entity* entity = scripts.world.map == map ? scripts.handles.present(name) : nullptr;
        if (entity != nullptr && entity->walk && entity->walk->target == target) {
            return false;
        }
        // Another walk may have taken its place, and arrived somewhere else.
        waiting.give(entity != nullptr && !entity->walk && entity->hasArrived &&
                     length(flat(entity->position() - positionOf(scripts.world, target))) < 1);
        return true;
    };
    // A door or a spawn may have the leader on a walk of its own.
    if (scripts.handles.present(name) == &world.leader()) {
        takeTurn(scripts, call, start, isDone);
    } else {
        start(call);
        call.waitUntil(isDone);
    }
}

void turn(Scripts& scripts, Call& call, Entity& entity) {
    constexpr auto compass = spelled("north", "east", "south", "west");
    World& world = scripts.world;
    const std::string name = call.type(2) == "string" ? call.text(2) : "";
    if (const auto found = std::ranges::find(compass, name);
        found != compass.end() && !world.map->points.contains(name)) {
        setPose(world, entity, entity.position(), 90.0 * static_cast<double>(found - compass.begin()));
    } else if (call.type(2) == "number") {
        setPose(world, entity, entity.position(), wrapHeading(call.number(2)));
    } else {
        face(world, entity, scripts.handles.point(call, call.ref(2)));
    }
}

void play(const World& world, Call& call, Entity& entity) {
    const bool loops = Options(call, 3, {"loop"}).boolean("loop").value_or(false);
    std::string clip = call.has(2) ? call.text(2) : "";
    const Look* look = shownLook(world, world.indexOf(entity));
    if (call.has(2) && look != nullptr && !look->model->animations.empty() && animationFor(*look, clip) == nullptr) {
        failUnknown(call, "animation", clip, clipsOf(*look));
    }
    entity.clip = std::move(clip);
    entity.clipLoops = loops;
    entity.clipSince = world.tick;
}

void hitWith(Scripts& scripts, Call& call, const Entity& entity) {
    World& world = scripts.world;
    constexpr auto blows = namesOf(Blow{});
    std::vector<std::string> known(blows.begin(), blows.end());
    known.insert(known.end(), world.scriptedAbilities.begin(), world.scriptedAbilities.end());
    if (!call.has(2) && !scripts.state.ability) {
        call.fail(R"(no script's ability is in use, so name the blow, as in hit("strike"))");
    }
    const std::size_t chosen =
        call.has(2) ? call.choice(2, known) : std::ranges::find(known, scripts.state.ability->use.name) - known.begin();
    if (!isRunning(world, entity)) {
        return;
    }
    if (chosen < blows.size()) {
        hit(world, world.indexOf(entity), static_cast<Blow>(chosen));
    } else if (const auto take = rulesOf(entity).hitByScript) {
        take(world, world.indexOf(entity), known[chosen]);
    }
}

ById<lua::Ref> makeMethods(Scripts& scripts) {
    World& world = scripts.world;
    ById<lua::Ref> methods = shapingMethods(scripts);
    // On an entity that is gone, a method does nothing and returns false.
    const auto method = [&](const char* name, std::function<void(Call&, Entity&)> body) {
        methods[name] = scripts.machine.function(name, [&scripts, body = std::move(body)](Call& call) {
            Entity* entity = scripts.handles.present(scripts.handles.name(call, call.ref(1)));
            if (entity != nullptr) {
                body(call, *entity);
            }
            call.give(entity != nullptr);
        });
    };
    const auto requireMapEntity = [](Call& call, const Entity& entity) {
        if (entity.definition->as<PartyMember>()) {
            call.fail(
                "this is for the map's own entities; use the functions of \"party\" for the player and the followers");
        }
    };

    methods["walk_to"] = scripts.machine.function("walk_to", [&scripts](Call& call) { walkTo(scripts, call); });
    method("face", [&scripts](Call& call, Entity& entity) { turn(scripts, call, entity); });
    method("teleport", [&scripts](Call& call, Entity& entity) {
        relocate(scripts.world, entity, scripts.handles.point(call, call.ref(2)));
    });
    method("play", [&world](Call& call, Entity& entity) { play(world, call, entity); });
    method("hit", [&scripts](Call& call, Entity& entity) { hitWith(scripts, call, entity); });
    method("emote", [](Call& call, Entity& entity) {
        entity.emote = {call.text(2), toTicks(call.has(3) ? call.numberIn(3, 0, 3600) : 1)};
    });
    method("hop", [&world](Call& call, Entity& entity) {
        if (entity.body.footing) {
            launch(entity.body, call.has(2) ? call.numberIn(2, 0, 1000) : world.game->movement.jumpSpeed * 0.7);
        }
    });
    method("remove", [&world, requireMapEntity](Call& call, Entity& entity) {
        requireMapEntity(call, entity);
        removeEntity(world, world.indexOf(entity));
    });
    method("set_inside", [&world, requireMapEntity](Call& call, Entity& entity) {
        requireMapEntity(call, entity);
        entity.place = call.has(2) && call.text(2) == "everywhere" ? Place::Everywhere : placeArgument(world, call, 2);
        world.isDisturbed = true;
    });
    return methods;
}

Vec3 extentOf(const Entity& entity) {
    const Capsule& capsule = entity.body.capsule;
    return entity.isFigure() ? Vec3{2 * capsule.radius, capsule.height, 2 * capsule.radius} : entity.definition->size;
}

ById<Property> makeProperties(Scripts& scripts) {
    return {{"position", [&scripts](const Entity& entity) { return scripts.handles.pointOf(entity.position()); }},
            {"heading", [](const Entity& entity) { return entity.heading; }},
            {"grounded", [](const Entity& entity) { return entity.body.footing.has_value(); }},
            {"type", [](const Entity& entity) { return textOrNil(entity.definition->type); }},
            {"character", [](const Entity& entity) { return textOrNil(entity.character); }},
            {"solid", [](const Entity& entity) { return entity.definition->solid; }},
            {"visible", [](const Entity& entity) { return entity.definition->visible; }},
            {"scale", [&scripts](const Entity& entity) { return scripts.handles.pointOf(entity.definition->scale); }},
            {"size", [&scripts](const Entity& entity) { return scripts.handles.pointOf(extentOf(entity)); }},
            {"data", [](const Entity& entity) {
                 return entity.definition->data.isNull() ? Array{} : entity.definition->data;
             }}};
}

void noteField(const Scripts& scripts, const EntityName& name, std::string_view key) {
    if (key == "position" && !name.visit) {
        scripts.note(Access::Place);
    } else if (key == "character" && !name.visit) {
        scripts.note(Access::Leader);
    } else if (key == "exists" || key == "solid" || key == "position" || key == "remove" || key == "set") {
        scripts.note(name.visit ? Access::Entity : Access::Party, name.id);
    }
}

} // namespace

void bindEntities(Scripts& scripts) {
    Handles& handles = scripts.handles;
    scripts.define("entity", [&handles](Call& call) {
        const std::optional<EntityIndex> index = handles.indexOf(handles.name(call, call.ref(1)));
        const bool isId = call.type(1) == "string";
        call.give(index ? handles.handleOf(*index) : (isId ? handles.retired(call.text(1)) : call.ref(1)));
    });

    const auto read = [&scripts, methods = makeMethods(scripts), properties = makeProperties(scripts)](Call& call) {
        const std::string_view key = call.view(2);
        const EntityName name = scripts.handles.name(call, call.ref(1));
        if (scripts.watcher) {
            noteField(scripts, name, key);
        }
        if (const auto method = methods.find(key); method != methods.end()) {
            call.give(method->second);
        } else if (key == "exists") {
            call.give(scripts.handles.present(name) != nullptr);
        } else if (const auto property = properties.find(key); property != properties.end()) {
            const std::optional<EntityIndex> index = scripts.handles.indexOf(name);
            call.give(index ? property->second(scripts.world.entities[*index]) : lua::Any());
        } else {
            std::vector<std::string> known = idsOf(methods);
            std::ranges::copy(idsOf(properties), std::back_inserter(known));
            known.emplace_back("exists");
            call.fail("an entity has no " + inQuotes(key) + suggestion(key, known));
        }
    };
    handles.entityMetatable.set("__index", scripts.machine.function("entity", read));
    handles.entityMetatable.set("__newindex", scripts.machine.function("entity", [](Call& call) {
        call.fail("an entity's fields cannot be set; use its methods, or keep the value in \"state\"");
    }));
}

} // namespace diorama
