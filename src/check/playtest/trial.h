#pragma once

#include "game/playthrough.h"

namespace diorama {

/// How a playtest went, or the monkey's visit to one map.
struct TestResult {
    std::string name;
    std::optional<Diagnostic> failure;
    /// With these a game plays up to the failure. No start if it failed before there was a game.
    std::optional<StartOptions> start;
    std::vector<Input> inputs;
    /// Of the state that they lead to.
    std::string hash;
    ActionList actions;

    /// The text of an input file. Only if there is a start.
    [[nodiscard]] std::string replay() const;
};

/// A play-through that remembers its input and its first error.
class Trial {
public:
    [[nodiscard]] static std::expected<Trial, Diagnostic> start(const std::shared_ptr<const GameDefinition>& game,
                                                                const StartOptions& options);

    /// Closes the game and opens it at its title. Only the saves, the language and the text speed are left.
    void restart();
    void step(const Input& input);

    /// Holds the input too, so that a replay is the history that led to the present and nothing that was taken back.
    struct Snapshot {
        Playthrough::Snapshot game;
        StartOptions options;
        std::vector<Input> inputs;
    };
    [[nodiscard]] Snapshot snapshot() const;
    void restore(const Snapshot& snapshot);

    [[nodiscard]] const Playthrough& playthrough() const { return playthrough_; }
    [[nodiscard]] const World& world() const { return playthrough_.world(); }
    [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }
    [[nodiscard]] const std::optional<Diagnostic>& error() const { return error_; }
    [[nodiscard]] TestResult result(std::string name, std::optional<Diagnostic> failure) const;

private:
    Trial(Playthrough playthrough, StartOptions options);
    void noteErrors();

    Playthrough playthrough_;
    StartOptions options_;
    std::vector<Input> inputs_;
    std::optional<Diagnostic> error_;
};

/// The locks that are held, for a message: "cutscene, dialogue".
[[nodiscard]] std::string lockNames(const World& world);

} // namespace diorama
