#pragma once

#include "dialogue/runner.h"
#include "dialogue/typewriter.h"
#include "game/dialogue_log.h"
#include "script/handles.h"

#include <deque>

namespace diorama {

struct GameState;
struct Runtime;

/// The line on the screen.
struct TextBox {
    /// Only the responses that are allowed are left in it.
    dialogue::Line line;
    /// For each of those, its place among all of them.
    std::vector<std::size_t> responseIndices;
    dialogue::Typewriter typewriter;
    std::size_t selected = 0;
    /// The response that `cancel` takes, if any.
    std::optional<std::size_t> cancelChoice;

    [[nodiscard]] bool isTyped() const { return typewriter.finished(line.text); }
    [[nodiscard]] auto fields() const {
        return std::tie(line.speaker, line.text.plain, responseIndices, typewriter, selected);
    }
};

/// A dialogue file being played, or one box of plain text or choices.
struct Conversation {
    std::optional<dialogue::Runner> runner;
    std::optional<TextBox> box;
    /// Who speaks for a name that is nobody's on the map.
    std::optional<EntityName> partner;
    /// The script that waits for its end, if one began it. It ends if that script does.
    lua::TaskId waiter = lua::TaskId::None;
    /// A call that must end before it goes on.
    lua::TaskId command = lua::TaskId::None;
    /// The mutations of a chosen response, still to be run.
    std::deque<dialogue::Mutation> mutations;
    bool isOver = false;
    bool hasFailed = false;
    /// The response that was last taken.
    std::size_t choice = 0;
    /// From `do wait("action")`: it goes on once the player presses any of these.
    ActionSet awaited;

    [[nodiscard]] auto fields() const { return std::tie(runner, box, isOver, choice, awaited); }
};

/// Conversations are played one at a time, and the `dialogue` lock is held while there is one.
struct Conversations {
    /// Skipping begins once `cancel` has been held for so many ticks, so that a tap skips nothing.
    static constexpr int ticksBeforeSkipping = 20;

    /// The first is open, and the rest wait.
    std::deque<Conversation> queue;
    DialogueLog log;
    /// The ticks for which `cancel` has been held since the last choice was offered.
    int skipTicks = 0;

    [[nodiscard]] bool isSkipping() const { return skipTicks >= ticksBeforeSkipping; }
    /// Is null while none is open, and while a call keeps the conversation waiting between lines.
    [[nodiscard]] const TextBox* box() const {
        return !queue.empty() && queue.front().box && !queue.front().isOver ? &*queue.front().box : nullptr;
    }
    [[nodiscard]] auto fields() const { return std::tie(queue, log, skipTicks); }
};

/// Returns a conversation to start. The error is a whole message; faults within the file have been reported by then.
[[nodiscard]] std::expected<Conversation, std::string> conversationIn(Runtime& runtime, const std::string& path,
                                                                      const std::string& title);
[[nodiscard]] TextBox boxFor(dialogue::Line line);
/// When it ends, its waiter is answered with the number of the last choice, counting from 1, or with null if it failed.
void startConversation(GameState& state, Conversation conversation);

/// Selects the choice that the player points at, if one is on offer.
void pointAtChoice(GameState& state, const Pointing& pointing);
/// Types, and takes the player's presses. Returns whether a box was there to take them.
bool stepConversation(Runtime& runtime, ActionSet pressed);
/// Ends each conversation that waits for one of these calls, which have failed.
void failConversations(Conversations& conversations, std::span<const lua::TaskId> commands);
/// Runs on to the next line wherever there is none to show, and lets go of the lock if all are over.
void settleConversations(Runtime& runtime);

/// Returns the entity that says a line of the open box, if it is on the map.
[[nodiscard]] std::optional<EntityIndex> speakerOf(const GameState& state, const dialogue::Utterance& utterance);
/// Returns the entity whose line is being typed, which is seen to talk meanwhile.
[[nodiscard]] std::optional<EntityIndex> talkerOf(const GameState& state);

} // namespace diorama
