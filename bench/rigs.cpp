// rigs GAME [MODEL [ANIMATION [HIDDEN_NODE...]]] [--best] [--picture=FILE]
//
// Times the first view of a game at 1280 by 720, without and with twenty animated characters in it. Without a MODEL,
// which is a .glb, they are columns of 41 joints and 7,000 triangles. --best takes a graphics card's settings on any
// driver.

#include "game/playthrough.h"
#include "platform/window.h"
#include "render/renderer.h"
#include "render/scene/presenter.h"
#include "support/puppet.h"
#include "support/temp_folder.h"

#include <epoxy/gl.h>
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <stdexcept>

namespace diorama {
namespace {

constexpr int crowd = 20;
constexpr int rounds = 5;
constexpr int framesInRound = 30;

struct Times {
    std::vector<double> wall;
    /// Of all threads, the graphics driver's too.
    std::vector<double> cpu;
};

double medianOf(std::vector<double> samples) {
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

/// A game that has been played until its opening scene is over.
class TimedView {
public:
    TimedView(const std::filesystem::path& folder, const RenderSettings& settings)
        : renderer_(Renderer::create(settings).value()) {
        Diagnostics diagnostics;
        const auto game = loadGame(folder, diagnostics);
        playthrough_ = game ? Playthrough::start(game, {}, diagnostics, {}) : std::nullopt;
        if (!playthrough_) {
            throw std::runtime_error(toString(diagnostics.all().front()));
        }
        constexpr int longestScene = 6000;
        for (int tick = 0; tick < 60 || (tick < longestScene && world().locks.any()); ++tick) {
            Input input;
            if (tick % 2 == 0 && world().locks.holds(Lock::Dialogue)) {
                input.held.add(Action::Interact);
            }
            playthrough_->step(input);
        }
        presenter_.observe(world());
        std::ignore = picture();
    }

    [[nodiscard]] const World& world() const { return playthrough_->world(); }
    [[nodiscard]] Pixels picture() { return renderer_.screenshot(presenter_.frame(world(), 1), 1280, 720).value(); }

    void measureFrame() {
        const auto wallBefore = std::chrono::steady_clock::now();
        const std::clock_t cpuBefore = std::clock();
        playthrough_->step({});
        presenter_.observe(world());
        renderer_.draw(presenter_.frame(world(), 1), 1280, 720);
        glFinish();
        times.wall.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - wallBefore).count());
        times.cpu.push_back(1000.0 * static_cast<double>(std::clock() - cpuBefore) / CLOCKS_PER_SEC);
    }

    void print(std::string_view name) const {
        const RenderStats stats = renderer_.stats();
        fmt::print("| {} | {:.2f} | {:.2f} | {} | {} | {} |\n", name, medianOf(times.wall), medianOf(times.cpu),
                   stats.drawCalls, stats.sceneryTriangles, stats.inkLines);
    }

    Times times;

private:
    Renderer renderer_;
    std::optional<Playthrough> playthrough_;
    Presenter presenter_;
};

/// Four rows of five, across the camera's view and round the leader.
std::string crowdRound(const World& world, std::string_view animation, std::span<const std::string> hidden) {
    std::string names;
    for (const std::string& name : hidden) {
        names += fmt::format("'{}', ", name);
    }
    std::string text;
    for (int i = 0; i < crowd; ++i) {
        const int row = i / 5;
        const Vec3 at = world.leader().position() +
                        turned({2.0 * (i % 5 - 2) + 0.5 * (row % 2), 0, 1 - 2.0 * row}, world.camera.viewHeading);
        text += fmt::format(
            "\n[[entity]]\nid = 'crowd{}'\ntype = 'npc'\nmovement = 'disabled'\nsolid = false\nmodel = 'crowd.glb'\n"
            "position = [{}, {}, {}]\nheading = {}\nclips = {{ idle = '{}' }}\nhide = [{}]\n",
            i, at.x, at.y, at.z, 47 * i % 360, animation, names);
    }
    return text;
}

int run(std::vector<std::string> arguments) {
    constexpr std::string_view pictureOption = "--picture=";
    const bool isBest = std::erase(arguments, "--best") > 0;
    std::string picture;
    if (!arguments.empty() && arguments.back().starts_with(pictureOption)) {
        picture = arguments.back().substr(pictureOption.size());
        arguments.pop_back();
    }
    if (arguments.empty()) {
        throw std::runtime_error("usage: rigs GAME [MODEL [ANIMATION [HIDDEN_NODE...]]] [--best] [--picture=FILE]");
    }
    const Window window = Window::openHidden().value();
    const RenderSettings settings = isBest ? RenderSettings::best() : RenderSettings::recommended();
    TimedView without(arguments[0], settings);

    const TempFolder copy;
    std::filesystem::copy(arguments[0], copy.path(), std::filesystem::copy_options::recursive);
    const bool hasModel = arguments.size() > 1;
    if (hasModel) {
        std::filesystem::copy(arguments[1], copy.path() / "crowd.glb");
    } else {
        copy.write("crowd.glb", puppetGlb({.joints = 41, .bands = 100, .sides = 35}));
    }
    const std::string map = fmt::format("maps/{}.toml", without.world().map->id);
    const std::string animation = arguments.size() > 2 ? arguments[2] : hasModel ? "Idle" : "Walking";
    const auto hidden = std::span(arguments).subspan(std::min<std::size_t>(3, arguments.size()));
    copy.write(map, copy.read(map) + crowdRound(without.world(), animation, hidden));
    TimedView with(copy.path(), settings);

    // In turns, so that a slow spell of the machine falls on both.
    for (int round = 0; round < rounds; ++round) {
        for (TimedView* view : {&without, &with}) {
            for (int i = 0; i < framesInRound; ++i) {
                view->measureFrame();
            }
        }
    }
    fmt::print("{}\n\n| view | ms a frame, median | CPU ms, median | draw calls | triangles | ink lines "
               "|\n|---|---|---|---|---|---|\n",
               reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
    without.print("without");
    with.print("with twenty");
    fmt::print("\nWith them, a frame takes {:.2f} times as long, and {:.2f} times the CPU.\n",
               medianOf(with.times.wall) / medianOf(without.times.wall),
               medianOf(with.times.cpu) / medianOf(without.times.cpu));
    return picture.empty() || savePng(picture, with.picture()) ? 0 : 1;
}

} // namespace
} // namespace diorama

int main(int count, char** arguments) {
    try {
        return diorama::run({arguments + 1, arguments + count});
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
