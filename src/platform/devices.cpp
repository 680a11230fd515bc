#include "platform/devices.h"

#include "platform/keys.h"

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

} // namespace

Devices::Devices(Window& window) : window_(window), controls_(mapControls({}).value()) {}

Devices::~Devices() {
    setDragging(false);
}

Input Devices::sample() {
    const Vec2 byKeys = takeLookKeys();
    return {.held = actions_.nextTick(),
            .move = Stick::quantised(padStick(0)),
            .look = Stick::quantised(byKeys != Vec2{} ? byKeys : padStick(2)),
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

std::expected<void, std::string> Devices::bind(const InputBindings& overrides, const ActionList& actions) {
    auto controls = mapControls(overrides, actions);
    if (!controls) {
        return std::unexpected(controls.error());
    }
    controls_ = std::move(*controls);
    actionList_ = actions;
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

void Devices::pressKey(int key, bool withAlt) {
    if (key == keys::f11 || (withAlt && key == keys::enter)) {
        window_.setFullScreen(!window_.isFullScreen());
    } else if (!withAlt || key != keys::tab) { // Alt+Tab is meant for the desktop.
        press(keyboard, {Device::Keyboard, key});
    }
}

void Devices::holdDragButton(bool isDown) {
    noteUse(keyboard);
    setDragging(isDown && dragAllowed_);
    if (isDown && !dragAllowed_) {
        notePointer(PointerEvent::Kind::Back);
    }
}

void Devices::movePointer(Vec2 at) {
    if (std::exchange(pointer_, at) != at) {
        notePointer(PointerEvent::Kind::Move);
    }
}

void Devices::holdPointer(bool isDown) {
    notePointer(isDown ? PointerEvent::Kind::Press : PointerEvent::Kind::Release);
}

void Devices::turnWheel(double rows) {
    notePointer(PointerEvent::Kind::Wheel, rows);
}

void Devices::notePointer(PointerEvent::Kind kind, double rows) {
    // Clicking while the game stalls must not play back for long afterwards.
    constexpr std::size_t mostWaiting = 32;
    using enum PointerEvent::Kind;
    if (capturing_) {
        if (kind == Press || kind == Back) {
            captured_.emplace();
            capturing_ = false;
        }
    } else if (!pointerEvents_.empty() && pointerEvents_.back().kind == kind && (kind == Move || kind == Wheel)) {
        pointerEvents_.back() = {kind, pointer_, pointerEvents_.back().rows + rows};
    } else if (pointerEvents_.size() < mostWaiting) {
        pointerEvents_.push_back({kind, pointer_, rows});
    }
}

void Devices::drag(int x, int y) {
    if (dragAllowed_) {
        dragX_ += x;
        dragY_ += y;
    }
}

void Devices::moveAxis(Source source, int axis, double position) {
    const auto found = pads_.find(source);
    if (found == pads_.end()) {
        return;
    }
    Pad& pad = found->second;
    if (axis < std::ssize(pad.axes)) {
        pad.axes[axis] = position;
        if (std::abs(position) > 2 * deadZone) {
            noteUse(source);
        }
        return;
    }
    const int side = axis == std::ssize(pad.axes) ? 0 : 1;
    const Control trigger{Device::Gamepad, Control::leftTrigger + side};
    if (position < triggerRelease) {
        pad.triggersPulled[side] = false;
        release(source, trigger);
    } else if (position > triggerPull && !std::exchange(pad.triggersPulled[side], true)) {
        press(source, trigger);
    }
}

void Devices::plugIn(Source source, PadStyle style) {
    pads_[source] = {.style = style};
}

void Devices::unplug(Source source) {
    pads_.erase(source);
    std::erase_if(down_, [source](const auto& held) { return held.first == source; });
    actions_.hold(heldActions());
    if (pads_.empty()) {
        lastUsed_ = Device::Keyboard;
    }
}

void Devices::press(Source source, Control control) {
    noteUse(source);
    if (!capturing_) {
        down_.emplace(source, control);
        tapped_.insert(control);
        actions_.hold(heldActions());
    } else if (std::string name = nameOf(control); !name.empty()) {
        captured_ = std::move(name);
        capturing_ = false;
    }
}

void Devices::release(Source source, Control control) {
    down_.erase({source, control});
    actions_.hold(heldActions());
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
        padStyle_ = pads_.at(source).style;
    }
}

void Devices::setDragging(bool dragging) {
    if (std::exchange(dragging_, dragging) != dragging) {
        window_.holdMouse(dragging);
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
