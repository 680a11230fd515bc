// Measures what a tick and a frame's layout cost with a list open, at several lengths of the list.

#include "support/temp_folder.h"
#include "ui/scene_view.h"
#include "world/types/entity_types.h"

#include <fmt/core.h>

#include <ctime>

namespace diorama {
namespace {

constexpr int measuredTicks = 3000;

template <class Work>
double microsecondsOf(Work work) {
    const std::clock_t before = std::clock();
    work();
    return 1e6 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
}

void measureList(int count) {
    const TempFolder folder;
    folder.write("game.toml", "start = { map = 'main' }");
    folder.write("maps/main.toml", "on_enter = 'shop'\n[[scenery]]\nposition = [0, -1, 0]\nsize = [9, 1, 9]\n"
                                   "[[entity]]\nid = 'start'\ntype = 'spawn'");
    folder.write("scripts/shop.lua", fmt::format(R"(function events.shop()
        local items = {{}}
        for i = 1, {} do items[i] = {{ text = "Item " .. i, detail = i, help = "The item " .. i }} end
        ui.list(items, {{ title = "Shop" }})
    end)",
                                                 count));
    Diagnostics diagnostics;
    Playthrough game = Playthrough::start(loadGame(folder.path(), diagnostics), {}, diagnostics).value();
    SceneView view;
    Fonts fonts;
    const ControlsInUse controls{mapControls({}).value()};
    const double opening = microsecondsOf([&] { game.step({}); });

    // The selection goes down a row at every fifth tick, as it does while the key is held.
    const auto play = [&](bool draws) {
        for (int tick = 0; tick < measuredTicks; ++tick) {
            game.step({.move = {0, tick % 5 == 0 ? -Stick::full : 0}});
            if (draws) {
                view.observe(game);
                std::ignore = view.frame(game, 1, 1280, 720, fonts, controls);
            }
        }
    };
    const double stepping = microsecondsOf([&] { play(false); }) / measuredTicks;
    const double drawing = microsecondsOf([&] { play(true); }) / measuredTicks;
    fmt::print("{:>6} {:>12.0f} {:>12.1f} {:>18.1f}\n", count, opening, stepping, drawing);
}

} // namespace
} // namespace diorama

int main() {
    fmt::print("{:>6} {:>12} {:>12} {:>18}\n", "items", "opening µs", "a tick µs", "with its frame µs");
    for (const int count : {10, 1000, 10'000}) {
        diorama::measureList(count);
    }
}
