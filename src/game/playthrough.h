#pragma once

#include "game/host_hooks.h"
#include "game/start_options.h"

namespace diorama {

struct Session;

struct LogEntry {
    std::int64_t tick = 0;
    Happening happening;
};

/// A game being played: a world, and all that outlasts one.
class Playthrough {
public:
    /// The party stands at its spawn, with no fade and no lock. Nothing if it reported an error.
    [[nodiscard]] static std::optional<Playthrough> start(std::shared_ptr<const GameDefinition> game,
                                                          const StartOptions& options, Diagnostics& diagnostics,
                                                          HostHooks hooks = {});

    /// Goes on with a session that was opened some other way, as if `tick` steps had been made.
    explicit Playthrough(std::unique_ptr<Session> session, std::int64_t tick = 0);
    Playthrough(Playthrough&& other) noexcept;
    Playthrough& operator=(Playthrough&& other) noexcept;
    ~Playthrough();

    /// Shows the title menu over the world, which stands still. What the player chooses there turns up in the
    /// session's wishes, and is a reason to start another play-through.
    void showTitle();

    void step(const Input& input);
    /// The next step would wait for the disk. A window draws its black screen instead, and asks again.
    [[nodiscard]] bool isWaitingForMap() const;

    /// Steps made so far.
    [[nodiscard]] std::int64_t tick() const { return tick_; }
    /// Of all the state that decides what happens next; comparable within one version of the engine.
    [[nodiscard]] std::string hash() const;
    [[nodiscard]] const World& world() const;
    /// For giving the world commands between steps.
    [[nodiscard]] World& world();

    /// The text box, the menu, the battle and the rest, for drawing. A script's load replaces it during a step.
    [[nodiscard]] Session& session() { return *session_; }
    [[nodiscard]] const Session& session() const { return *session_; }

    /// What happened in the last step. What happens on starting counts as part of the first.
    [[nodiscard]] std::span<const LogEntry> log() const { return log_; }
    /// The errors and warnings since the last call. Each error is in the log too.
    [[nodiscard]] std::vector<Diagnostic> takeDiagnostics();

private:
    void load(const std::string& slot);
    void collectLog();

    std::unique_ptr<Session> session_;
    std::int64_t tick_ = 0;
    std::vector<LogEntry> log_;
};

} // namespace diorama
