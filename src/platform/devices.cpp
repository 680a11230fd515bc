#include "platform/devices.h"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace diorama {
namespace {

/// Worn sticks rest off centre and stop short of the rim.
constexpr double deadZone = 0.2;
constexpr double fullTilt = 0.95;
/// Apart, so that a trembling finger is one press.
constexpr double triggerPull = 0.5;
constexpr double triggerRelease = 0.3;

Vec2 withoutDeadZone(Vec2 stick) {
    const double tilt = length(stick);
    if (tilt <= deadZone) {
        return {};
    }
    const double scale = std::min((tilt - deadZone) / (fullTilt - deadZone), 1.0) / tilt;
    return {stick.x * scale, stick.y * scale};
}

PadStyle styleOf(SDL_GameController* pad) {
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PadStyle::PlayStation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PadStyle::Nintendo;
    default:
        return PadStyle::Xbox;
    }
}

} // namespace

Devices::Devices(Window& window) : window_(window), controls_(mapControls({}).value()) {
    // If this fails, no gamepad ever appears and the keyboard still works.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Devices::~Devices() {
    setDragging(false);
    while (!pads_.empty()) {
        unplug(pads_.begin()->first);
    }
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Devices::pump(const std::function<bool(const SDL_Event&)>& isTaken) {
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        if (!isTaken || !isTaken(event)) {
            handle(event);
            actions_.hold(heldActions());
        }
    }
}

Input Devices::sample() {
    const Vec2 keys = takeLookKeys();
    return {.held = actions_.nextTick(),
            .move = Stick::quantised(padStick(0)),
            .look = Stick::quantised(keys != Vec2{} ? keys : padStick(2)),
            .mouseX = std::exchange(dragX_, 0),
            .mouseY = std::exchange(dragY_, 0)};
}

void Devices::allowDrag(bool allowed) {
    dragAllowed_ = allowed;
    if (!allowed) {
        setDragging(false);
        dragX_ = dragY_ = 0;
    }
}

std::expected<void, std::string> Devices::bind(const InputBindings& overrides) {
    auto controls = mapControls(overrides);
    if (!controls) {
        return std::unexpected(controls.error());
    }
    controls_ = std::move(*controls);
    // A key that is down now must not count as a press of its new action.
    releaseEverything();
    return {};
}

const std::vector<Control>& Devices::controlsOf(Action action) const {
    return controls_[static_cast<std::size_t>(action)];
}

void Devices::captureNext(bool capturing) {
    capturing_ = capturing;
    captured_.reset();
}

std::optional<std::string> Devices::takeCaptured() {
    return std::exchange(captured_, std::nullopt);
}

void Devices::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT:
        quitRequested_ = true;
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            releaseEverything();
        }
        break;
    case SDL_KEYDOWN:
        handleKeyDown(event);
        break;
    case SDL_KEYUP:
        release(keyboard, {Device::Keyboard, event.key.keysym.scancode});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event.button.button == SDL_BUTTON_RIGHT) {
            noteUse(keyboard);
            setDragging(event.type == SDL_MOUSEBUTTONDOWN && dragAllowed_);
        }
        break;
    case SDL_MOUSEMOTION:
        if (dragging_) {
            dragX_ += event.motion.xrel;
            dragY_ += event.motion.yrel;
        }
        break;
    case SDL_CONTROLLERDEVICEADDED:
        plugIn(event.cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(event.cdevice.which);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        press(event.cbutton.which, {Device::Gamepad, event.cbutton.button});
        break;
    case SDL_CONTROLLERBUTTONUP:
        release(event.cbutton.which, {Device::Gamepad, event.cbutton.button});
        break;
    case SDL_CONTROLLERAXISMOTION:
        moveAxis(event.caxis.which, event.caxis.axis, static_cast<double>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX);
        break;
    default:
        break;
    }
}

void Devices::handleKeyDown(const SDL_Event& event) {
    if (event.key.repeat != 0) {
        return;
    }
    const SDL_Scancode key = event.key.keysym.scancode;
    const bool alt = (event.key.keysym.mod & KMOD_ALT) != 0;
    if (key == SDL_SCANCODE_F11 || (alt && key == SDL_SCANCODE_RETURN)) {
        window_.setFullScreen(!window_.isFullScreen());
    } else if (!alt || key != SDL_SCANCODE_TAB) { // Alt+Tab is meant for the desktop.
        press(keyboard, {Device::Keyboard, key});
    }
}

void Devices::moveAxis(Source source, int axis, double position) {
    const auto found = pads_.find(source);
    if (found == pads_.end()) {
        return;
    }
    Pad& pad = found->second;
    if (axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        pad.axes[axis] = position;
        if (std::abs(position) > 2 * deadZone) {
            noteUse(source);
        }
        return;
    }
    const int side = axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 0 : 1;
    const Control trigger{Device::Gamepad, Control::leftTrigger + side};
    if (position < triggerRelease) {
        pad.triggersPulled[side] = false;
        release(source, trigger);
    } else if (position > triggerPull && !std::exchange(pad.triggersPulled[side], true)) {
        press(source, trigger);
    }
}

void Devices::plugIn(int deviceIndex) {
    const Source source = SDL_JoystickGetDeviceInstanceID(deviceIndex);
    if (!pads_.contains(source) && SDL_GameControllerOpen(deviceIndex) != nullptr) {
        pads_[source] = {};
    }
}

void Devices::unplug(Source source) {
    if (pads_.erase(source) > 0) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(source));
    }
    std::erase_if(down_, [source](const auto& held) { return held.first == source; });
    if (pads_.empty()) {
        lastUsed_ = Device::Keyboard;
    }
}

void Devices::press(Source source, Control control) {
    noteUse(source);
    if (!capturing_) {
        down_.emplace(source, control);
        tapped_.insert(control);
    } else if (std::string name = nameOf(control); !name.empty()) {
        captured_ = std::move(name);
        capturing_ = false;
    }
}

void Devices::release(Source source, Control control) {
    down_.erase({source, control});
}

void Devices::releaseEverything() {
    down_.clear();
    actions_.hold({});
    setDragging(false);
    for (auto& [source, pad] : pads_) {
        pad.axes = {};
    }
}

void Devices::noteUse(Source source) {
    lastUsed_ = source == keyboard ? Device::Keyboard : Device::Gamepad;
    if (pads_.contains(source)) {
        padStyle_ = styleOf(SDL_GameControllerFromInstanceID(source));
    }
}

void Devices::setDragging(bool dragging) {
    if (std::exchange(dragging_, dragging) != dragging) {
        SDL_SetRelativeMouseMode(dragging ? SDL_TRUE : SDL_FALSE);
    }
}

ActionSet Devices::actionsOf(Control control) const {
    ActionSet actions;
    for (std::size_t action = 0; action < controls_.size(); ++action) {
        if (std::ranges::count(controls_[action], control) > 0) {
            actions.add(static_cast<Action>(action));
        }
    }
    return actions;
}

ActionSet Devices::heldActions() const {
    ActionSet held;
    for (const auto& [source, control] : down_) {
        held.bits |= actionsOf(control).bits;
    }
    return held;
}

Vec2 Devices::padStick(std::size_t firstAxis) const {
    Vec2 furthest;
    for (const auto& [source, pad] : pads_) {
        const Vec2 stick = withoutDeadZone({pad.axes[firstAxis], -pad.axes[firstAxis + 1]});
        if (length(stick) > length(furthest)) {
            furthest = stick;
        }
    }
    return furthest;
}

Vec2 Devices::takeLookKeys() {
    const auto tilt = [this](Control key) {
        const bool active = down_.contains({keyboard, key}) || tapped_.contains(key);
        return active && actionsOf(key) == ActionSet{} ? 1.0 : 0.0;
    };
    const auto [upKey, leftKey, downKey, rightKey] = lookKeys();
    const Vec2 look{tilt(rightKey) - tilt(leftKey), tilt(upKey) - tilt(downKey)};
    tapped_.clear();
    return look;
}

} // namespace diorama
