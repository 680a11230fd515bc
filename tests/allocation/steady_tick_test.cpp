// A program of its own, since it replaces operator new.

#include "support/scene.h"

#include <gtest/gtest.h>

#include <cstdlib>

namespace {
thread_local std::size_t allocations = 0;
} // namespace

void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size)) {
        return memory;
    }
    throw std::bad_alloc();
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace diorama {
namespace {

const std::string busyField = meadow + R"(
[[scenery]]
position = [3, 0, -3]
size = [2, 0.3, 2]
when = 'Quest.a_long_name_for_a_stage == "a long name for its value" and not has("a_long_name_for_an_item")'
[[scenery]]
position = [3, 0, 4]
size = [4, 4, 1]
see_through = true
[[entity]]
id = "sentry"
type = "npc"
behavior = "guard"
position = [20, 0, 0]
path = [[20, 0, 0], [20, 0, 8]]
[[entity]]
id = "stroller"
type = "npc"
behavior = "wander"
position = [-20, 0, 0]
[[entity]]
id = "watcher"
type = "npc"
behavior = "face_player"
position = [-1.5, 0, 0]
interact = { kind = "save" }
[[entity]]
id = "weevil"
type = "enemy"
behavior = "chase"
position = [0, 0, -40]
[[entity]]
id = "lift"
type = "platform"
position = [0, 0, 20]
path = [[0, 0, 20], [0, 4, 20]]
spin = 30
[[entity]]
id = "slab"
type = "plate"
position = [6.5, 0, -3]
mode = "hold"
flag = "a_long_name_for_a_plate"
)";

/// Round a square, with a jump on each side.
void walkALap(Playthrough& playthrough) {
    for (const Action way : {Action::Right, Action::Up, Action::Left, Action::Down}) {
        for (int tick = 0; tick < 60; ++tick) {
            Input input;
            input.held.add(way);
            if (tick == 20) {
                input.held.add(Action::Jump);
            }
            playthrough.step(input);
        }
    }
}

class SteadyTicks : public testing::TestWithParam<std::string> {};

TEST_P(SteadyTicks, AllocateNothing) {
    Scene scene;
    scene.game(R"(
        party = ["pip", "bram", "wren"]
        characters = { pip = {}, bram = {}, wren = {}, sprout = {} }
        companions = [{ character = "sprout", when = "not a_long_name_for_a_quest" }]
        items = { a_long_name_for_an_item = {} }
        [flags]
        a_long_name_for_a_plate = false
        a_long_name_for_a_quest = false
        Quest.a_long_name_for_a_stage = "a long name for its value")");
    scene.map("camera = { mode = '" + GetParam() + "' }\n" + busyField).start();
    for (int lap = 0; lap < 4; ++lap) {
        walkALap(scene.playthrough());
    }

    ASSERT_GT(std::exchange(allocations, 0), 0);
    for (int lap = 0; lap < 4; ++lap) {
        walkALap(scene.playthrough());
    }
    EXPECT_EQ(allocations, 0);
}

INSTANTIATE_TEST_SUITE_P(Cameras, SteadyTicks, testing::Values("stage", "orbit"));

} // namespace
} // namespace diorama
