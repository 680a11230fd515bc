#include "course.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <numbers>
#include <random>

namespace course {
namespace {

constexpr double speed = 4;
constexpr int legs = 10;
constexpr int ticksPerLeg = 120;

/// The Lehmer generator, so that the same scene is easy to build in any language.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_()) / std::minstd_rand::modulus;
    }

private:
    std::minstd_rand engine_;
};

void addGround(Scene& scene) {
    constexpr std::uint32_t side = 201;
    for (std::uint32_t at = 0; at < side * side; ++at) {
        const std::uint32_t row = at / side;
        const auto x = static_cast<float>(at % side) - 100;
        const auto z = static_cast<float>(row) - 100;
        scene.points.push_back({x, static_cast<float>(groundHeight(x, z)), z});
        if (x < 100 && z < 100) {
            scene.indices.insert(scene.indices.end(), {at, at + side, at + 1, at + 1, at + side, at + side + 1});
        }
    }
}

Scene makeScene(std::size_t walkers) {
    Scene scene;
    addGround(scene);
    Dice dice(12345);
    for (int i = 0; i < 500; ++i) {
        const double x = dice.between(-90, 90);
        const double z = dice.between(-90, 90);
        const double width = dice.between(1, 3);
        const double depth = dice.between(1, 3);
        const double top = groundHeight(x, z) + (i % 2 == 0 ? 0.25 : 3);
        scene.boxes.push_back({{x, top - 2, z}, {width, 4, depth}});
    }
    while (scene.starts.size() < walkers) {
        const double x = dice.between(-85, 85);
        const double z = dice.between(-85, 85);
        const auto isNear = [&](const Box& box) {
            return std::abs(x - box.centre.x) < box.size.x / 2 + 0.8 &&
                   std::abs(z - box.centre.z) < box.size.z / 2 + 0.8;
        };
        if (std::ranges::none_of(scene.boxes, isNear)) {
            scene.starts.push_back({x, groundHeight(x, z) + 0.3, z});
        }
    }
    return scene;
}

Point chooseVelocity(Point feet, Dice& dice) {
    const double drawn = dice.between(0, 2 * std::numbers::pi);
    const bool isNearEdge = std::abs(feet.x) > 88 || std::abs(feet.z) > 88;
    const double angle = isNearEdge ? std::atan2(-feet.z, -feet.x) : drawn;
    return {std::cos(angle) * speed, 0, std::sin(angle) * speed};
}

void walk(const char* engine, Walkers& walkers, std::vector<Point> places) {
    const std::size_t count = places.size();
    std::vector<Point> velocities(count);
    std::vector<bool> hasFallen(count);
    Dice dice(777);
    // Processor time, which leaves out what else the machine is doing.
    std::clock_t spent = 0;
    double covered = 0;
    for (int leg = 0; leg < legs; ++leg) {
        for (std::size_t i = 0; i < count; ++i) {
            velocities[i] = chooseVelocity(places[i], dice);
        }
        const std::clock_t start = std::clock();
        for (int tick = 0; tick < ticksPerLeg; ++tick) {
            walkers.step(velocities);
        }
        spent += std::clock() - start;
        for (std::size_t i = 0; i < count; ++i) {
            const Point feet = walkers.feet(i);
            covered += std::hypot(feet.x - places[i].x, feet.z - places[i].z);
            places[i] = feet;
            hasFallen[i] = hasFallen[i] || !(feet.y > groundHeight(feet.x, feet.z) - 0.5);
        }
    }
    const auto steps = static_cast<double>(count * legs * ticksPerLeg);
    std::printf("%s N=%zu us/char/tick=%.2f fell=%td progress=%.1f%%\n", engine, count,
                1e6 * static_cast<double>(spent) / CLOCKS_PER_SEC / steps, std::ranges::count(hasFallen, true),
                100 * covered / (steps * speed * tickSeconds));
}

} // namespace

double groundHeight(double x, double z) {
    return 1.5 * std::sin(0.15 * x) * std::cos(0.13 * z) + 0.3 * std::sin(0.7 * x + 1) * std::sin(0.6 * z);
}

int measure(const char* engine, int argc, char** argv,
            const std::function<std::unique_ptr<Walkers>(const Scene&)>& make) {
    char* end = nullptr;
    const long count = argc > 1 ? std::strtol(argv[1], &end, 10) : 100;
    if (count < 1 || count > 1'000'000 || (end != nullptr && *end != '\0')) {
        std::fprintf(stderr, "usage: %s [CHARACTERS, from 1 to 1000000]\n", argv[0]);
        return 2;
    }
    const Scene scene = makeScene(count);
    walk(engine, *make(scene), scene.starts);
    return 0;
}

} // namespace course
