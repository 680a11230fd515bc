#pragma once

#include "base/diagnostics.h"

#include <functional>
#include <optional>

namespace diorama {

inline constexpr int exitDone = 0;
/// A bad file, a script's error, or a failed check or test.
inline constexpr int exitGameFault = 1;
inline constexpr int exitBadCommandLine = 2;

/// To standard error, without the characters by which an author's text could steer the terminal.
void printLine(std::string_view text);

/// Writes messages to standard error, and remembers whether any was an error.
class Messages {
public:
    Messages() = default;
    /// Hands them to `listener` instead of writing them.
    explicit Messages(std::function<void(const Diagnostic&)> listener) : listener_(std::move(listener)) {}

    void report(const Diagnostic& diagnostic);
    void report(const Diagnostics& diagnostics);
    void error(std::string message) { report({Severity::Error, {}, std::move(message)}); }

    [[nodiscard]] int exitStatus() const { return lastError_ ? exitGameFault : exitDone; }
    /// Only after there has been one.
    [[nodiscard]] const Diagnostic& lastError() const { return *lastError_; }

private:
    std::function<void(const Diagnostic&)> listener_;
    std::optional<Diagnostic> lastError_;
};

} // namespace diorama
