#pragma once

#include "base/input.h"
#include "platform/action_queue.h"
#include "platform/controls.h"
#include "platform/pointer_event.h"
#include "platform/window.h"

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

union SDL_Event;

namespace diorama {

/// The keyboard, the mouse and any gamepads, as one `Input` a tick. Call `pump` once a frame, then `sample` once for
/// each tick that the frame runs.
class Devices {
public:
    /// The window must outlive this. F11 and Alt+Enter switch it to full screen and back.
    explicit Devices(Window& window);
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;
    ~Devices();

    /// `isTaken` sees each event first, and keeps from the game those for which it returns true.
    void pump(const std::function<bool(const SDL_Event&)>& isTaken = {});
    [[nodiscard]] Input sample();
    /// Returns what the mouse or a finger has done since the last call. Only the view knows what that comes to.
    [[nodiscard]] std::vector<PointerEvent> takePointerEvents() { return std::exchange(pointerEvents_, {}); }
    /// Whether the player has asked to close the window.
    [[nodiscard]] bool quitRequested() const { return quitRequested_; }

    /// Whether the right button may take hold of the mouse. Forbidding it ends a drag until the next press.
    void allowDrag(bool allowed);
    [[nodiscard]] bool dragging() const { return dragging_; }

    /// Replaces all earlier overrides. On an error, which is a whole message, nothing changes.
    [[nodiscard]] std::expected<void, std::string> bind(const InputBindings& overrides, const ActionList& actions = {});
    [[nodiscard]] const std::vector<Control>& controlsOf(Action action) const;
    [[nodiscard]] ControlsInUse inUse() const { return {controls_, lastUsed_, padStyle_, actionList_}; }

    /// While on, the next key or button pressed triggers nothing, is kept for `takeCaptured`, and turns this off.
    void captureNext(bool capturing);
    /// A name for `InputBindings`, given once. It is empty if the player clicked instead.
    [[nodiscard]] std::optional<std::string> takeCaptured();

    // The platform's `pump` tells of what has happened through the rest.

    /// The keyboard, or the platform's number for a gamepad.
    using Source = int;
    static constexpr Source keyboard = -1;

    void pressKey(int key, bool withAlt);
    void press(Source source, Control control);
    void release(Source source, Control control);
    /// For when the window loses the focus, and so will not hear of keys that are let go.
    void releaseEverything();
    /// Where the camera cannot be dragged, this button goes back in a list.
    void holdDragButton(bool isDown);
    /// `at` is in shares of the window's width and height. A finger moves the pointer to where it lands, and holds it.
    void movePointer(Vec2 at);
    void holdPointer(bool isDown);
    /// By so many rows down.
    void turnWheel(double rows);
    /// Turns the camera by so many pixels, where it may be turned.
    void drag(int x, int y);
    void plugIn(Source source, PadStyle style);
    void unplug(Source source);
    /// Axes 0 to 3 are the sticks', as in `Pad`. The two after them are the triggers, from 0 to 1.
    void moveAxis(Source source, int axis, double position);
    /// Prompts show the controls of the device that was used last.
    void noteUse(Source source);
    void requestQuit() { quitRequested_ = true; }

private:
    /// Keeps the platform sending its events.
    struct Connection {
        Connection();
        Connection(const Connection&) = delete;
        Connection& operator=(const Connection&) = delete;
        ~Connection(); // NOLINT(performance-trivially-destructible): only the browser's has nothing to do.
    };

    struct Pad {
        /// Left x and y, then right x and y, from -1 to 1 with +y down.
        std::array<double, 4> axes{};
        std::array<bool, 2> triggersPulled{};
        PadStyle style = PadStyle::Xbox;
    };

    void notePointer(PointerEvent::Kind kind, double rows = 0);
    void setDragging(bool dragging);
    [[nodiscard]] ActionSet actionsOf(Control control) const;
    [[nodiscard]] ActionSet heldActions() const;
    [[nodiscard]] Vec2 padStick(std::size_t firstAxis) const;
    [[nodiscard]] Vec2 takeLookKeys();

    Window& window_;
    Connection connection_;
    ControlMap controls_;
    ActionList actionList_;
    std::map<Source, Pad> pads_;
    std::set<std::pair<Source, Control>> down_;
    /// Pressed since the last tick, even if let go again.
    std::set<Control> tapped_;
    ActionQueue actions_;
    Vec2 pointer_;
    std::vector<PointerEvent> pointerEvents_;
    int dragX_ = 0;
    int dragY_ = 0;
    bool dragAllowed_ = true;
    bool dragging_ = false;
    bool capturing_ = false;
    std::optional<std::string> captured_;
    Device lastUsed_ = Device::Keyboard;
    PadStyle padStyle_ = PadStyle::Xbox;
    bool quitRequested_ = false;
};

} // namespace diorama
