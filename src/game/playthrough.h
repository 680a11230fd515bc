#pragma once

#include "game/game_state.h"
#include "game/host.h"
#include "game/start_options.h"

namespace diorama {

class Scripts;

/// A game being played. It is how every other layer runs one: they give it input and read its state.
class Playthrough {
public:
    /// A whole game at one tick, Lua included. It can be restored any number of times.
    class Snapshot {
    public:
        [[nodiscard]] const GameState& state() const { return state_; }
        [[nodiscard]] std::size_t luaBytes() const { return lua_.heap.bytes(); }

    private:
        friend Playthrough;
        explicit Snapshot(const std::shared_ptr<Runtime>& runtime);

        /// Lua's memory goes back to the addresses that it came from, so the machine lasts as long as this does.
        std::shared_ptr<Runtime> runtime_;
        GameState state_;
        lua::Machine::Image lua_;
        SaveStore saves_;
    };

    /// The party stands at its spawn, with no fade and no lock. Returns nothing if it reported an error.
    [[nodiscard]] static std::optional<Playthrough> start(std::shared_ptr<const GameDefinition> game,
                                                          const StartOptions& options, Diagnostics& diagnostics,
                                                          Host host = {});

    /// Goes on with a game that was opened by the steps of open_game.h.
    explicit Playthrough(std::shared_ptr<Runtime> runtime) : runtime_(std::move(runtime)) {}
    Playthrough(Playthrough&& other) noexcept = default;
    Playthrough& operator=(Playthrough&& other) noexcept = default;
    ~Playthrough() = default;

    void step(const Input& input);
    /// Returns whether the next step would wait for the disk. A window draws its black screen instead, and asks again.
    [[nodiscard]] bool isWaitingForMap() const;

    /// These two are for use between steps.
    [[nodiscard]] Snapshot snapshot() const { return Snapshot(runtime_); }
    /// The snapshot must be of this play-through, or of one that is no longer played. Saves that are kept in memory go
    /// back too, but saves on the disk and the player's settings stay as they are.
    void restore(const Snapshot& snapshot);

    /// A script's load or new game, and `restore`, may replace all that these return, so do not keep it across either.
    [[nodiscard]] const GameState& state() const;
    [[nodiscard]] GameState& state();
    [[nodiscard]] const World& world() const { return state().world; }
    [[nodiscard]] World& world() { return state().world; }
    [[nodiscard]] const Host& host() const;
    [[nodiscard]] Host& host();
    /// Is for tools that call into the game's Lua.
    [[nodiscard]] Scripts& scripts() const;
    [[nodiscard]] const Extensions& extensions() const;
    /// Returns how the present game began, but for its saves.
    [[nodiscard]] const StartOptions& options() const;

    [[nodiscard]] std::int64_t tick() const { return state().tick; }
    [[nodiscard]] std::span<const LogEntry> log() const { return state().log; }
    /// Covers the state, the scripts' table `state` and where each script waits. Two hashes are comparable within one
    /// version of the engine.
    [[nodiscard]] std::string hash() const;
    /// Returns the errors and warnings since the last call. Each error is in the log too.
    [[nodiscard]] std::vector<Diagnostic> takeDiagnostics();

private:
    void startOver(const NextStart& wanted);

    std::shared_ptr<Runtime> runtime_;
};

} // namespace diorama
