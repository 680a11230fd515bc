#pragma once

#include "support/scene.h"

namespace diorama {

inline constexpr std::string_view townspeople = R"(
party = ["pip", "bram", "cleo"]
flags = { barred = false, knocks = 0, seen = "" }
characters = { pip = { abilities = ["throw", "dash"] }, bram = {}, cleo = {}, dan = {}, eve = {} }
music = { town.file = "a.ogg", home.file = "a.ogg", drip = { file = "a.ogg", ambient = true } }
areas.cave.outside_fade = false
)";

/// A street that runs east: the house from x = 5 to 15 with a door at each end, its cellar to the north, and a hidden
/// shed to the south. Each member is extra keys or entries.
struct Street {
    std::string map;
    std::string house;
    std::string front;
    std::string entities;
    std::string scenery;

    [[nodiscard]] std::string text() const {
        return map + R"(
[[inside]]
id = "house"
)" + house + R"(
[[inside]]
id = "cellar"
door_sound = "twist"
[[inside]]
id = "shed"
hidden = true
[[scenery]]
position = [0, -1, 0]
size = [80, 1, 80]
[[scenery]]
inside = "house"
position = [10, -1, 0]
size = [10, 1, 10]
[[scenery]]
inside = "cellar"
position = [10, -1, -9]
size = [10, 1, 8]
[[scenery]]
inside = "shed"
position = [0, -1, 10]
size = [6, 1, 6]
)" + scenery + R"(
[[entity]]
id = "start"
type = "spawn"
[[entity]]
id = "bed"
type = "spawn"
inside = "house"
position = [10, 0, 0]
[[entity]]
id = "back"
type = "door"
to = "house"
position = [15, 0, 0]
heading = 90
enter_to = [13, 0, 0]
exit_to = [17, 0, 0]
[[entity]]
id = "hatch"
type = "door"
from = "house"
to = "cellar"
position = [10, 0, -5]
enter_to = [10, 0, -7]
exit_to = [10, 0, -3]
music = "drip"
camera = { pitch = 40 }
[[entity]]
id = "front"
type = "door"
to = "house"
position = [5, 0, 0]
heading = 90
enter_to = [7, 0, 0]
exit_to = [3, 0, 0]
)" + front + "\n" +
               entities;
    }
};

} // namespace diorama
