#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

namespace diorama::core {

/// There is none for the pause menu: menus, settings and key bindings are the program's own.
enum class Action { Up, Down, Left, Right, Jump, Interact, Cancel, Ability, Ability2, Switch, CenterCamera };

/// A set of actions: `{Action::Right, Action::Jump}`.
class Actions {
public:
    Actions() = default;
    Actions(std::initializer_list<Action> actions) {
        for (const Action action : actions) {
            add(action);
        }
    }

    void add(Action action) { bits_ |= bitOf(action); }
    [[nodiscard]] bool has(Action action) const { return (bits_ & bitOf(action)) != 0; }

private:
    static std::uint32_t bitOf(Action action) { return 1U << static_cast<unsigned>(action); }

    std::uint32_t bits_ = 0;
};

/// From -1 to 1; +x is right, +y is up. Rounded to thousandths before the simulation sees it.
struct Stick {
    double x = 0;
    double y = 0;
};

/// What the player does during one tick. An action is pressed on the first tick that it is held.
struct Input {
    Actions held;
    Stick move;
    Stick look;
    /// A drag of the orbit camera, in pixels; +x is right, +y is down.
    int mouseX = 0;
    int mouseY = 0;
    /// The ids of the game's own actions that are held, from `[actions]` in its game.toml.
    std::vector<std::string> ownActions = {};
};

} // namespace diorama::core
