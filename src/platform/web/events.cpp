#include "base/web/page.h"
#include "platform/devices.h"

namespace diorama {
namespace {

/// An event is its kind and then its details, as the page's input_queue.js keeps them.
void handle(const emscripten::val& event, Devices& devices) {
    const auto kind = event[0].as<std::string>();
    const auto number = [&](int place) { return event[place].as<int>(); };
    const auto control = [&] { return Control{event[2].as<bool>() ? Device::Gamepad : Device::Keyboard, number(3)}; };
    if (kind == "pressKey") {
        devices.pressKey(number(1), event[2].as<bool>());
    } else if (kind == "releaseKey") {
        devices.release(Devices::keyboard, {Device::Keyboard, number(1)});
    } else if (kind == "press") {
        devices.press(number(1), control());
    } else if (kind == "release") {
        devices.release(number(1), control());
    } else if (kind == "releaseEverything") {
        devices.releaseEverything();
    } else if (kind == "plugIn") {
        devices.plugIn(number(1), static_cast<PadStyle>(number(2)));
    } else if (kind == "unplug") {
        devices.unplug(number(1));
    } else if (kind == "moveAxis") {
        devices.moveAxis(number(1), number(2), event[3].as<double>());
    } else if (kind == "holdDragButton") {
        devices.holdDragButton(event[1].as<bool>());
    } else if (kind == "movePointer") {
        devices.movePointer({event[1].as<double>(), event[2].as<double>()});
    } else if (kind == "holdPointer") {
        devices.holdPointer(event[1].as<bool>());
    } else if (kind == "turnWheel") {
        devices.turnWheel(event[1].as<double>());
    } else if (kind == "use") {
        devices.noteUse(number(1));
    } else if (kind == "drag") {
        devices.drag(number(1), number(2));
    }
}

/// A touch screen has a button for each action but the stick's four. It bears what a gamepad's prompts show.
void showButtons(ControlsInUse controls) {
    controls.device = Device::Gamepad;
    const emscripten::val buttons = emscripten::val::array();
    for (auto action = static_cast<std::size_t>(Action::Jump); action < controls.map.size(); ++action) {
        if (const std::optional<Control> control = controls.controlOf(static_cast<Action>(action))) {
            buttons.call<void>("push", pageObject("action", controls.actions.names()[action], "label",
                                                  labelOf(*control, PadStyle::Xbox), "isOnPad",
                                                  control->device == Device::Gamepad, "code", control->code));
        }
    }
    page("input").call<void>("showButtons", buttons);
}

} // namespace

/// The page listens from the start.
Devices::Connection::Connection() = default;
Devices::Connection::~Connection() = default;

void Devices::pump(const std::function<bool(const SDL_Event&)>& /*isTaken*/) {
    static ControlMap shown;
    if (shown != controls_) {
        shown = controls_;
        showButtons(inUse());
    }
    for (const emscripten::val& event : page("input").call<emscripten::val>("takeEvents")) {
        handle(event, *this);
    }
}

} // namespace diorama
