#include "player/game_fonts.h"
#include "player/windowed_game.h"
#include "support/scene.h"

#include <SDL.h>
#include <gmock/gmock.h>

#include <sstream>

namespace diorama {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// The test is the platform here: it makes up the time, and does no job unless it says so.
class InAWindow : public testing::Test {
protected:
    InAWindow() {
        SDL_SetHint(SDL_HINT_AUDIODRIVER, "dummy");
        scene.map(meadow).start();
    }

    bool open(const StartOptions& start, const std::optional<std::vector<InputSpan>>& replay = {}) {
        game = startWindowedGame({scene.world().game, start, InputPlayer(replay.value_or(std::vector<InputSpan>()))},
                                 replay.has_value(), &recording, window, renderer, jobs, messages);
        return game != nullptr;
    }

    /// Frames that take no time, until the renderer has all its pictures.
    void load() {
        do {
            game->frame(0);
        } while (jobs->runOne() || renderer.isLoading());
        game->frame(0);
    }

    static void push(SDL_Event event) { SDL_PushEvent(&event); }

    Scene scene;
    std::string said;
    Messages messages{[this](const Diagnostic& message) { said += toString(message); }};
    std::shared_ptr<SlicedJobs> jobs = std::make_shared<SlicedJobs>();
    Window window = Window::openHidden().value();
    Renderer renderer = Renderer::create({}, jobs).value();
    std::ostringstream recording;
    std::unique_ptr<WindowedGame> game;
};

TEST_F(InAWindow, ASecondIsSixtyTicksAtAnyFrameRate) {
    for (const int rate : {5, 24, 75}) {
        ASSERT_TRUE(open({.map = "main"}));
        load();
        for (int frame = 0; frame < rate; ++frame) {
            ASSERT_TRUE(game->frame(1.001 / rate));
        }
        EXPECT_THAT(game->finish().value(), StartsWith(R"({"tick":60,)")) << rate;
    }
}

TEST_F(InAWindow, AStallIsNotMadeUp) {
    ASSERT_TRUE(open({.map = "main"}));
    load();
    game->frame(60);
    EXPECT_THAT(game->finish().value(), testing::ContainsRegex(R"(^\{"tick":1[45],)"));
}

TEST_F(InAWindow, AReplayEndsWithItsInputInTheStateThatItHasWithNoWindow) {
    ASSERT_TRUE(open({}, {{{20, {.move = {1000, 0}}}}}));
    load();
    EXPECT_TRUE(game->frame(0.2));
    EXPECT_FALSE(game->frame(0.2));
    EXPECT_THAT(game->finish().value(), HasSubstr(scene.play("20 move=1,0").playthrough().hash()));
}

TEST_F(InAWindow, KeysAreRecordedFromWhenTheTitleIsLeftUntilTheWindowCloses) {
    ASSERT_TRUE(open({}));
    load();
    game->frame(0.1);
    EXPECT_EQ(recording.str(), "");
    for (const SDL_Scancode key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_D}) {
        push({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key}}});
        game->frame(0.1);
        load();
        game->frame(0.1);
    }
    push({.type = SDL_QUIT});
    EXPECT_FALSE(game->frame(0));
    game->finish();
    EXPECT_THAT(recording.str(),
                testing::AllOf(HasSubstr(" right"), HasSubstr("# hash "), testing::Not(HasSubstr("interact"))));
}

TEST_F(InAWindow, AGameThatCannotStartSaysWhy) {
    EXPECT_FALSE(open({.map = "mian"}));
    EXPECT_THAT(said, HasSubstr("mian"));
}

} // namespace
} // namespace diorama
