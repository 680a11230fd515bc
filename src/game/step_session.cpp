#include "game/menus/pages.h"
#include "game/session.h"
#include "world/contacts.h"
#include "world/placement.h"
#include "world/step.h"
#include "world/travel.h"

namespace diorama {
namespace {

/// What menus and choices take as newly pressed: a stick pushed well over counts as a direction.
ActionSet menuPresses(Session& session, const Input& input) {
    constexpr int push = 600;
    ActionSet held = input.held;
    for (const auto& [action, amount] :
         {std::pair(Action::Up, input.move.y), std::pair(Action::Down, -input.move.y),
          std::pair(Action::Right, input.move.x), std::pair(Action::Left, -input.move.x)}) {
        if (amount >= push) {
            held.add(action);
        }
    }
    return held.without(std::exchange(session.heldInMenus, held));
}

void stepMenu(Session& session, ActionSet pressed) {
    World& world = session.world;
    if (session.menu.isOpen()) {
        session.menu.step(pressed, true, world.reports);
        if (!session.menu.isOpen()) {
            world.locks.release(Lock::Menu);
        }
    } else if (pressed.has(Action::Menu) && mayFire(world) && world.menuDelay == 0) {
        takeLock(world, Lock::Menu);
        world.reports.sound("menu_open");
        session.menuEntries.clear();
        session.scripts.runHooks(Hook::Menu);
        session.menu.open([&session] { return pausePage(session); });
    }
}

void swapMaps(Session& session) {
    World& world = session.world;
    const LoadedMap loaded = session.loader.take();
    world.reports.forward(loaded.diagnostics);
    const auto spawn = loaded.map ? loaded.map->findSpawn(world.departure->spawn.name) : nullptr;
    if (!spawn) {
        world.reports.fault({Severity::Error, world.departure->spawn.where, spawn.error()});
    }
    if (!loaded.map || !spawn) {
        turnBack(world);
        return;
    }
    session.scripts.leaveMap();
    arrive(world, loaded.map, **spawn);
    greetMap(session, (*spawn)->id);
}

void useSavePoint(Session& session, EntityIndex index, const Interaction& interaction) {
    World& world = session.world;
    PendingSave save{interaction.slot.empty() ? session.usualSlot : interaction.slot};
    const auto slot = SaveStore::checkSlot(save.slot);
    const auto spawn = world.map->findSpawn(interaction.spawn);
    if (!slot || !spawn) {
        world.reports.fault({Severity::Error, interaction.where, slot ? spawn.error() : slot.error()});
        return;
    }
    if (!interaction.spawn.empty()) {
        save.place.emplace(world.map->id, whereaboutsAt(world, **spawn));
    }
    session.pendingSaves.push_back(std::move(save));
    if (interaction.event) {
        session.scripts.queueEvent(interaction.event, index);
    }
}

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

void writeSave(Session& session, const PendingSave& pending) {
    World& world = session.world;
    const auto state = session.scripts.machine.global("state").toValue("state");
    if (!state) {
        world.reports.fault(
            {Severity::Error, {}, "the game could not be saved, and the last save is untouched: " + state.error()});
        return;
    }
    SavedGame save{
        world.game->version, world.map->id, whereaboutsOf(world),     world.respawnPoint, world.music.jukebox,
        world.progress,      *state,        world.chain.presentGuests};
    if (pending.place) {
        std::tie(save.map, save.here) = *pending.place;
        save.respawnPoint = save.here;
    } else if (const Entity& player = world.entities[0]; world.leaderIndex != 0) {
        // Loading hands control back, so it is the waiting party's place that counts.
        save.here.position = player.position();
        save.here.heading = player.heading;
        save.here.inside = world.map->idOf(player.place);
    } else if (world.isUsing(Ability::Dig) || world.isUsing(Ability::Fly)) {
        save.here.position = world.ability->mark;
    }
    if (const auto written = session.saves.write(pending.slot, save); !written) {
        world.reports.fault(written.error());
        return;
    }
    session.usualSlot = pending.slot;
    world.reports.log(HappeningKind::Save, pending.slot);
    world.reports.sound("save");
}

} // namespace

void greetMap(Session& session, const std::string& spawnId) {
    session.scripts.runHooks(Hook::MapChanged, {session.world.map->id, spawnId});
    if (const Reference& event = session.world.map->onEnter) {
        session.scripts.queueEvent(event, std::nullopt);
    }
}

void stepSession(Session& session, const Input& input) {
    World& world = session.world;
    Scripts& scripts = session.scripts;
    const ActionSet pressed = menuPresses(session, input);
    if (session.isAtTitle) {
        session.menu.step(pressed, false, world.reports);
        return;
    }
    scripts.machine.beginTick();
    scripts.canvas.items.clear();
    scripts.controls = {input, input.held.without(std::exchange(session.held, input.held))};

    // The world goes first, so the press that closes a box or the menu finds it still locked, and starts nothing.
    step(world, scripts.controls);
    if (isReadyToSwap(world)) {
        answerRequests(session);
        swapMaps(session);
    }
    const bool hasBoxTakenInput =
        !session.menu.isOpen() && session.conversations.step(pressed, session.settings.textSpeed);
    if (hasBoxTakenInput) {
        scripts.controls.pressed = {};
    } else {
        stepMenu(session, pressed);
    }
    if (!session.menu.isOpen()) {
        session.battles.step();
        scripts.resume();
    }
    // Twice, so that what a new event or conversation sets off at once leaves no tick without a lock.
    for (int round = 0; round < 2; ++round) {
        answerRequests(session);
        scripts.events.startWaiting();
        session.conversations.settle();
    }
    scripts.runHooks(Hook::Draw);

    if (world.departure && !session.loader.hasBegun()) {
        session.loader.begin(world.game, world.departure->map, session.extensions, session.hooks.beforeMapLoad);
    }
    if (!world.locks.any()) {
        for (const PendingSave& pending : std::exchange(session.pendingSaves, {})) {
            writeSave(session, pending);
        }
    }
}

} // namespace diorama
