#include "game/requests.h"

#include "world/memories.h"

namespace diorama {
namespace {

void startBattleWith(Runtime& runtime, EntityIndex index, FirstStrike firstStrike, const Value& encounter) {
    const EntityDefinition& definition = *runtime.state.world.entities[index].definition;
    const Actor* actor = definition.as<Actor>();
    const bool isEnemy = actor != nullptr && actor->isEnemy;
    if (!runtime.state.battles.current && !runtime.state.shift) {
        startBattle(runtime, {encounter.isNull() && isEnemy ? actor->encounter : encounter, firstStrike,
                              isEnemy ? std::optional(index) : std::nullopt, definition.where});
    }
}

void interact(Runtime& runtime, EntityIndex index) {
    World& world = runtime.state.world;
    Scripts& scripts = runtime.scripts;
    const Interaction& interaction = world.entities[index].definition->interact;
    if (interaction.kind == "conversation") {
        if (auto conversation = conversationIn(runtime, interaction.file, interaction.title.name)) {
            conversation->partner = scripts.handles.nameOf(index);
            startConversation(runtime.state, std::move(*conversation));
        } else {
            world.reports.fault({Severity::Error, interaction.title.where, conversation.error()});
        }
    } else if (interaction.kind == "cutscene") {
        scripts.queueEvent(interaction.event, index);
    } else if (interaction.kind == "battle") {
        startBattleWith(runtime, index, FirstStrike::Nobody, interaction.encounter);
    } else if (interaction.kind == "save") {
        useSavePoint(runtime, index, interaction);
    } else if (const auto handler = runtime.host.interactions.find(interaction.kind);
               handler != runtime.host.interactions.end()) {
        handler->second(world, index, interaction.params);
    } else {
        scripts.state.events.push(scripts.machine, interaction.kind, scripts.interactions.get(interaction.kind),
                                  {scripts.handles.handleOf(index), interaction.params});
    }
}

} // namespace

void answerRequests(Runtime& runtime) {
    World& world = runtime.state.world;
    // Taken first, since a hook may make more; those wait for the next round.
    for (const Request& request : std::exchange(world.reports.requests, {})) {
        if (const auto* event = std::get_if<EventRequest>(&request)) {
            runtime.scripts.queueEvent(event->event, event->caller);
            if (event->spendsCaller) {
                runtime.state.saving.spentOnScene.push_back(
                    memoryKey(world.map->id, *world.entities[*event->caller].definition));
            }
        } else if (const auto* use = std::get_if<InteractionRequest>(&request)) {
            interact(runtime, use->entity);
        } else if (const auto* battle = std::get_if<BattleRequest>(&request)) {
            startBattleWith(runtime, battle->enemy, battle->firstStrike, {});
        } else if (const auto* change = std::get_if<InsideChanged>(&request)) {
            const auto idOf = [&](Place place) { return isInside(place) ? Value(world.map->idOf(place)) : Value(); };
            runtime.scripts.runHooks(Hook::InsideChanged, {idOf(change->to), idOf(change->from)});
        }
    }
}

} // namespace diorama
