// Spawns, tweens and removes 100 things a second for ten minutes of play, and prints what each minute cost and kept.
// Usage: spawning [MINUTES]

#include "game/playthrough.h"
#include "platform/window.h"
#include "render/renderer.h"
#include "render/scene/presenter.h"
#include "script/scripts.h"
#include "support/temp_folder.h"

#include <fmt/core.h>
#include <malloc.h>

#include <chrono>
#include <cstdlib>

namespace diorama {
namespace {

constexpr std::string_view script = R"(
local live, ticks, made = {}, 0, 0
function behaviors.spin(self) self:tween({ heading = self.heading + 360 }, 1) end

local function keysOfNext()
  local at = { math.random(-20, 20), 0, math.random(-30, -3) }
  local color = string.format("#%06x", math.random(0xffffff))
  return ({ { type = "prop", id = "crate" .. made, position = at, color = color, size = { 1, 1 + math.random(), 1 } },
            { type = "prop", position = at, sprite = "dot.svg", height = 1 + math.random() },
            { type = "npc", position = at, color = color, behavior = "spin" },
            { type = "light", position = at, color = color } })[made % 4 + 1]
end

on("draw", function()
  ticks = ticks + 1
  while made < ticks * 100 / 60 do
    made = made + 1
    live[#live + 1] = map.spawn(keysOfNext())
    live[#live]:tween({ scale = 1.5 }, 0.5, { wait = false })
    if #live > 100 then table.remove(live, math.random(#live)):remove() end
  end
end))";

int measure(int minutes) {
    const TempFolder folder;
    folder.write("game.toml", "start.map = 'field'");
    folder.write("maps/field.toml", "scenery = [{ position = [0, -1, 0], size = [99, 1, 99] }]\n"
                                    "entity = [{ id = 'start', type = 'spawn' }]");
    folder.write("dot.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle r="8"/></svg>)");
    folder.write("scripts/main.lua", script);
    Diagnostics diagnostics;
    const auto game = loadGame(folder.path(), diagnostics);
    std::optional<Playthrough> playthrough = game ? Playthrough::start(game, {}, diagnostics) : std::nullopt;
    if (!playthrough) {
        fmt::print("{}", diagnostics.text());
        return 1;
    }
    const Window window = Window::openHidden().value();
    Renderer renderer = Renderer::create({}).value();
    Presenter presenter;

    fmt::print("minute  spawned  indices  us a tick  Lua MB  C++ MB\n");
    constexpr int ticksPerMinute = 3600;
    for (int minute = 1; minute <= minutes; ++minute) {
        std::chrono::duration<double, std::micro> spent{};
        for (int tick = 0; tick < ticksPerMinute; ++tick) {
            const auto start = std::chrono::steady_clock::now();
            playthrough->step({});
            spent += std::chrono::steady_clock::now() - start;
            presenter.observe(playthrough->world());
            // Nearly everything lives for long enough to be drawn.
            if (tick % 30 == 0 && !renderer.screenshot(presenter.frame(playthrough->world(), 1), 160, 90)) {
                return 1;
            }
        }
        for (const Diagnostic& fault : playthrough->takeDiagnostics()) {
            fmt::print("{}\n", toString(fault));
        }
        const struct mallinfo2 heap = mallinfo2();
        fmt::print("{:6} {:8} {:8} {:10.0f} {:7.2f} {:7.2f}\n", minute, playthrough->world().spawned.count,
                   playthrough->world().entities.size(), spent.count() / ticksPerMinute,
                   static_cast<double>(playthrough->scripts().machine.image().heap.bytes()) / 1e6,
                   static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6);
    }
    return 0;
}

} // namespace
} // namespace diorama

int main(int count, char** arguments) {
    return diorama::measure(count > 1 ? static_cast<int>(std::strtol(arguments[1], nullptr, 10)) : 10);
}
