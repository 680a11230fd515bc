#include "game/requests.h"

#include "game/saving.h"

namespace diorama {
namespace {

void startBattleWith(Session& session, EntityIndex index, FirstStrike firstStrike, const dialogue::Value& encounter) {
    const EntityDefinition& definition = *session.world.entities[index].definition;
    const Actor* actor = definition.as<Actor>();
    const bool isEnemy = actor != nullptr && actor->isEnemy;
    if (session.battles.current() == nullptr) {
        session.battles.start({encounter.isNull() && isEnemy ? actor->encounter : encounter, firstStrike,
                               isEnemy ? std::optional(index) : std::nullopt, definition.where});
    }
}

void interact(Session& session, EntityIndex index) {
    World& world = session.world;
    Scripts& scripts = session.scripts;
    const Interaction& interaction = world.entities[index].definition->interact;
    if (interaction.kind == "conversation") {
        if (const auto conversation = session.conversations.startFile(interaction.file, interaction.title.name)) {
            (*conversation)->partner = scripts.handles.nameOf(index);
        } else {
            world.reports.fault({Severity::Error, interaction.title.where, conversation.error()});
        }
    } else if (interaction.kind == "cutscene") {
        scripts.queueEvent(interaction.event, index);
    } else if (interaction.kind == "battle") {
        startBattleWith(session, index, FirstStrike::Nobody, interaction.encounter);
    } else if (interaction.kind == "save") {
        useSavePoint(session, index, interaction);
    } else if (const auto handler = session.hooks.interactions.find(interaction.kind);
               handler != session.hooks.interactions.end()) {
        handler->second(world, index, interaction.params);
    } else {
        scripts.events.push({interaction.kind,
                             scripts.interactions.at(interaction.kind),
                             {scripts.handles.handleOf(index), interaction.params}});
    }
}

} // namespace

void answerRequests(Session& session) {
    World& world = session.world;
    // Taken first, since a hook may make more; those wait for the next round.
    for (const Request& request : std::exchange(world.reports.requests, {})) {
        if (const auto* event = std::get_if<EventRequest>(&request)) {
            session.scripts.queueEvent(event->event, event->caller);
        } else if (const auto* use = std::get_if<InteractionRequest>(&request)) {
            interact(session, use->entity);
        } else if (const auto* battle = std::get_if<BattleRequest>(&request)) {
            startBattleWith(session, battle->enemy, battle->firstStrike, {});
        } else if (const auto* change = std::get_if<InsideChanged>(&request)) {
            const auto idOf = [&](Place place) {
                return isInside(place) ? dialogue::Value(world.map->idOf(place)) : dialogue::Value();
            };
            session.scripts.runHooks(Hook::InsideChanged, {idOf(change->to), idOf(change->from)});
        }
    }
}

} // namespace diorama
