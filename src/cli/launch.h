#pragma once

#include "game/input_file.h"
#include "game/playthrough.h"
#include "render/renderer.h"

/// What the commands that run a game share.
namespace diorama {

inline constexpr int exitDone = 0;
/// A bad file, a script's error, or a failed check or test.
inline constexpr int exitGameFault = 1;
inline constexpr int exitBadCommandLine = 2;

struct LaunchOptions {
    std::filesystem::path game;
    std::optional<std::filesystem::path> input;
    StartOptions start;
};

/// Writes messages to standard error, and remembers whether any was an error.
class Messages {
public:
    void report(const Diagnostic& diagnostic);
    void report(const Diagnostics& diagnostics);
    void error(std::string message) { report({Severity::Error, {}, std::move(message)}); }

    [[nodiscard]] int exitStatus() const { return lastError_ ? exitGameFault : exitDone; }
    /// Only after there has been one.
    [[nodiscard]] const Diagnostic& lastError() const { return *lastError_; }

private:
    std::optional<Diagnostic> lastError_;
};

struct Launch {
    std::shared_ptr<const GameDefinition> game;
    /// The command line's, over the input file's.
    StartOptions start;
    InputPlayer input;
};

/// Reads the game and the input file. Nothing if it reported an error.
[[nodiscard]] std::optional<Launch> prepareLaunch(const LaunchOptions& options, Messages& messages);

/// What scripts print goes to standard error, since standard output is for the state.
[[nodiscard]] std::optional<Playthrough> startPlaythrough(const Launch& launch, const StartOptions& start,
                                                          Messages& messages);

/// A map, spawn, flag or language that the command line names and the game lacks is not the game's fault.
[[nodiscard]] int statusOfFailedStart(const LaunchOptions& options, const Messages& messages);

/// With the game's own fonts. Needs a window.
[[nodiscard]] std::optional<Renderer> makeRenderer(const GameDefinition& game, Messages& messages);

} // namespace diorama
