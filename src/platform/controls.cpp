#include "platform/controls.h"

#include "base/text.h"
#include "platform/keys.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace diorama {
namespace {

struct PadControl {
    int code = 0;
    std::string_view name;
    /// In the order of `PadStyle`.
    std::array<std::string_view, 3> labels;
};

constexpr std::array<PadControl, 23> padControls{{
    {0, "pad:a", {"A", "Cross", "A"}},
    {1, "pad:b", {"B", "Circle", "B"}},
    {2, "pad:x", {"X", "Square", "X"}},
    {3, "pad:y", {"Y", "Triangle", "Y"}},
    {4, "pad:back", {"Back", "Share", "-"}},
    {5, "pad:guide", {"Guide", "PS", "Home"}},
    {6, "pad:start", {"Start", "Options", "+"}},
    {7, "pad:leftstick", {"LS", "L3", "LS"}},
    {8, "pad:rightstick", {"RS", "R3", "RS"}},
    {9, "pad:leftshoulder", {"LB", "L1", "L"}},
    {10, "pad:rightshoulder", {"RB", "R1", "R"}},
    {11, "pad:dpup", {"Up", "Up", "Up"}},
    {12, "pad:dpdown", {"Down", "Down", "Down"}},
    {13, "pad:dpleft", {"Left", "Left", "Left"}},
    {14, "pad:dpright", {"Right", "Right", "Right"}},
    {15, "pad:misc1", {"Share", "Mute", "Capture"}},
    {16, "pad:paddle1", {"P1", "P1", "P1"}},
    {17, "pad:paddle2", {"P2", "P2", "P2"}},
    {18, "pad:paddle3", {"P3", "P3", "P3"}},
    {19, "pad:paddle4", {"P4", "P4", "P4"}},
    {20, "pad:touchpad", {"Touchpad", "Touchpad", "Touchpad"}},
    {Control::leftTrigger, "pad:lefttrigger", {"LT", "L2", "ZL"}},
    {Control::leftTrigger + 1, "pad:righttrigger", {"RT", "R2", "ZR"}},
}};

/// In the order of `Action`.
constexpr std::array<std::string_view, actionNames.size()> defaultBindings{
    "W,Up,pad:dpup",       "S,Down,pad:dpdown",
    "A,Left,pad:dpleft",   "D,Right,pad:dpright",
    "Space,pad:a",         "E,Enter,Keypad Enter,pad:x",
    "Q,Backspace,pad:b",   "F,pad:y,pad:righttrigger",
    "R,pad:rightshoulder", "Tab,pad:lefttrigger,pad:back",
    "Escape,pad:start",    "G,pad:leftshoulder",
};

const PadControl* findPadControl(int code) {
    const auto found = std::ranges::find(padControls, code, &PadControl::code);
    return found == padControls.end() ? nullptr : &*found;
}

std::vector<std::pair<std::string, Control>> namedControls() {
    // SDL calls the first two otherwise than the keyboard does.
    std::vector<std::pair<std::string, Control>> all{{"enter", {Device::Keyboard, keys::enter}},
                                                     {"esc", {Device::Keyboard, keys::escape}}};
    for (int code = keys::letter('a'); code < keys::count; ++code) {
        const Control key{Device::Keyboard, code};
        if (const std::string name = nameOf(key); !name.empty()) {
            all.emplace_back(lowercase(name), key);
        }
    }
    for (const PadControl& control : padControls) {
        all.emplace_back(control.name, Control{Device::Gamepad, control.code});
    }
    return all;
}

} // namespace

std::expected<Control, std::string> findControl(std::string_view name) {
    const std::string wanted = lowercase(trimmed(name));
    std::vector<std::string> known;
    for (const auto& [candidate, control] : namedControls()) {
        if (candidate == wanted) {
            return control;
        }
        if (control.device == Device::Gamepad || !wanted.starts_with("pad:")) {
            known.push_back(candidate);
        }
    }
    // "shift", "ctrl" and "alt" are two keys each.
    const bool twoSided = std::ranges::count(known, "left " + wanted) > 0;
    return std::unexpected(fmt::format("unknown key or button {}{}", inQuotes(name),
                                       suggestion(twoSided ? "left " + wanted : wanted, known)));
}

std::string nameOf(Control control) {
    if (control.device == Device::Keyboard) {
        return keys::usName(control.code);
    }
    const PadControl* found = findPadControl(control.code);
    return found != nullptr ? std::string(found->name) : "";
}

std::string labelOf(Control control, PadStyle style) {
    if (control.device == Device::Gamepad) {
        const PadControl* found = findPadControl(control.code);
        return found != nullptr ? std::string(found->labels[static_cast<std::size_t>(style)]) : "";
    }
    if (control.code == keys::enter) {
        return "Enter";
    }
    const std::string inLayout = keys::labelInLayout(control.code);
    return inLayout.empty() ? nameOf(control) : inLayout;
}

std::expected<ControlMap, std::string> mapControls(const InputBindings& overrides, const ActionList& actions) {
    ControlMap map;
    std::vector<Control> taken;
    for (const auto& [id, names] : overrides) {
        // A player's settings may name an action that the game no longer has.
        const std::optional<Action> action = actions.find(id);
        for (const std::string& name : action ? std::span(names) : std::span<const std::string>()) {
            const auto control = findControl(name);
            if (!control) {
                return std::unexpected(fmt::format("in the bindings of {}: {}", id, control.error()));
            }
            map[static_cast<std::size_t>(*action)].push_back(*control);
            taken.push_back(*control);
        }
    }
    for (std::size_t action = 0; action < defaultBindings.size(); ++action) {
        for (const std::string_view name : split(defaultBindings[action], ',')) {
            const Control control = findControl(name).value();
            if (!overrides.contains(actionNames[action]) && std::ranges::count(taken, control) == 0) {
                map[action].push_back(control);
            }
        }
    }
    return map;
}

std::array<Control, 4> lookKeys() {
    return {{{Device::Keyboard, keys::letter('i')},
             {Device::Keyboard, keys::letter('j')},
             {Device::Keyboard, keys::letter('k')},
             {Device::Keyboard, keys::letter('l')}}};
}

std::optional<Control> ControlsInUse::controlOf(Action action) const {
    const std::vector<Control>& controls = map[static_cast<std::size_t>(action)];
    if (controls.empty()) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(controls, device, &Control::device);
    return found != controls.end() ? *found : controls.front();
}

} // namespace diorama
