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
}

EntityRules actorType(std::string_view name, std::string_view help, Actor usual) {
    EntityRules type{{name, help, {.details = std::move(usual), .movement = Movement::None, .solid = true}}};
    type.keys.keys = {
        detailKey(
            "behavior", &Actor::behaviorName,
            R"("stand", "face_player", "wander", "patrol", "chase", "guard" or a script's own. Default: "guard" with `on_spot` or `vision`, "patrol" with a path, otherwise "stand".)"),
        detailKey("speed", &Actor::speed, "Default: `npc_speed`.").range(tiny, 1000),
        detailKey("path", &Actor::path, "The loop that a patrol or a guard walks."),
        detailKey("pause", &Actor::pause, "The wait at each point, and between a wanderer's walks.").range(0),
        detailKey("wander_radius", &Actor::wanderRadius, "How far from its position it wanders.").range(0, 1000),
        detailKey("notice", &Actor::notice, "A chaser goes after a player whom it sees this near.").range(0),
        detailKey("give_up", &Actor::giveUp, "A chaser turns back this far from its position.").range(0),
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
        detailKey("encounter", &Actor::encounter, "For the battle handler. Without it, touching starts no battle."));
    type.hit = [](World& world, EntityIndex index, Blow blow) { stun(world, world.entities[index], blow); };
    return type;
}

} // namespace diorama
