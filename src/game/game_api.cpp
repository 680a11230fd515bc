#include "content/load/encounter.h"
#include "dialogue/key_tags.h"
#include "game/menus/screens.h"
#include "game/portraits.h"
#include "game/runtime.h"
#include "script/api/api.h"

namespace diorama {
namespace {

using lua::Call;

/// Starts a conversation and waits for its end. `givesChoice` makes the last choice the call's result.
void converse(Runtime& runtime, Call& call, Conversation conversation, bool givesChoice = false) {
    conversation.waiter = call.task();
    startConversation(runtime.state, std::move(conversation));
    call.waitUntil([givesChoice](Call& waiting) {
        const std::optional<Value> choice = waiting.takeAnswer();
        if (choice && choice->isNull()) {
            waiting.fail("the conversation ended with an error, and so does this event");
        }
        if (choice && givesChoice) {
            waiting.give(*choice);
        }
        return choice.has_value();
    });
}

void say(Runtime& runtime, Call& call) {
    call.requireWaiting();
    const std::string title = call.has(2) ? call.text(2) : "";
    const std::optional<EntityName> partner =
        call.has(3) ? std::optional(runtime.scripts.handles.name(call, call.ref(3))) : std::nullopt;
    auto conversation = conversationIn(runtime, call.text(1), title);
    if (!conversation) {
        call.fail(conversation.error());
    }
    conversation->partner = partner;
    converse(runtime, call, std::move(*conversation));
}

dialogue::RichText shownText(const Runtime& runtime, Call& call, std::string_view text) {
    auto read = dialogue::readKeyTags(text, runtime.state.world.game->actions);
    if (!read) {
        call.fail(read.error());
    }
    return std::move(*read);
}

dialogue::Line lineOf(const Runtime& runtime, Call& call, const Options& options, std::string_view text) {
    dialogue::Line line = dialogue::plainLine("", options.text("speaker").value_or(""));
    line.text = shownText(runtime, call, text);
    line.speaker = runtime.state.texts.find(dialogue::speakerContext, line.speakerId).value_or(line.speakerId);
    if (const std::optional<std::string> portrait = options.text("portrait")) {
        const Portraits* known = portraitsOf(runtime.state.world, line.speakerId);
        if (known == nullptr) {
            call.fail("the speaker " + inQuotes(line.speakerId) + " has no portraits");
        }
        if (!known->contains(*portrait)) {
            failUnknown(call, "portrait", *portrait, idsOf(*known));
        }
        line.tags = {*portrait};
    }
    return line;
}

Array saidLines(const DialogueLog& log, const ActionList& actions) {
    Array lines;
    for (const SaidLine& line : log.lines) {
        // A save may name an action that the game no longer has.
        const bool isSound = dialogue::readKeyTags(line.text, actions).has_value();
        lines.emplace_back(
            Dictionary{{"speaker", textOrNil(line.speaker)},
                       {"text", isSound ? line.text : dialogue::writeKeyTags(dialogue::plainLine(line.text).text)},
                       {"choice", line.isChoice}});
    }
    return lines;
}

void choose(Runtime& runtime, Call& call) {
    call.requireWaiting();
    const Value choices = call.value(1);
    const auto* list = choices.as<Array>();
    if (list == nullptr || list->empty()) {
        call.reject(1, "a list of one or more choices");
    }
    const Options options(call, 2, {"prompt", "speaker", "portrait", "cancel"});
    const std::optional<double> cancel = options.number("cancel", 1, static_cast<double>(list->size()));
    dialogue::Line line = lineOf(runtime, call, options, options.text("prompt").value_or(""));
    for (const Value& choice : *list) {
        line.responses.emplace_back().text = shownText(runtime, call, toText(choice));
    }
    TextBox box = boxFor(std::move(line));
    if (cancel) {
        box.cancelChoice = static_cast<std::size_t>(*cancel) - 1;
    }
    converse(runtime, call, {.box = std::move(box)}, true);
}

void fight(Runtime& runtime, Call& call) {
    requireRunningMap(runtime.scripts, call);
    if (runtime.scripts.caller == Scripts::Caller::BattleHandler) {
        call.fail("a battle cannot begin within another; queue an event for afterwards");
    }
    const Options options(call, 2, {"first_strike"});
    const std::optional<std::size_t> striker = options.choice("first_strike", spelled("player", "enemy"));
    const Battle wanted{call.has(1) ? call.value(1) : Value(),
                        static_cast<FirstStrike>(striker ? *striker + 1 : 0),
                        {},
                        call.where(),
                        call.task()};
    if (const std::optional<std::string> fault = faultOfEncounter(*runtime.state.world.game, wanted.encounter)) {
        call.fail(*fault);
    }

    auto poll = [&runtime, wanted, hasStarted = false](Call& waiting) mutable {
        const GameState& state = runtime.state;
        // It waits for another battle to end, and for a fade-out, under which it would be fought unseen.
        if (!hasStarted && !state.battles.current && !state.world.departure && !state.world.respawn && !state.shift) {
            hasStarted = true;
            startBattle(runtime, wanted);
        }
        const std::optional<Value> result = waiting.takeAnswer();
        if (result) {
            waiting.give(*result);
        }
        return result.has_value();
    };
    poll(call);
    call.waitUntil(std::move(poll));
}

void bindNames(Runtime& runtime) {
    lua::Machine& machine = runtime.scripts.machine;
    const GameDefinition& game = *runtime.state.world.game;
    const auto tableOr = [](const Value& data) { return data.isNull() ? Array{} : data; };
    machine.define("tr", [&runtime](Call& call) {
        call.give(call.has(2) ? runtime.state.texts.catalog().translate("", call.text(1), call.text(2), call.integer(3))
                              : runtime.state.texts(call.text(1)));
    });
    machine.define("game.character", [&runtime, &game, tableOr](Call& call) {
        const Character& character = game.characters.at(knownId(call, 1, game.characters, "character"));
        call.give(Dictionary{{"name", runtime.state.texts(character.name)}, {"data", tableOr(character.data)}});
    });
    machine.define("game.item", [&runtime, &game, tableOr](Call& call) {
        const Item& item = game.items.at(knownId(call, 1, game.items, "item"));
        call.give(Dictionary{{"name", runtime.state.texts(item.name)},
                             {"description", runtime.state.texts(item.description)},
                             {"data", tableOr(item.data)}});
    });
    machine.define("game.music", [&runtime, &game](Call& call) {
        call.give(Dictionary{{"name", runtime.state.texts(game.music.at(knownId(call, 1, game.music, "music")).name)}});
    });
}

} // namespace

void bindGame(Runtime& runtime) {
    Scripts& scripts = runtime.scripts;
    scripts.define("say", [&runtime](Call& call) { say(runtime, call); });
    scripts.define("ui.choose", [&runtime](Call& call) { choose(runtime, call); });
    scripts.define("ui.message", [&runtime](Call& call) {
        call.requireWaiting();
        const dialogue::Line line =
            lineOf(runtime, call, Options(call, 2, {"speaker", "portrait"}), toText(call.value(1)));
        converse(runtime, call, {.box = boxFor(line)});
    });
    scripts.define("ui.log", [&runtime](Call& call) {
        call.give(saidLines(runtime.state.conversations.log, runtime.state.world.game->actions));
    });
    scripts.define("battle.start", [&runtime](Call& call) { fight(runtime, call); });
    bindMapStack(runtime);
    bindSaves(runtime);
    bindNames(runtime);
    bindScreens(runtime);
}

} // namespace diorama
