#pragma once

#include "game/start_options.h"
#include "world/world.h"

#include <functional>

namespace diorama {

struct Session;

/// What a C++ program adds to the game that it runs.
struct HostHooks {
    /// Runs on the loading thread before each map that is travelled to, such as to fetch its files.
    std::function<void()> beforeMapLoad;
};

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

    Playthrough(Playthrough&& other) noexcept;
    Playthrough& operator=(Playthrough&& other) noexcept;
    ~Playthrough();

    void step(const Input& input);
    /// The next step would wait for the disk. A window draws its black screen instead, and asks again.
    [[nodiscard]] bool isWaitingForMap() const;

    /// Steps made so far.
    [[nodiscard]] std::int64_t tick() const;
    /// Of all the state that decides what happens next; comparable within one version of the engine.
    [[nodiscard]] std::string hash() const;
    [[nodiscard]] const World& world() const;
    /// For giving the world commands between steps.
    [[nodiscard]] World& world();

    /// What happened in the last step. What happens on starting counts as part of the first.
    [[nodiscard]] std::span<const LogEntry> log() const;
    /// The errors and warnings since the last call. Each error is in the log too.
    [[nodiscard]] std::vector<Diagnostic> takeDiagnostics();

private:
    explicit Playthrough(std::unique_ptr<Session> session);

    std::unique_ptr<Session> session_;
};

} // namespace diorama
