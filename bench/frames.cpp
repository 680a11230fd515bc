// frames GAME [MAP...] [FLAG=VALUE...] [--pictures=FOLDER] [--scale=PERCENT]
//
// Times a game as a window of 1280 by 720 draws it: the way to the title screen, and for each map the journey there and
// a short walk from several of its places. Without a display, frames are drawn but not shown.
// The world is drawn at the given render scale; without one, it is chosen as a window chooses it in software GL.

#include "base/text.h"
#include "game/playthrough.h"
#include "platform/window.h"
#include "player/game_fonts.h"
#include "player/launch.h"
#include "player/resolution_governor.h"
#include "ui/scene_view.h"
#include "world/placement.h"
#include "world/travel.h"

#include <epoxy/gl.h>
#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <ctime>

namespace diorama {
namespace {

constexpr std::size_t mostViews = 6;
constexpr int framesPerView = 24;
/// As at 30 frames a second.
constexpr int ticksPerFrame = 2;

double wallMilliseconds() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// Of all threads, the graphics driver's too.
double cpuMilliseconds() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

long peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

struct Sample {
    double wall = 0;
    double cpu = 0;
    RenderStats stats;
    bool isBlack = false;
};

/// The value that so large a share of the samples do not exceed.
template <class Measure>
double quantile(std::vector<Sample> samples, double share, Measure measure) {
    std::ranges::sort(samples, {}, measure);
    const auto rank = static_cast<std::size_t>(share * (static_cast<double>(samples.size()) - 1));
    return samples.empty() ? 0 : static_cast<double>(std::invoke(measure, samples[rank]));
}

/// Places where the party can stand, spread from west to east.
std::vector<const EntityDefinition*> viewsOf(const MapDefinition& map) {
    std::vector<const EntityDefinition*> all;
    for (const EntityDefinition& entity : map.entities) {
        if ((entity.as<Entrance>() && !entity.as<Entrance>()->jumpTo) || entity.type == "checkpoint" ||
            (entity.as<Actor>() && !entity.as<Actor>()->isEnemy)) {
            all.push_back(&entity);
        }
    }
    std::ranges::sort(all, {}, [](const EntityDefinition* entity) { return std::pair(entity->position.x, entity); });
    const std::size_t count = std::min(all.size(), mostViews);
    std::vector<const EntityDefinition*> chosen;
    chosen.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        chosen.push_back(all[(2 * i + 1) * all.size() / (2 * count)]);
    }
    return chosen;
}

class Bench {
public:
    Bench(Launch launch, Window& window, bool isShown, Renderer& renderer, Messages& messages)
        : launch_(std::move(launch)), window_(window), isShown_(isShown), renderer_(renderer), messages_(messages) {}

    std::optional<double> fixedScale;

    bool showTitle() {
        if (!start(std::nullopt, true)) {
            return false;
        }
        play({}, 0);
        return true;
    }

    void measure(const std::string& from, const std::string& id, const std::filesystem::path& pictures) {
        if (!start(from)) {
            return;
        }
        skipScene();
        play({}, 0);
        governor_.reconsider();
        const std::vector<Sample> journey = travelTo(id);
        const std::shared_ptr<const MapDefinition> map = playthrough_->world().map;
        skipScene();
        // Until the map's name and the leader's card have gone.
        for (int tick = 0; tick < 600; ++tick) {
            step({});
        }
        std::vector<Sample> standing(framesPerView);
        std::ranges::generate(standing, [this] { return play({}, ticksPerFrame); });
        std::vector<Sample> walk;
        for (const EntityDefinition* place : viewsOf(*map)) {
            walkFrom(map, *place, walk);
            if (!pictures.empty()) {
                photograph(pictures / fmt::format("{}-{}.png", id, place->id));
            }
        }
        const double median = quantile(walk, 0.5, &Sample::wall);
        std::vector<Sample> seen = journey;
        std::erase_if(seen, [](const Sample& of) { return of.isBlack; });
        const double slowestBlack = quantile(journey, 1, [](const Sample& of) { return of.isBlack ? of.wall : 0; });
        fmt::print(
            "| {} | {:.0f}% | {:.1f} | {:.1f} | {:.1f} | {:.1f} | {:.1f} | {} | {} | {} | {:.2f} | {:.0f} | {} |\n", id,
            100 * scale(), quantile(standing, 0.5, &Sample::wall), median, quantile(walk, 1, &Sample::wall),
            quantile(walk, 0.5, &Sample::cpu), quantile(walk, 1, &Sample::cpu),
            quantile(walk, 1, [](const Sample& of) { return of.stats.drawCalls; }),
            quantile(walk, 1, [](const Sample& of) { return of.stats.sceneryTriangles; }),
            quantile(walk, 1, [](const Sample& of) { return of.stats.inkLines; }),
            quantile(seen, 1, &Sample::wall) / quantile(seen, 0.5, &Sample::wall), slowestBlack, peakMegabytes());
    }

private:
    bool start(const std::optional<std::string>& map, bool showsTitle = false) {
        StartOptions options = launch_.start;
        options.title = showsTitle;
        options.map = map;
        playthrough_ = startPlaythrough(launch_, options, messages_);
        if (playthrough_) {
            view_ = {};
            view_.observe(*playthrough_);
        }
        return playthrough_.has_value();
    }

    std::vector<Sample> travelTo(const std::string& id) {
        constexpr int longestJourney = 600;
        World& world = playthrough_->world();
        world.arrival.reset();
        depart(world, {id}, {});
        std::vector<Sample> journey;
        for (int i = 0; i < longestJourney && (world.departure || world.arrival); ++i) {
            journey.push_back(play({}, ticksPerFrame));
        }
        return journey;
    }

    void walkFrom(const std::shared_ptr<const MapDefinition>& map, const EntityDefinition& place,
                  std::vector<Sample>& walk) {
        World& world = playthrough_->world();
        skipScene();
        if (world.map != map) {
            return;
        }
        Whereabouts whereabouts = whereaboutsAt(world, place);
        whereabouts.position.z += place.as<Actor>() ? 2 : 0;
        placeParty(world, whereabouts);
        // A player never sees the party jump there.
        play({}, 1);
        for (int i = 0; i < framesPerView && world.map == map; ++i) {
            walk.push_back(play({.move = {Stick::full, 0}}, ticksPerFrame));
        }
    }

    /// Reads on to the end of whatever the last walk or the map's entrance has started.
    void skipScene() {
        constexpr int longestScene = 6000;
        for (int i = 0; i < longestScene && playthrough_->world().locks.any(); ++i) {
            Input input;
            if (i % 2 == 0) {
                input.held.add(Action::Interact);
            }
            step(input);
        }
    }

    void step(const Input& input) {
        playthrough_->step(input);
        view_.observe(*playthrough_);
    }

    [[nodiscard]] double scale() const { return fixedScale.value_or(governor_.scale()); }

    Frame frame() { return view_.frame(*playthrough_, 1, size_.width, size_.height, renderer_.fonts(), {}); }

    Sample play(const Input& input, int ticks) {
        const double wallBefore = wallMilliseconds();
        const double cpuBefore = cpuMilliseconds();
        for (int i = 0; i < ticks && !renderer_.isLoading(); ++i) {
            step(input);
        }
        Frame shown = frame();
        shown.worldScale = scale();
        renderer_.draw(shown, size_.width, size_.height);
        if (isShown_) {
            window_.swap();
        }
        glFinish();
        messages_.report(renderer_.takeFaults());
        governor_.addFrame((wallMilliseconds() - wallBefore) / 1000);
        return {wallMilliseconds() - wallBefore, cpuMilliseconds() - cpuBefore, renderer_.stats(),
                shown.blackout >= Frame::shutFrom || renderer_.isLoading()};
    }

    void photograph(const std::filesystem::path& path) {
        const auto pixels = renderer_.screenshot(frame(), size_.width, size_.height);
        if (const auto saved = pixels ? savePng(path, *pixels) : std::unexpected(pixels.error()); !saved) {
            messages_.error(saved.error());
        }
    }

    Launch launch_;
    Window& window_;
    bool isShown_;
    Renderer& renderer_;
    Messages& messages_;
    PixelSize size_ = WindowSettings{}.size;
    std::optional<Playthrough> playthrough_;
    SceneView view_;
    ResolutionGovernor governor_;
};

int run(std::span<char*> arguments) {
    // Loading the program's libraries came before this.
    const double started = wallMilliseconds() - cpuMilliseconds();
    constexpr std::string_view picturesOption = "--pictures=";
    Launch launch{.input = InputPlayer({})};
    std::vector<std::string> maps;
    constexpr std::string_view scaleOption = "--scale=";
    std::filesystem::path pictures;
    std::optional<double> scale;
    for (const std::string_view argument : arguments.subspan(1)) {
        if (argument.starts_with(picturesOption)) {
            pictures = argument.substr(picturesOption.size());
        } else if (argument.starts_with(scaleOption)) {
            scale = static_cast<double>(parseInteger(argument.substr(scaleOption.size())).value_or(100)) / 100;
        } else {
            (argument.contains('=') ? launch.start.flags : maps).emplace_back(argument);
        }
    }

    Messages messages;
    Diagnostics diagnostics;
    launch.game = loadGame(arguments.front(), diagnostics);
    messages.report(diagnostics);
    const bool isShown = hasDisplay();
    auto window = isShown ? Window::open({"frames"}) : Window::openHidden();
    if (!window) {
        messages.error(window.error());
    }
    std::optional<Renderer> renderer = launch.game && window ? makeRenderer(*launch.game, messages) : std::nullopt;
    if (!renderer) {
        return exitGameFault;
    }
    const std::vector<std::string> all = launch.game->mapIds;
    Bench bench(std::move(launch), *window, isShown, *renderer, messages);
    bench.fixedScale = scale;
    if (!bench.showTitle()) {
        return exitGameFault;
    }
    fmt::print("{}\nFrom start to the title's first frame: {:.0f} ms, and {:.0f} ms of CPU\n\n",
               reinterpret_cast<const char*>(glGetString(GL_RENDERER)), wallMilliseconds() - started,
               cpuMilliseconds());
    fmt::print(
        "| map | scale | ms a frame, standing | walking, median | worst | CPU ms, median | worst | most draw calls | "
        "triangles | ink lines "
        "| slowest frame seen in travel ÷ their median | slowest black frame, ms | peak MB so far "
        "|\n|---|---|---|---|---|---|---|---|---|---|---|---|---|\n");
    maps = maps.empty() ? all : maps;
    for (std::size_t i = 0; i < maps.size(); ++i) {
        bench.measure(maps[(i + maps.size() - 1) % maps.size()], maps[i], pictures);
    }
    return messages.exitStatus();
}

} // namespace
} // namespace diorama

int main(int count, char** arguments) {
    if (count < 2) {
        fmt::print(stderr, "usage: frames GAME [MAP...] [FLAG=VALUE...] [--pictures=FOLDER] [--scale=PERCENT]\n");
        return diorama::exitBadCommandLine;
    }
    return diorama::run(std::span(arguments, count).subspan(1));
}
