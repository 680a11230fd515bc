#pragma once

#include "diorama/host.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace diorama::core {

/// The options of `diorama run`. An empty one is the game's own choice.
struct Options {
    std::string map;
    std::string spawn;
    std::uint64_t seed = 0;
    /// Each is NAME=VALUE.
    std::vector<std::string> flags;
    std::string language;
    /// Where saves are kept. With none, they last as long as the game object.
    std::filesystem::path saves;
    /// The slot to go on from.
    std::string load;
};

/// A whole game at one tick, down to the local variables of its scripts. Copying it is cheap.
class Snapshot {
    friend class Game;
    struct Contents;

    std::shared_ptr<const Contents> contents_;
};

/// A game being played, with no window. The same files, options and input always give the same state.
/// Games share nothing, so each may run on a thread of its own.
class __attribute__((visibility("default"))) Game {
public:
    static constexpr int ticksPerSecond = 60;

    /// The party stands at its spawn. Null if it reported an error.
    [[nodiscard]] static std::unique_ptr<Game> start(const std::filesystem::path& folder, const Options& options = {},
                                                     Host host = {});
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game();

    /// One tick. It goes on after an error, as the program does.
    void step(const Input& input = {});

    /// Works on any tick, but only between steps: in a handler it reports an error and returns an empty one.
    [[nodiscard]] Snapshot snapshot() const;
    /// Goes back to a snapshot of this game, as often as one likes; the same input then gives the same states again.
    /// Saves that have reached the disk are not taken back. Returns false if it reported an error.
    bool restore(const Snapshot& snapshot);

    /// Calls a function of the Lua API or of the game's scripts, as in `call("inventory.add", {"acorn", 2})`.
    /// Nothing if it reported an error. It cannot wait: for that, `call("game.queue", {"EVENT"})`.
    std::optional<Value> call(std::string_view function, const Value::List& arguments = {});
    /// Null for a flag that the game does not declare.
    [[nodiscard]] Value flag(std::string_view name) const;
    /// False if it reported an error.
    bool setFlag(std::string_view name, const Value& value);

    [[nodiscard]] std::int64_t tick() const;
    [[nodiscard]] std::string map() const;
    /// Empty for the outside.
    [[nodiscard]] std::string inside() const;
    /// False during a dialogue, a cutscene, a door's walk and the like, and while digging or flying.
    [[nodiscard]] bool isPlayerFree() const;
    /// A script has asked to quit.
    [[nodiscard]] bool wantsToQuit() const;

    [[nodiscard]] Entity leader() const;
    /// Those who follow the leader, in order.
    [[nodiscard]] std::vector<Entity> chain() const;
    /// The map's own that are present, in its order.
    [[nodiscard]] std::vector<Entity> entities() const;
    /// The one that `Action::Interact` would use.
    [[nodiscard]] std::optional<Entity> prompt() const;
    [[nodiscard]] Camera camera() const;
    /// From 0, clear, to 1, a black screen.
    [[nodiscard]] double blackout() const;
    [[nodiscard]] std::optional<TextBox> textBox() const;
    [[nodiscard]] std::optional<List> list() const;
    /// What happened in the last step: sounds to play, for one.
    [[nodiscard]] std::vector<Happening> log() const;

    /// The state as a line of `diorama run --trace`, its hash included.
    [[nodiscard]] std::string json() const;

private:
    struct State;

    Game();

    std::unique_ptr<State> state_;
};

} // namespace diorama::core
