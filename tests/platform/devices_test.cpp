#include "base/random.h"
#include "platform/devices.h"

#include <SDL.h>
#include <gmock/gmock.h>

namespace diorama {
namespace {

std::string promptFor(const Devices& devices, Action action) {
    const ControlsInUse inUse = devices.inUse();
    return labelOf(inUse.controlOf(action).value(), inUse.padStyle);
}

using testing::HasSubstr;

InputBindings binding(Action action, std::vector<std::string> names) {
    InputBindings bindings;
    bindings[ActionList().nameOf(action)] = std::move(names);
    return bindings;
}

void key(SDL_Scancode code, bool down, Uint16 modifiers = 0) {
    SDL_Event event{.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = code, .mod = modifiers}}};
    SDL_PushEvent(&event);
}

void tap(SDL_Scancode code, Uint16 modifiers = 0) {
    key(code, true, modifiers);
    key(code, false, modifiers);
}

void pressRightButton() {
    SDL_Event event{.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}};
    SDL_PushEvent(&event);
}

void moveMouse(int x, int y) {
    SDL_Event event{.motion = {.type = SDL_MOUSEMOTION, .xrel = x, .yrel = y}};
    SDL_PushEvent(&event);
}

class Playing : public testing::Test {
protected:
    Input tick() {
        devices.pump();
        return devices.sample();
    }

    /// "#" for each tick on which it is held.
    std::string history(Action action, int ticks) {
        std::string held;
        for (int i = 0; i < ticks; ++i) {
            held += tick().held.has(action) ? '#' : '.';
        }
        return held;
    }

    Window window = Window::openHidden().value();
    Devices devices{window};
};

TEST_F(Playing, TapsWithinOneFrameStaySeparatePresses) {
    tap(SDL_SCANCODE_SPACE);
    tap(SDL_SCANCODE_SPACE);
    devices.pump();
    EXPECT_EQ(history(Action::Jump, 5), "#.#..");
}

TEST_F(Playing, LettingGoAndPressingAgainBetweenTicksIsANewPress) {
    key(SDL_SCANCODE_E, true);
    EXPECT_EQ(history(Action::Interact, 2), "##");
    key(SDL_SCANCODE_E, false);
    key(SDL_SCANCODE_E, true);
    EXPECT_EQ(history(Action::Interact, 3), ".##");
}

TEST_F(Playing, AnActionIsHeldWhileAnyOfItsKeysIs) {
    key(SDL_SCANCODE_W, true);
    key(SDL_SCANCODE_UP, true);
    key(SDL_SCANCODE_W, false);
    EXPECT_EQ(history(Action::Up, 3), "###");
}

TEST_F(Playing, NoPressOrPixelIsLostOrRepeatedAtAnyFrameRate) {
    Random random{7};
    pressRightButton();
    int taps = 0;
    int dragged = 0;
    int presses = 0;
    int received = 0;
    bool wasHeld = false;
    for (int frame = 0; frame < 1000; ++frame) {
        if (frame < 950 && taps - presses < 3 && random.below(3) == 0) {
            tap(SDL_SCANCODE_SPACE);
            moveMouse(frame, 0);
            ++taps;
            dragged += frame;
        }
        devices.pump();
        for (int ticks = random.below(3); ticks > 0; --ticks) {
            const Input input = devices.sample();
            presses += input.held.has(Action::Jump) && !wasHeld ? 1 : 0;
            wasHeld = input.held.has(Action::Jump);
            received += input.mouseX;
        }
    }
    EXPECT_GT(taps, 100);
    EXPECT_EQ(presses, taps);
    EXPECT_EQ(received, dragged);
}

TEST_F(Playing, ForbiddingADragLetsGoUntilTheNextPress) {
    pressRightButton();
    moveMouse(3, 4);
    EXPECT_EQ(tick(), (Input{.mouseX = 3, .mouseY = 4}));
    devices.allowDrag(false);
    EXPECT_FALSE(devices.dragging());
    pressRightButton();
    devices.pump();
    devices.allowDrag(true);
    moveMouse(3, 4);
    EXPECT_EQ(tick(), Input{});
}

TEST_F(Playing, LosingFocusReleasesEverything) {
    key(SDL_SCANCODE_D, true);
    key(SDL_SCANCODE_L, true);
    pressRightButton();
    EXPECT_EQ(tick().look, (Stick{Stick::full, 0}));
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    SDL_PushEvent(&event);
    EXPECT_EQ(tick(), Input{});
    EXPECT_FALSE(devices.dragging());
}

TEST_F(Playing, AltEnterSwitchesToFullScreenWithoutInteracting) {
    tap(SDL_SCANCODE_RETURN, KMOD_LALT);
    EXPECT_EQ(tick(), Input{});
    EXPECT_TRUE(window.isFullScreen());
    tap(SDL_SCANCODE_F11);
    devices.pump();
    EXPECT_FALSE(window.isFullScreen());
}

TEST_F(Playing, AnOverrideReplacesTheDefaultsAndTakesItsKeysFromOtherUses) {
    ASSERT_TRUE(devices.bind(binding(Action::Jump, {" e ", "K", "PAD:B"})));
    tap(SDL_SCANCODE_SPACE);
    EXPECT_EQ(tick(), Input{});
    key(SDL_SCANCODE_E, true);
    key(SDL_SCANCODE_K, true);
    Input jumping;
    jumping.held.add(Action::Jump);
    EXPECT_EQ(tick(), jumping);
    EXPECT_EQ(promptFor(devices, Action::Interact), "Enter");
}

TEST_F(Playing, AnUnknownNameIsRefusedWithASuggestion) {
    for (const auto& [name, meant] :
         {std::pair{"Spcae", "space"}, {"pad:strat", "pad:start"}, {"Shift", "left shift"}}) {
        const auto bound = devices.bind(binding(Action::Jump, {name}));
        ASSERT_FALSE(bound);
        EXPECT_THAT(bound.error(), HasSubstr(std::string("did you mean \"") + meant));
    }
    EXPECT_EQ(promptFor(devices, Action::Jump), "Space");
}

TEST_F(Playing, ACapturedKeyTriggersNothingAndCanBeBound) {
    devices.captureNext(true);
    key(SDL_SCANCODE_TAB, true);
    EXPECT_EQ(tick(), Input{});
    ASSERT_TRUE(devices.bind(binding(Action::Jump, {devices.takeCaptured().value()})));
    EXPECT_FALSE(devices.takeCaptured());
    tap(SDL_SCANCODE_TAB);
    EXPECT_EQ(history(Action::Jump, 2), "#.");
}

class WithGamepad : public Playing {
protected:
    WithGamepad() {
        // A hidden window never has the focus.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
        pad = SDL_JoystickOpen(index);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
        devices.pump();
    }
    ~WithGamepad() override { SDL_JoystickClose(pad); }

    void tilt(SDL_GameControllerAxis axis, double position) const {
        SDL_JoystickSetVirtualAxis(pad, axis, static_cast<Sint16>(position * SDL_JOYSTICK_AXIS_MAX));
    }

    int index = 0;
    SDL_Joystick* pad = nullptr;
};

TEST_F(WithGamepad, TheDeadZoneIsRoundAndKeepsTheDirection) {
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.13);
    tilt(SDL_CONTROLLER_AXIS_LEFTY, -0.13);
    EXPECT_EQ(tick().move, Stick{});
    tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
    tilt(SDL_CONTROLLER_AXIS_RIGHTX, -1);
    const Input input = tick();
    EXPECT_EQ(input.move, (Stick{129, 992}));
    EXPECT_EQ(input.look, (Stick{-Stick::full, 0}));
}

TEST_F(WithGamepad, ATremblingTriggerIsOnePress) {
    for (const double position : {0.1, -0.1, 0.1}) {
        tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, position);
        EXPECT_TRUE(tick().held.has(Action::Ability));
    }
    tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    EXPECT_EQ(tick(), Input{});
}

TEST_F(WithGamepad, UnpluggingReleasesItAndBringsBackTheKeyboardsLabels) {
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDL_PRESSED);
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    EXPECT_EQ(history(Action::CenterCamera, 2), "##");
    EXPECT_EQ(promptFor(devices, Action::CenterCamera), "LB");
    SDL_JoystickDetachVirtual(index);
    EXPECT_EQ(tick(), Input{});
    EXPECT_EQ(promptFor(devices, Action::CenterCamera), "G");
}

} // namespace
} // namespace diorama
