#pragma once

#include "game/start_options.h"

#include <iosfwd>

namespace diorama {

/// The same input, held for some ticks.
struct InputSpan {
    std::int64_t ticks = 0;
    Input input;

    bool operator==(const InputSpan&) const = default;
};

struct InputFile {
    StartOptions options;
    std::vector<InputSpan> spans;
};

/// From decoded text. Nothing if it reported an error.
[[nodiscard]] std::optional<InputFile> parseInputFile(std::string_view text, const std::string& fileName,
                                                      Diagnostics& diagnostics, const ActionList& actions = {});

/// Hands out a file's input a tick at a time.
class InputPlayer {
public:
    explicit InputPlayer(std::vector<InputSpan> spans) : spans_(std::move(spans)) {}

    [[nodiscard]] bool isOver() const { return span_ == spans_.size(); }
    /// No input once it is over.
    [[nodiscard]] Input next();

private:
    std::vector<InputSpan> spans_;
    std::size_t span_ = 0;
    std::int64_t ticksUsed_ = 0;
};

/// Writes an input file as it is played. Each line is flushed as it ends, so a crash keeps what led up to it.
class InputRecorder {
public:
    InputRecorder(std::ostream& out, const StartOptions& options, ActionList actions = {});

    void add(const Input& input);
    /// Writes the last line, and then the state's hash as a comment.
    void finish(std::string_view hash);

private:
    void writeSpan();

    std::ostream& out_;
    ActionList actions_;
    InputSpan span_;
};

} // namespace diorama
