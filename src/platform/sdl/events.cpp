#include "platform/devices.h"

#include <SDL.h>

namespace diorama {
namespace {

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

void handleGamepad(const SDL_Event& event, Devices& devices) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) {
            devices.plugIn(SDL_JoystickGetDeviceInstanceID(event.cdevice.which), styleOf(pad));
        }
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        devices.unplug(event.cdevice.which);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        devices.press(event.cbutton.which, {Device::Gamepad, event.cbutton.button});
        break;
    case SDL_CONTROLLERBUTTONUP:
        devices.release(event.cbutton.which, {Device::Gamepad, event.cbutton.button});
        break;
    case SDL_CONTROLLERAXISMOTION:
        devices.moveAxis(event.caxis.which, event.caxis.axis,
                         static_cast<double>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX);
        break;
    default:
        break;
    }
}

Vec2 shareOfWindow(Uint32 window, int x, int y) {
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(SDL_GetWindowFromID(window), &width, &height);
    return {(x + 0.5) / SDL_max(width, 1), (y + 0.5) / SDL_max(height, 1)};
}

/// SDL reports a finger as the mouse too.
void handleMouse(const SDL_Event& event, Devices& devices) {
    if (event.type == SDL_MOUSEWHEEL) {
        devices.turnWheel(-event.wheel.preciseY);
    } else if (event.type == SDL_MOUSEMOTION && devices.dragging()) {
        devices.drag(event.motion.xrel, event.motion.yrel);
    } else if (event.type == SDL_MOUSEMOTION) {
        devices.movePointer(shareOfWindow(event.motion.windowID, event.motion.x, event.motion.y));
    } else if (event.button.button == SDL_BUTTON_RIGHT) {
        devices.holdDragButton(event.type == SDL_MOUSEBUTTONDOWN);
    } else if (event.button.button == SDL_BUTTON_LEFT) {
        devices.movePointer(shareOfWindow(event.button.windowID, event.button.x, event.button.y));
        devices.holdPointer(event.type == SDL_MOUSEBUTTONDOWN);
    }
}

void handle(const SDL_Event& event, Devices& devices) {
    switch (event.type) {
    case SDL_QUIT:
        devices.requestQuit();
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            devices.releaseEverything();
        }
        break;
    case SDL_KEYDOWN:
        if (event.key.repeat == 0) {
            devices.pressKey(event.key.keysym.scancode, (event.key.keysym.mod & KMOD_ALT) != 0);
        }
        break;
    case SDL_KEYUP:
        devices.release(Devices::keyboard, {Device::Keyboard, event.key.keysym.scancode});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
        handleMouse(event, devices);
        break;
    default:
        handleGamepad(event, devices);
    }
}

} // namespace

Devices::Connection::Connection() {
    // If this fails, no gamepad ever appears and the keyboard still works.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Devices::Connection::~Connection() {
    // This closes the gamepads too.
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Devices::pump(const std::function<bool(const SDL_Event&)>& isTaken) {
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        if (!isTaken || !isTaken(event)) {
            handle(event, *this);
        }
    }
}

} // namespace diorama
