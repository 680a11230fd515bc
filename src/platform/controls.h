#pragma once

#include "base/input.h"

#include <compare>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

enum class Device { Keyboard, Gamepad };

/// What is printed on a gamepad's buttons.
enum class PadStyle { Xbox, PlayStation, Nintendo };

/// A key, known by its place on the keyboard, or a gamepad's button or trigger.
struct Control {
    /// The right trigger is the next.
    static constexpr int leftTrigger = 100;

    Device device = Device::Keyboard;
    /// SDL's scancode or button number.
    int code = 0;

    auto operator<=>(const Control&) const = default;
};

/// Takes SDL's name for a key of a US keyboard ("Space", "left shift") or "pad:" and its name for a button ("pad:a"),
/// in any case. The error is a whole message, with a suggestion.
[[nodiscard]] std::expected<Control, std::string> findControl(std::string_view name);

/// A name that `findControl` takes; empty for the odd key that has none.
[[nodiscard]] std::string nameOf(Control control);

/// What the player sees printed on it.
[[nodiscard]] std::string labelOf(Control control, PadStyle style);

/// For each action, what triggers it.
using ControlMap = std::array<std::vector<Control>, ActionList::most>;

/// The engine's bindings with `overrides` in their place. A control that an override names loses its default use.
[[nodiscard]] std::expected<ControlMap, std::string> mapControls(const InputBindings& overrides,
                                                                 const ActionList& actions = {});

/// The keys that stand for the camera's stick while no action has them: up, left, down and right.
[[nodiscard]] std::array<Control, 4> lookKeys();

/// What prompts need to know, to show the keys or buttons that the player has in hand.
struct ControlsInUse {
    ControlMap map;
    Device device = Device::Keyboard;
    PadStyle padStyle = PadStyle::Xbox;
    ActionList actions;

    /// The action's first control on this device, or else on the other.
    [[nodiscard]] std::optional<Control> controlOf(Action action) const;
};

} // namespace diorama
