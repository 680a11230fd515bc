#pragma once

#include "base/vec.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// A game's own actions have the values after these.
enum class Action { Up, Down, Left, Right, Jump, Interact, Cancel, Ability, Ability2, Switch, Menu, CenterCamera };

/// As files spell them, in the order of `Action`.
inline constexpr std::array<std::string_view, 12> actionNames{"up",       "down",     "left",   "right",
                                                              "jump",     "interact", "cancel", "ability",
                                                              "ability2", "switch",   "menu",   "center_camera"};

/// The engine's actions, and then a game's own, by the names that files use.
class ActionList {
public:
    /// An `ActionSet` has room for no more.
    static constexpr std::size_t most = 32;

    void add(std::string name) { names_.push_back(std::move(name)); }

    [[nodiscard]] std::optional<Action> find(std::string_view name) const {
        const auto found = std::ranges::find(names_, name);
        return found != names_.end() ? std::optional(static_cast<Action>(found - names_.begin())) : std::nullopt;
    }
    /// In the order of `Action`.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    [[nodiscard]] const std::string& nameOf(Action action) const { return names_[static_cast<std::size_t>(action)]; }

    bool operator==(const ActionList&) const = default;

private:
    std::vector<std::string> names_{actionNames.begin(), actionNames.end()};
};

struct ActionSet {
    std::uint32_t bits = 0;

    [[nodiscard]] bool has(Action action) const { return (bits >> static_cast<unsigned>(action) & 1U) != 0; }
    void add(Action action) { bits |= 1U << static_cast<unsigned>(action); }
    [[nodiscard]] ActionSet without(ActionSet other) const { return {bits & ~other.bits}; }

    bool operator==(const ActionSet&) const = default;
    [[nodiscard]] auto fields() const { return std::tie(bits); }
};

/// A stick's position in whole thousandths, so that an input file holds it without loss. +x is right, +y is up.
struct Stick {
    static constexpr int full = 1000;

    int x = 0;
    int y = 0;

    [[nodiscard]] static Stick quantised(Vec2 position) {
        const auto axis = [](double v) { return static_cast<int>(std::lround(std::clamp(v, -1.0, 1.0) * full)); };
        return {axis(position.x), axis(position.y)};
    }
    [[nodiscard]] Vec2 position() const { return {static_cast<double>(x) / full, static_cast<double>(y) / full}; }

    bool operator==(const Stick&) const = default;
};

/// What a mouse or a finger is on. The view works it out, so that no font or window size reaches the simulation.
struct Pointing {
    /// An item of the open list or a choice of the open dialogue, and a tab of that list. Each counts from 1; 0 is
    /// none.
    int item = 0;
    int tab = 0;

    /// Returns the index that one of these stands for, if there are that many.
    [[nodiscard]] static std::optional<std::size_t> among(int number, std::size_t count) {
        const auto index = static_cast<std::size_t>(number) - 1;
        return number > 0 && index < count ? std::optional(index) : std::nullopt;
    }

    bool operator==(const Pointing&) const = default;
};

/// All that the simulation learns of the player in one tick.
struct Input {
    ActionSet held;
    Stick move;
    Stick look;
    /// The camera drag during this tick, in pixels; +x is right, +y is down.
    int mouseX = 0;
    int mouseY = 0;
    Pointing pointing;

    bool operator==(const Input&) const = default;
};

/// By an action's name, those of the keys and gamepad buttons that it has in place of the engine's.
struct InputBindings : std::map<std::string, std::vector<std::string>, std::less<>> {};

} // namespace diorama
