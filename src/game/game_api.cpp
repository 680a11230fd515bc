#include "dialogue/key_tags.h"
#include "game/session.h"
#include "script/api/api.h"

namespace diorama {
namespace {

using lua::Call;

/// Waits for a conversation, and ends it if the script that waits is ended first.
void waitFor(Call& call, const std::shared_ptr<Conversation>& conversation,
             std::function<void(Call&, const Conversation&)> finish) {
    const auto abandon = [conversation](Conversation* held) { held->isOver = true; };
    std::unique_ptr<Conversation, decltype(abandon)> guard(conversation.get(), abandon);
    call.waitUntil([guard = std::move(guard), finish = std::move(finish)](Call& waiting) {
        if (guard->isOver) {
            finish(waiting, *guard);
        }
        return guard->isOver;
    });
}

void say(Session& session, Call& call) {
    call.requireWaiting();
    const std::string title = call.has(2) ? call.text(2) : "";
    const std::optional<EntityName> partner =
        call.has(3) ? std::optional(session.scripts.handles.name(call, call.ref(3))) : std::nullopt;
    const auto conversation = session.conversations.startFile(call.text(1), title);
    if (!conversation) {
        call.fail(conversation.error());
    }
    (*conversation)->partner = partner;
    waitFor(call, *conversation, [](Call& waiting, const Conversation& over) {
        if (over.hasFailed) {
            waiting.fail("the conversation ended with an error, and so does this event");
        }
    });
}

dialogue::RichText shownText(Call& call, std::string_view text) {
    auto read = dialogue::readKeyTags(text);
    if (!read) {
        call.fail(read.error());
    }
    return std::move(*read);
}

dialogue::Line lineOf(const Session& session, Call& call, const Options& options, std::string_view text) {
    dialogue::Line line = dialogue::plainLine("", options.text("speaker").value_or(""));
    line.text = shownText(call, text);
    line.speaker = session.texts.find(dialogue::speakerContext, line.speakerId).value_or(line.speakerId);
    return line;
}

void choose(Session& session, Call& call) {
    call.requireWaiting();
    const dialogue::Value choices = call.value(1);
    const auto* list = choices.as<dialogue::Array>();
    if (list == nullptr || list->empty()) {
        call.reject(1, "a list of one or more choices");
    }
    const Options options(call, 2, {"prompt", "speaker", "cancel"});
    const std::optional<double> cancel = options.number("cancel", 1, static_cast<double>(list->size()));
    dialogue::Line line = lineOf(session, call, options, options.text("prompt").value_or(""));
    for (const dialogue::Value& choice : *list) {
        line.responses.emplace_back().text = shownText(call, toText(choice));
    }
    const std::shared_ptr<Conversation> conversation = session.conversations.startBox(std::move(line));
    if (cancel) {
        conversation->box->cancelChoice = static_cast<std::size_t>(*cancel) - 1;
    }
    waitFor(call, conversation,
            [](Call& waiting, const Conversation& over) { waiting.give(static_cast<int>(over.choice) + 1); });
}

void startBattle(Session& session, Call& call) {
    requireRunningMap(session.scripts, call);
    const Options options(call, 2, {"first_strike"});
    const std::optional<std::size_t> striker = options.choice("first_strike", spelled("player", "enemy"));
    const Battle wanted{call.has(1) ? call.value(1) : dialogue::Value(),
                        static_cast<FirstStrike>(striker ? *striker + 1 : 0),
                        {},
                        call.where()};

    // It waits for another battle to end, and for a fade-out, under which it would be fought unseen.
    const auto tryStart = [&session, wanted] {
        const bool mustWait = session.battles.current() != nullptr || session.world.departure || session.world.respawn;
        return mustWait ? nullptr : session.battles.start(wanted);
    };
    call.waitUntil([tryStart, battle = tryStart()](Call& waiting) mutable {
        battle = battle ? battle : tryStart();
        if (battle && battle->result) {
            waiting.give(std::string(nameOf(*battle->result)));
        }
        return battle && battle->result;
    });
}

std::string slotArgument(const Session& session, Call& call) {
    std::string slot = call.has(1) ? toText(call.value(1)) : session.usualSlot;
    if (const auto valid = SaveStore::checkSlot(slot); !valid) {
        call.fail(valid.error());
    }
    return slot;
}

void bindSaves(Session& session) {
    Scripts& scripts = session.scripts;
    scripts.define("game.save", [&session](Call& call) {
        const std::string slot = slotArgument(session, call);
        // Here the author gets a line for it, as the save itself cannot give one.
        if (const auto state = session.scripts.machine.global("state").toValue("state"); !state) {
            call.fail(state.error());
        }
        std::erase_if(session.pendingSaves, [&](const PendingSave& pending) { return pending.slot == slot; });
        session.pendingSaves.push_back({slot});
    });
    scripts.define("game.load", [&session](Call& call) {
        const std::string slot = slotArgument(session, call);
        const bool isSound = session.saves.read(slot).has_value();
        if (isSound) {
            session.wishes.load = slot;
        }
        call.give(isSound);
    });
    scripts.define("game.quit", [&session](Call&) { session.wishes.quit = true; });
}

void bindNames(Session& session) {
    lua::Machine& machine = session.scripts.machine;
    const GameDefinition& game = *session.world.game;
    const auto tableOr = [](const dialogue::Value& data) { return data.isNull() ? dialogue::Array{} : data; };
    machine.define("tr", [&session](Call& call) {
        call.give(call.has(2) ? session.texts.catalog().translate("", call.text(1), call.text(2), call.integer(3))
                              : session.texts(call.text(1)));
    });
    machine.define("game.character", [&session, &game, tableOr](Call& call) {
        const Character& character = game.characters.at(knownId(call, 1, game.characters, "character"));
        call.give(dialogue::Dictionary{{"name", session.texts(character.name)}, {"data", tableOr(character.data)}});
    });
    machine.define("game.item", [&session, &game, tableOr](Call& call) {
        const Item& item = game.items.at(knownId(call, 1, game.items, "item"));
        call.give(dialogue::Dictionary{{"name", session.texts(item.name)},
                                       {"description", session.texts(item.description)},
                                       {"data", tableOr(item.data)}});
    });
    machine.define("game.music", [&session, &game](Call& call) {
        call.give(
            dialogue::Dictionary{{"name", session.texts(game.music.at(knownId(call, 1, game.music, "music")).name)}});
    });
}

} // namespace

void bindGame(Session& session) {
    Scripts& scripts = session.scripts;
    scripts.define("say", [&session](Call& call) { say(session, call); });
    scripts.define("ui.choose", [&session](Call& call) { choose(session, call); });
    scripts.define("ui.message", [&session](Call& call) {
        call.requireWaiting();
        const dialogue::Line line = lineOf(session, call, Options(call, 2, {"speaker"}), toText(call.value(1)));
        waitFor(call, session.conversations.startBox(line), [](Call&, const Conversation&) {});
    });
    scripts.define("ui.add_menu_entry", [&session](Call& call) {
        if (const auto event = session.scripts.findEvent(call.text(2)); !event) {
            call.fail(event.error());
        }
        if (!session.world.locks.holds(Lock::Menu)) {
            call.fail("entries are added as the menu opens; call this from the hook \"menu\"");
        }
        session.menuEntries.emplace_back(call.text(1), Reference{call.text(2), call.where()});
    });
    scripts.define("battle.start", [&session](Call& call) { startBattle(session, call); });
    bindSaves(session);
    bindNames(session);
}

} // namespace diorama
