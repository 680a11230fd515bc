#pragma once

#include "dialogue/runner.h"
#include "dialogue/typewriter.h"
#include "game/texts.h"
#include "script/scripts.h"

namespace diorama {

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
    /// A call that must end before it goes on.
    std::shared_ptr<const lua::Task> command;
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

/// Plays conversations one at a time, and holds the `dialogue` lock while there is one.
class Conversations {
public:
    Conversations(Scripts& scripts, const Texts& texts) : scripts_(scripts), texts_(texts) {}

    /// The error is a whole message; faults within the file have been reported by then.
    [[nodiscard]] std::expected<std::shared_ptr<Conversation>, std::string> startFile(const std::string& path,
                                                                                      const std::string& title);
    std::shared_ptr<Conversation> startBox(dialogue::Line line);

    /// Types, and takes the player's presses. Returns whether a box was there to take them.
    bool step(ActionSet pressed, int charactersPerSecond);
    /// Runs on to the next line wherever there is none to show, and lets go of the lock if all are over.
    void settle();

    /// Null while none is open, and while a call keeps the conversation waiting between lines.
    [[nodiscard]] const TextBox* box() const;
    /// The entity that says a line of the open box, if it is on the map.
    [[nodiscard]] std::optional<EntityIndex> speakerOf(const dialogue::Utterance& utterance) const;
    [[nodiscard]] const Conversation* current() const { return queue_.empty() ? nullptr : queue_.front().get(); }

private:
    std::shared_ptr<Conversation> enqueue(Conversation conversation);
    void takePresses(Conversation& conversation, ActionSet pressed);
    void close(Conversation& conversation);
    void advance(Conversation& conversation);
    void perform(Conversation& conversation, const dialogue::Mutation& mutation);
    void run(Conversation& conversation, const dialogue::Command& command);
    void fail(Conversation& conversation, const Diagnostic& error);

    Scripts& scripts_;
    const Texts& texts_;
    ById<dialogue::Script> compiled_;
    std::deque<std::shared_ptr<Conversation>> queue_;
    bool isInCommand_ = false;
};

} // namespace diorama
