#pragma once

#include "game/playthrough.h"

namespace diorama::solver {

/// One thing that a player can do when asked.
struct Answer {
    enum class Kind { Item, Tab, Cancel };

    Kind kind = Kind::Item;
    std::size_t index = 0;
    std::string text;

    [[nodiscard]] auto fields() const { return std::tie(kind, text); }
};

/// Gives a game input and remembers it. It reads through dialogue and sits through scenes, but decides nothing.
class Player {
public:
    enum class Pause {
        /// The player has control, and all has come to rest.
        Free,
        Asked,
        /// The game has gone to its title, its game-over screen or a save.
        Over,
        /// Control has not come back in five minutes.
        Hung,
    };

    explicit Player(Playthrough& played) : game(played), state(played.state()), scripts(played.scripts()) {}

    void step(const Input& input);
    void wait(int ticks);
    /// Lets go first if that is needed, and takes one tick.
    void press(Action action, Pointing pointing = {});
    /// Presses `switch` until that member leads. Returns whether they do.
    bool lead(const std::string& character);
    void face(Vec3 point);
    Pause runOn();

    [[nodiscard]] bool isOver() const;
    /// Returns whether a text box or a list waits for the player.
    [[nodiscard]] bool isAddressed() const;
    /// Returns what can be done about the open choice or list.
    [[nodiscard]] std::vector<Answer> answers() const;
    void give(const Answer& answer);
    /// Leaves whatever is asked by the shortest way, until nothing is.
    Pause leave();

    Playthrough& game;
    /// These two stay those of the game that was played, also when it is over, for as long as a snapshot of it lasts.
    GameState& state;
    Scripts& scripts;
    std::vector<Input> inputs;
    /// Is a digest of the lines that have been read.
    std::uint64_t heard = 0;
    bool hasFought = false;

private:
    [[nodiscard]] bool isAtRest(int freeTicks) const;
    void pressOn(int ticks);
};

} // namespace diorama::solver
