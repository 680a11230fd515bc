#include "game/conversations.h"

#include "base/text.h"
#include "dialogue/button_waits.h"
#include "world/conditions.h"
#include "world/presence.h"
#include "world/step.h"

namespace diorama {
namespace {

/// A conversation that only calls and never speaks must not hang the tick.
constexpr int mostStepsAtOnce = 1000;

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

bool isWaiting(Conversation& conversation) {
    if (conversation.command && conversation.command->status() != lua::Task::Status::Running) {
        conversation.hasFailed = conversation.command->status() == lua::Task::Status::Failed;
        conversation.isOver = conversation.isOver || conversation.hasFailed;
        conversation.command.reset();
    }
    return conversation.command || conversation.awaited.bits != 0 || conversation.isOver;
}

} // namespace

std::expected<std::shared_ptr<Conversation>, std::string> Conversations::startFile(const std::string& path,
                                                                                   const std::string& title) {
    const GameFolder& folder = scripts_.world.game->folder;
    const auto name = folder.find(path.starts_with("res://") ? path.substr(6) : path);
    if (!name) {
        return std::unexpected(name.error());
    }
    if (!compiled_.contains(*name)) {
        Diagnostics diagnostics;
        const std::optional<dialogue::Script> script = dialogue::Script::load(folder, *name, diagnostics);
        scripts_.world.reports.forward(diagnostics);
        if (!script) {
            return std::unexpected(inQuotes(*name) + " cannot be played until its faults are mended");
        }
        compiled_.emplace(*name, *script);
    }
    const auto translator = [this](std::string_view context, std::string_view text) {
        return texts_.find(context, text);
    };
    // A file with no titles has no "start" either, and plays from its top.
    auto runner = dialogue::Runner::start(compiled_.at(*name), title == "start" ? "" : title, translator);
    if (!runner) {
        return std::unexpected(runner.error());
    }
    return enqueue({.runner = std::move(*runner)});
}

std::shared_ptr<Conversation> Conversations::startBox(dialogue::Line line) {
    return enqueue({.box = boxFor(std::move(line))});
}

std::shared_ptr<Conversation> Conversations::enqueue(Conversation conversation) {
    auto added = std::make_shared<Conversation>(std::move(conversation));
    if (queue_.empty()) {
        takeLock(scripts_.world, Lock::Dialogue);
    }
    // One that the open conversation's own call has started goes first, or each would wait for the other.
    const bool isNested = !queue_.empty() && (queue_.front()->command || isInCommand_);
    queue_.insert(isNested ? queue_.begin() : queue_.end(), added);
    return added;
}

bool Conversations::step(ActionSet pressed, int charactersPerSecond) {
    if (queue_.empty()) {
        return false;
    }
    const std::shared_ptr<Conversation> conversation = queue_.front();
    if ((pressed.bits & conversation->awaited.bits) != 0) {
        conversation->awaited = {};
        settle();
        return true;
    }
    if (isWaiting(*conversation) || !conversation->box) {
        return false;
    }
    TextBox& box = *conversation->box;
    if (box.isTyped()) {
        takePresses(*conversation, pressed);
    } else if (pressed.has(Action::Interact)) {
        box.typewriter.hurry(box.line.text);
    }
    if (conversation->box) {
        box.typewriter.step(box.line.text, charactersPerSecond);
    }
    while (conversation->box && !isWaiting(*conversation)) {
        const dialogue::Mutation* mutation = box.typewriter.takeMutation(box.line.text);
        if (mutation == nullptr) {
            break;
        }
        perform(*conversation, *mutation);
    }
    settle();
    return true;
}

void Conversations::takePresses(Conversation& conversation, ActionSet pressed) {
    TextBox& box = *conversation.box;
    Reports& reports = scripts_.world.reports;
    const std::size_t count = box.line.responses.size();
    if (count > 1 && pressed.has(Action::Up) != pressed.has(Action::Down)) {
        box.selected = (box.selected + (pressed.has(Action::Down) ? 1 : count - 1)) % count;
        reports.sound("menu_move");
    }
    if (pressed.has(Action::Interact)) {
        reports.sound(count > 0 ? "menu_select" : "text_advance");
        close(conversation);
    } else if (pressed.has(Action::Cancel) && box.cancelChoice) {
        box.selected = *box.cancelChoice;
        reports.sound("menu_back");
        close(conversation);
    } else if (count == 0 &&
               (box.typewriter.movesOn(box.line.text) || (box.line.text.plain.empty() && conversation.runner))) {
        close(conversation);
    }
}

void Conversations::close(Conversation& conversation) {
    const TextBox box = *std::exchange(conversation.box, std::nullopt);
    conversation.isOver = !conversation.runner;
    if (box.line.responses.empty()) {
        return;
    }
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

void Conversations::settle() {
    for (int steps = 0; steps < mostStepsAtOnce && !queue_.empty(); ++steps) {
        const std::shared_ptr<Conversation> conversation = queue_.front();
        const bool waits = isWaiting(*conversation);
        if (conversation->isOver) {
            queue_.pop_front();
            if (queue_.empty()) {
                scripts_.world.locks.release(Lock::Dialogue);
            }
        } else if (waits || conversation->box) {
            return;
        } else {
            advance(*conversation);
        }
    }
}

void Conversations::advance(Conversation& conversation) {
    if (!conversation.mutations.empty()) {
        const dialogue::Mutation mutation = std::move(conversation.mutations.front());
        conversation.mutations.pop_front();
        perform(conversation, mutation);
        return;
    }
    WorldHost host(scripts_.world);
    Diagnostics warnings;
    dialogue::Step step = conversation.runner->next(host, warnings);
    scripts_.world.reports.forward(warnings);
    if (auto* line = std::get_if<dialogue::Line>(&step)) {
        conversation.box = boxFor(std::move(*line));
    } else if (const auto* command = std::get_if<dialogue::Command>(&step)) {
        run(conversation, *command);
    } else if (const auto* error = std::get_if<Diagnostic>(&step)) {
        fail(conversation, *error);
    } else {
        conversation.isOver = true;
    }
}

void Conversations::perform(Conversation& conversation, const dialogue::Mutation& mutation) {
    WorldHost host(scripts_.world);
    const auto command = conversation.runner->perform(mutation, host);
    if (!command) {
        fail(conversation, command.error());
    } else if (*command) {
        run(conversation, **command);
    }
}

void Conversations::run(Conversation& conversation, const dialogue::Command& command) {
    const dialogue::Call& call = command.call;
    const auto awaited = dialogue::actionsAwaitedBy(call);
    if (!awaited) {
        fail(conversation, {Severity::Error, call.where, awaited.error()});
        return;
    }
    if (awaited->bits != 0) {
        conversation.awaited = command.waits ? *awaited : ActionSet();
        return;
    }
    const lua::Ref function = scripts_.machine.global(call.name);
    if (!function.isFunction()) {
        if (const dialogue::Outcome outcome = WorldHost(scripts_.world).call(call.name, call.arguments); !outcome) {
            fail(conversation, {Severity::Error, call.where, outcome.error()});
        }
        return;
    }
    isInCommand_ = command.waits;
    auto task = scripts_.startTask(function, {call.arguments.begin(), call.arguments.end()}, call.where);
    isInCommand_ = false;
    if (command.waits) {
        conversation.command = std::move(task);
    }
}

void Conversations::fail(Conversation& conversation, const Diagnostic& error) {
    scripts_.world.reports.fault(error);
    conversation.isOver = true;
    conversation.hasFailed = true;
}

const TextBox* Conversations::box() const {
    return !queue_.empty() && queue_.front()->box && !queue_.front()->isOver ? &*queue_.front()->box : nullptr;
}

std::optional<EntityIndex> Conversations::speakerOf(const dialogue::Utterance& utterance) const {
    const World& world = scripts_.world;
    const std::string name = lowercase(utterance.speakerId);
    if (name.empty() || queue_.empty()) {
        return std::nullopt;
    }
    const auto isCalledSo = [&](const Entity& entity) {
        const auto character = world.game->characters.find(entity.character);
        const bool matchesCharacter =
            character != world.game->characters.end() &&
            (lowercase(character->first) == name || lowercase(character->second.name) == name);
        return (matchesCharacter || lowercase(entity.definition->id) == name) && isShown(world, entity);
    };
    const std::optional<EntityName>& partnerName = queue_.front()->partner;
    const Entity* partner = partnerName ? scripts_.handles.present(*partnerName) : nullptr;
    // Of several guards, it is the one who was spoken to.
    const auto found = std::ranges::find_if(world.entities, isCalledSo);
    const Entity* speaker =
        (partner != nullptr && isCalledSo(*partner)) || found == world.entities.end() ? partner : &*found;
    return speaker != nullptr ? std::optional(world.indexOf(*speaker)) : std::nullopt;
}

} // namespace diorama
