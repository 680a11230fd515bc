#include "tool_ui/gui.h"
#include "tool_ui/sketch.h"

#include <SDL.h>
#include <gmock/gmock.h>
#include <imgui.h>

namespace diorama {
namespace {

class ToolWindow : public testing::Test {
protected:
    /// Draws frames until no event waits, and a few more for ImGui to settle. `fill` makes the widgets of a panel.
    void settle(const std::function<void()>& fill) {
        for (int idle = 0; idle < 8; idle = gui.hasEvents() ? 0 : idle + 1) {
            gui.beginFrame();
            ImGui::SetNextWindowPos({0, 0});
            ImGui::SetNextWindowSize({64, 40});
            ImGui::Begin("panel", nullptr, ImGuiWindowFlags_NoDecoration);
            fill();
            ImGui::End();
            gui.endFrame();
        }
    }

    void click(int x, int y) {
        gui.take({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
        gui.take({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
        gui.take({.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}});
    }

    /// Returns whether the panels keep the key from the game.
    bool tap(SDL_Scancode code, SDL_Keycode symbol) {
        const bool isTaken = gui.take({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = code, .sym = symbol}}});
        gui.take({.key = {.type = SDL_KEYUP, .keysym = {.scancode = code, .sym = symbol}}});
        return isTaken;
    }

    Window window = Window::openHidden().value();
    Gui gui{window};
};

TEST_F(ToolWindow, ClicksThatComeWithinOneFrameEachCountWhereTheyWere) {
    int presses = 0;
    const auto button = [&] { presses += ImGui::Button("go", {40, 20}) ? 1 : 0; };
    settle(button);
    click(20, 15);
    click(60, 60);
    click(20, 15);
    settle(button);
    EXPECT_EQ(presses, 2);
}

TEST_F(ToolWindow, WhatIsTypedBeforeAFieldHasTheFocusReachesItInOrderAndNotTheGame) {
    EXPECT_FALSE(tap(SDL_SCANCODE_F1, SDLK_F1));
    settle([] {});
    gui.expectTyping();
    gui.take({.text = {.type = SDL_TEXTINPUT, .text = "ab"}});
    EXPECT_TRUE(tap(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE));
    gui.take({.text = {.type = SDL_TEXTINPUT, .text = "c"}});
    std::array<char, 8> text{};
    settle([&, isFirst = true]() mutable {
        if (std::exchange(isFirst, false)) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::InputText("##field", text.data(), text.size());
    });
    EXPECT_STREQ(text.data(), "ac");
}

TEST_F(ToolWindow, ASketchDrawsOnlyWhatIsInView) {
    gui.beginFrame();
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    Sketch sketch(View{}, {10, 20, 40, 30}, list);
    const Vec2 middle = sketch.project({0, 0, -5}).value();
    EXPECT_NEAR(middle.x, 30, 1e-6);
    EXPECT_NEAR(middle.y, 35, 1e-6);
    EXPECT_FALSE(sketch.project({0, 0, 5}));

    sketch.line({-1, 0, 5}, {1, 0, 5}, {tones::text});
    EXPECT_EQ(list.VtxBuffer.size(), 0);
    sketch.line({0, -1, -5}, {0, -1, 5}, {tones::text});
    EXPECT_GT(list.VtxBuffer.size(), 0);
    for (const ImDrawVert& corner : list.VtxBuffer) {
        EXPECT_NEAR(corner.pos.x, 30, 3);
        EXPECT_THAT(corner.pos.y, testing::AllOf(testing::Gt(35), testing::Lt(53)));
    }
    gui.endFrame();
}

} // namespace
} // namespace diorama
