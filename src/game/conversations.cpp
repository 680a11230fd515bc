#include "game/conversations.h"

#include "base/text.h"
#include "dialogue/button_waits.h"
#include "game/runtime.h"
#include "world/presence.h"
#include "world/step.h"

namespace diorama {
namespace {

/// A conversation that only calls and never speaks must not hang the tick.
constexpr int mostStepsAtOnce = 1000;

/// Returns whether a conversation cannot go on just now, because it waits for a call or a button, or is over.
bool isHeldUp(const lua::Machine& machine, Conversation& conversation) {
    if (!machine.isRunning(conversation.command)) {
        conversation.command = lua::TaskId::None;
    }
    if (conversation.waiter != lua::TaskId::None && !machine.isRunning(conversation.waiter)) {
        conversation.isOver = true;
    }
    return conversation.command != lua::TaskId::None || conversation.awaited.bits != 0 || conversation.isOver;
}

void fail(Conversation& conversation) {
    conversation.isOver = true;
    conversation.hasFailed = true;
}

void run(Runtime& runtime, Conversation& conversation, const dialogue::Command& command) {
    Scripts& scripts = runtime.scripts;
    const dialogue::Call& call = command.call;
    const auto awaited = dialogue::actionsAwaitedBy(call, scripts.world.game->actions);
    if (!awaited) {
        scripts.world.reports.fault({Severity::Error, call.where, awaited.error()});
        fail(conversation);
        return;
    }
    if (awaited->bits != 0) {
        conversation.awaited = command.waits ? *awaited : ActionSet();
        return;
    }
    const lua::Ref function = scripts.machine.global(call.name);
    if (!function.isFunction()) {
        if (const auto outcome = WorldEnvironment(scripts.world, &scripts).call(call.name, call.arguments); !outcome) {
            scripts.world.reports.fault({Severity::Error, call.where, outcome.error()});
            fail(conversation);
        }
        return;
    }
    const lua::TaskId task = scripts.machine.start(function, {call.arguments.begin(), call.arguments.end()});
    conversation.command = command.waits ? task : lua::TaskId::None;
    if (!scripts.startSideTask({task, call.where}) && command.waits) {
        fail(conversation);
    }
}

void perform(Runtime& runtime, Conversation& conversation, const dialogue::Mutation& mutation) {
    WorldEnvironment environment(runtime.state.world, &runtime.scripts);
    const auto command = conversation.runner->perform(mutation, environment);
    if (!command) {
        runtime.state.world.reports.fault(command.error());
        fail(conversation);
    } else if (*command) {
        run(runtime, conversation, **command);
    }
}

void advance(Runtime& runtime, Conversation& conversation) {
    if (!conversation.mutations.empty()) {
        const dialogue::Mutation mutation = std::move(conversation.mutations.front());
        conversation.mutations.pop_front();
        perform(runtime, conversation, mutation);
        return;
    }
    WorldEnvironment environment(runtime.state.world, &runtime.scripts);
    Diagnostics warnings;
    dialogue::Step step = conversation.runner->next(environment, warnings);
    runtime.state.world.reports.forward(warnings);
    if (auto* line = std::get_if<dialogue::Line>(&step)) {
        conversation.box = boxFor(std::move(*line));
    } else if (const auto* command = std::get_if<dialogue::Command>(&step)) {
        run(runtime, conversation, *command);
    } else if (const auto* error = std::get_if<Diagnostic>(&step)) {
        runtime.state.world.reports.fault(*error);
        fail(conversation);
    } else {
        conversation.isOver = true;
    }
}

void closeBox(Conversation& conversation, DialogueLog& log) {
    const TextBox box = *std::exchange(conversation.box, std::nullopt);
    conversation.isOver = !conversation.runner;
    log.add(box.line);
    for (const dialogue::Utterance& other : box.line.simultaneous) {
        log.add(other);
    }
    if (box.line.responses.empty()) {
        return;
    }
    log.add(box.line.responses[box.selected], true);
    conversation.choice = box.responseIndices[box.selected];
    if (conversation.runner) {
        conversation.runner->choose(conversation.choice);
    }
    for (const dialogue::Mark& mark : box.line.responses[box.selected].text.marks) {
        if (mark.mutation) {
            conversation.mutations.push_back(*mark.mutation);
        }
    }
}

/// Counts how long `cancel` has been held, and returns whether that moves the open box on in this tick.
bool stepSkipping(Conversations& conversations, ActionSet held) {
    constexpr int ticksBetweenSkips = 3;
    const TextBox* box = conversations.box();
    const bool isAsking = box != nullptr && box->isTyped() && !box->line.responses.empty();
    int& ticks = conversations.skipTicks;
    ticks = held.has(Action::Cancel) && !conversations.queue.empty() && !isAsking ? ticks + 1 : 0;
    if (ticks == Conversations::ticksBeforeSkipping + ticksBetweenSkips) {
        ticks = Conversations::ticksBeforeSkipping;
    }
    return ticks == Conversations::ticksBeforeSkipping;
}

void takePresses(Conversation& conversation, ActionSet pressed, DialogueLog& log, Reports& reports) {
    TextBox& box = *conversation.box;
    const std::size_t count = box.line.responses.size();
    if (count > 1 && pressed.has(Action::Up) != pressed.has(Action::Down)) {
        box.selected = (box.selected + (pressed.has(Action::Down) ? 1 : count - 1)) % count;
        reports.sound("menu_move");
    }
    if (pressed.has(Action::Interact)) {
        reports.sound(count > 0 ? "menu_select" : "text_advance");
        closeBox(conversation, log);
    } else if (pressed.has(Action::Cancel) && box.cancelChoice) {
        box.selected = *box.cancelChoice;
        reports.sound("menu_back");
        closeBox(conversation, log);
    } else if (count == 0 &&
               (box.typewriter.movesOn(box.line.text) || (box.line.text.plain.empty() && conversation.runner))) {
        closeBox(conversation, log);
    }
}

} // namespace

TextBox boxFor(dialogue::Line line) {
    TextBox box{std::move(line)};
    for (std::size_t i = 0; i < box.line.responses.size(); ++i) {
        if (box.line.responses[i].allowed) {
            box.responseIndices.push_back(i);
        }
    }
    std::erase_if(box.line.responses, [](const dialogue::Response& response) { return !response.allowed; });
    return box;
}

std::expected<Conversation, std::string> conversationIn(Runtime& runtime, const std::string& path,
                                                        const std::string& title) {
    const GameFolder& folder = runtime.state.world.game->folder;
    const auto name = folder.find(path.starts_with("res://") ? path.substr(6) : path);
    if (!name) {
        return std::unexpected(name.error());
    }
    if (!runtime.dialogueFiles.contains(*name)) {
        Diagnostics diagnostics;
        const std::optional<dialogue::Script> script =
            dialogue::Script::load(folder, *name, diagnostics, runtime.state.world.game->actions);
        runtime.state.world.reports.forward(diagnostics);
        if (!script) {
            return std::unexpected(inQuotes(*name) + " cannot be played until its faults are mended");
        }
        runtime.dialogueFiles.emplace(*name, *script);
    }
    const auto translator = [texts = runtime.state.texts](std::string_view context, std::string_view text) {
        return texts.find(context, text);
    };
    // A file with no titles has no "start" either, and plays from its top.
    auto runner = dialogue::Runner::start(runtime.dialogueFiles.at(*name), title == "start" ? "" : title, translator);
    if (!runner) {
        return std::unexpected(runner.error());
    }
    return Conversation{.runner = std::move(*runner)};
}

void startConversation(GameState& state, Conversation conversation) {
    std::deque<Conversation>& queue = state.conversations.queue;
    if (queue.empty()) {
        takeLock(state.world, Lock::Dialogue);
    }
    // One that the open conversation's own call has started goes first, or each would wait for the other.
    if (!queue.empty() && queue.front().command != lua::TaskId::None) {
        queue.push_front(std::move(conversation));
    } else {
        queue.push_back(std::move(conversation));
    }
}

void pointAtChoice(GameState& state, const Pointing& pointing) {
    if (state.conversations.box() == nullptr) {
        return;
    }
    TextBox& box = *state.conversations.queue.front().box;
    if (const auto choice = Pointing::among(pointing.item, box.line.responses.size());
        choice && box.isTyped() && std::exchange(box.selected, *choice) != *choice) {
        state.world.reports.sound("menu_move");
    }
}

bool stepConversation(Runtime& runtime, ActionSet pressed) {
    const bool skips = stepSkipping(runtime.state.conversations, runtime.state.held);
    if (runtime.state.conversations.queue.empty()) {
        return false;
    }
    Conversation& conversation = runtime.state.conversations.queue.front();
    if ((pressed.bits & conversation.awaited.bits) != 0) {
        conversation.awaited = {};
        settleConversations(runtime);
        return true;
    }
    if (isHeldUp(runtime.scripts.machine, conversation) || !conversation.box) {
        return false;
    }
    TextBox& box = *conversation.box;
    if (box.isTyped() && skips) {
        closeBox(conversation, runtime.state.conversations.log);
    } else if (box.isTyped()) {
        takePresses(conversation, pressed, runtime.state.conversations.log, runtime.state.world.reports);
    } else if (skips) {
        box.typewriter.skipToEnd(box.line.text);
    } else if (pressed.has(Action::Interact)) {
        box.typewriter.hurry(box.line.text);
    }
    if (conversation.box) {
        box.typewriter.step(box.line.text, runtime.state.textSpeed);
    }
    while (conversation.box && !isHeldUp(runtime.scripts.machine, conversation)) {
        const dialogue::Mutation* mutation = box.typewriter.takeMutation(box.line.text);
        if (mutation == nullptr) {
            break;
        }
        perform(runtime, conversation, *mutation);
    }
    settleConversations(runtime);
    return true;
}

void failConversations(Conversations& conversations, std::span<const lua::TaskId> commands) {
    for (Conversation& conversation : conversations.queue) {
        if (std::ranges::count(commands, conversation.command) > 0) {
            fail(conversation);
        }
    }
}

void settleConversations(Runtime& runtime) {
    std::deque<Conversation>& queue = runtime.state.conversations.queue;
    lua::Machine& machine = runtime.scripts.machine;
    for (int steps = 0; steps < mostStepsAtOnce && !queue.empty(); ++steps) {
        Conversation& conversation = queue.front();
        const bool waits = isHeldUp(machine, conversation);
        if (conversation.isOver) {
            machine.answer(conversation.waiter,
                           conversation.hasFailed ? Value() : static_cast<std::int64_t>(conversation.choice) + 1);
            queue.pop_front();
            if (queue.empty()) {
                runtime.state.world.locks.release(Lock::Dialogue);
            }
        } else if (waits || conversation.box) {
            return;
        } else {
            advance(runtime, conversation);
        }
    }
}

std::optional<EntityIndex> speakerOf(const GameState& state, const dialogue::Utterance& utterance) {
    const World& world = state.world;
    const std::string name = lowercase(utterance.speakerId);
    if (name.empty() || state.conversations.queue.empty()) {
        return std::nullopt;
    }
    const auto isCalledSo = [&](const Entity& entity) {
        const auto character = world.game->characters.find(entity.character);
        const bool matchesCharacter =
            character != world.game->characters.end() &&
            (lowercase(character->first) == name || lowercase(character->second.name) == name);
        return (matchesCharacter || lowercase(entity.definition->id) == name) && isShown(world, entity);
    };
    const std::optional<EntityName>& partnerName = state.conversations.queue.front().partner;
    const auto index = partnerName ? state.scripts.visit.indexOf(world, *partnerName) : std::nullopt;
    const Entity* partner = index && world.entities[*index].isPresent() ? &world.entities[*index] : nullptr;
    // Of several guards, it is the one who was spoken to.
    auto found = std::ranges::find_if(
        world.entities, [&](const Entity& entity) { return entity.definition->visible && isCalledSo(entity); });
    // One who is hidden, as behind a stand-in on a stage, speaks only if no one of that name can be seen.
    found = found != world.entities.end() ? found : std::ranges::find_if(world.entities, isCalledSo);
    const Entity* speaker =
        (partner != nullptr && isCalledSo(*partner)) || found == world.entities.end() ? partner : &*found;
    return speaker != nullptr ? std::optional(world.indexOf(*speaker)) : std::nullopt;
}

std::optional<EntityIndex> talkerOf(const GameState& state) {
    const TextBox* box = state.conversations.box();
    return box != nullptr && !box->isTyped() ? speakerOf(state, box->line) : std::nullopt;
}

} // namespace diorama
