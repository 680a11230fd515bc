// How long it is from a nudge in the editor to the picture that shows it.
// Usage: nudge GAME [MAP]    It saves nothing, and needs no display.

#include "editor/model/operations.h"
#include "editor/model/workspace.h"
#include "editor/view/free_camera.h"
#include "editor/view/frozen_view.h"
#include "platform/window.h"
#include "render/renderer.h"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

using namespace diorama;
using namespace diorama::editor;

namespace {

constexpr int repeats = 9;

/// Counts this thread alone. A software driver fills pixels on others, as a graphics card would.
double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

double timeOf(const auto& work) {
    const double start = threadMilliseconds();
    work();
    return threadMilliseconds() - start;
}

double medianOf(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// Returns the last entity, the smallest and the largest piece of scenery, and the last layer and prefab.
std::map<std::string, Thing> chooseThings(const MapVersion& mapVersion) {
    std::map<std::string, Thing> things;
    std::multimap<double, Thing> sceneryBySize;
    for (const editor::Item& item : mapVersion.items) {
        if (item.thing.kind == Thing::Kind::Scenery && !item.isUnseen()) {
            sceneryBySize.emplace(length(item.box.size()), item.thing);
        } else if (item.thing.kind >= Thing::Kind::Entity) {
            things[item.thing.kind == Thing::Kind::Scenery ? "unseen scenery" : listKeyOf(item.thing.kind)] =
                item.thing;
        }
    }
    if (!sceneryBySize.empty()) {
        things["largest scenery"] = sceneryBySize.rbegin()->second;
    }
    if (sceneryBySize.size() > 1) {
        things["smallest scenery"] = sceneryBySize.begin()->second;
    }
    return things;
}

} // namespace

int main(int argc, char** argv) try {
    const auto window = Window::openHidden();
    if (argc < 2 || !window) {
        fmt::print("{}\n", window ? "usage: nudge GAME [MAP]" : window.error());
        return 2;
    }
    Renderer renderer = Renderer::create(RenderSettings::recommended()).value();
    Workspace workspace(argv[1]);
    workspace.openMap(argc > 2 ? argv[2] : workspace.mapId());
    if (workspace.faults().hasErrors()) {
        fmt::print("{}", workspace.faults().text());
        return 1;
    }
    const MapDefinition& first = *workspace.mapVersion()->map;
    const View view = FreeCamera{first.findSpawn("").value()->position, first.camera.heading}.view();
    FrozenView frozen;
    const auto draw = [&] {
        std::ignore = renderer.screenshot(frozen.frame({*workspace.mapVersion(), Place::Outside}, {}, view), 1280, 720);
    };
    draw();
    fmt::print("Milliseconds of the editor's thread, as the median of {} nudges.\n", repeats);
    fmt::print("{:<18} {:>6} {:>16} {:>14}\n", "", "edit", "first picture", "next picture");
    for (const auto& [name, thing] : chooseThings(*workspace.mapVersion())) {
        std::array<std::vector<double>, 3> times;
        for (int nudge = 0; nudge < repeats; ++nudge) {
            const Motion motion{.shift = {nudge % 2 == 0 ? 0.25 : -0.125, 0, 0}};
            times[0].push_back(timeOf(
                [&] { workspace.edit("Nudge", [&](MapEdit& map) { moveThings(map, {thing}, motion); }).value(); }));
            times[1].push_back(timeOf(draw));
            times[2].push_back(timeOf(draw));
        }
        fmt::print("{:<18} {:6.0f} {:16.0f} {:14.0f}\n", name, medianOf(times[0]), medianOf(times[1]),
                   medianOf(times[2]));
    }
    fmt::print("A picture takes {} draw calls.\n", renderer.stats().drawCalls);
    return 0;
} catch (...) {
    std::fputs("the benchmark failed\n", stderr);
    return 1;
}
