#include "world/npc/actors.h"
#include "world/npc/enemies.h"
#include "world/types/toolkit.h"

namespace diorama {
namespace {

void finishActor(EntityDefinition& entity, const Node& keys, const GameDefinition& /*game*/, Reader& reader) {
    auto& actor = entity.details.edit<Actor>();
    if (!actor.behaviorName) {
        const Behavior unwatchful = actor.path.empty() ? Behavior::Stand : Behavior::Patrol;
        actor.behavior = actor.onSpot || keys.find("vision") != nullptr ? Behavior::Guard : unwatchful;
        return;
    }
    constexpr auto builtIn = namesOf(Behavior{});
    std::vector<std::string> known(builtIn.begin(), builtIn.end());
    known.insert(known.end(), reader.extensions.behaviors.begin(), reader.extensions.behaviors.end());
    const std::string& name = actor.behaviorName.name;
    const auto found = std::ranges::find(known, name);
    if (found == known.end()) {
        reader.diagnostics.error(actor.behaviorName.where,
                                 "unknown behavior " + inQuotes(name) + suggestion(name, known));
    }
    actor.behavior = std::min(Behavior::Scripted, static_cast<Behavior>(found - known.begin()));
    // Games had behaviours of their own by these names before the engine did.
    if (actor.behavior > Behavior::Guard && std::ranges::count(reader.extensions.behaviors, name) > 0) {
        actor.behavior = Behavior::Scripted;
    }
    if (actor.behavior == Behavior::Fly) {
        entity.movement = keys.find("movement") != nullptr ? entity.movement : Movement::Disabled;
        actor.pause = keys.find("pause") != nullptr ? actor.pause : 0;
    }
}

EntityRules actorType(std::string_view name, std::string_view help, Actor usual) {
    EntityRules type{{name, help, {.details = std::move(usual), .movement = Movement::None, .solid = true}}};
    type.keys.keys = {
        detailKey(
            "behavior", &Actor::behaviorName,
            R"("stand", "face_player", "wander", "patrol", "chase", "guard", "flee", "keep_distance", "fly", "ambush", "charge" or a script's own. Default: "guard" with `on_spot` or `vision`, "patrol" with a path, otherwise "stand".)"),
        detailKey("speed", &Actor::speed, "Default: `npc_speed`.").range(tiny, 1000),
        detailKey("path", &Actor::path, "The loop that it walks or flies."),
        detailKey("pause", &Actor::pause,
                  "The wait at each point (for a flier, 0 by default), between a wanderer's walks, and after a charge.")
            .range(0),
        detailKey("wander_radius", &Actor::wanderRadius, "How far from its position it wanders.").range(0, 1000),
        detailKey("notice", &Actor::notice,
                  "It chases, charges, ambushes, flees or keeps its distance from a leader who comes this near.")
            .range(0),
        detailKey("give_up", &Actor::giveUp,
                  "It goes no further than this from its position, after the leader or away.")
            .range(0),
        detailKey("distance", &Actor::distance, R"(How far from the leader it stays with "keep_distance".)").range(0),
        detailKey("charge_speed", &Actor::chargeSpeed, "Default: twice its `speed`.").range(tiny, 1000),
        detailKey("vision", &Actor::vision, "The length of a guard's view.").range(0, 1000),
        detailKey("range", &Actor::range, "A guard also looks for a leader this near, in any direction.").range(0),
        detailKey("asleep", &Actor::asleep, "Shows the sleep clip, and changes nothing else."),
        detailKey("on_spot", &Actor::onSpot, "The event that a guard starts on seeing the player.")};
    type.finish = finishActor;
    type.start = [](Entity& entity, const EntityMemory&) { entity.state.set(ActorState{}); };
    type.step = stepActors;
    return type;
}

} // namespace

EntityRules npcType() {
    EntityRules type = actorType("npc", "A character.", {});
    type.hit = [](World& world, EntityIndex index, Blow blow) {
        world.entities[index].state.get<ActorState>().wasHitByBoomerang |= blow == Blow::Throw;
    };
    return type;
}

EntityRules enemyType() {
    EntityRules type =
        actorType("enemy", "A character whom abilities stun, and whose touch can start a battle.", {.isEnemy = true});
    type.keys.keys.push_back(
        detailKey("encounter", &Actor::encounter, "For the battle handler. Without it, touching starts no battle.")
            .is(Meaning::Encounter));
    type.hit = [](World& world, EntityIndex index, Blow blow) { stun(world, world.entities[index], blow); };
    return type;
}

} // namespace diorama
