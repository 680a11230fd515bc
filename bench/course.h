#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

/// The scene on which character controllers are compared: 80,000 triangles of rolling ground and 500 boxes, half of
/// them low enough to step on. It uses none of the engine's types, so that another engine can walk it too.
namespace course {

inline constexpr double tickSeconds = 1.0 / 60;
inline constexpr double gravity = 20;
inline constexpr double radius = 0.5;
inline constexpr double height = 2;
inline constexpr double stepHeight = 0.4;
inline constexpr double steepestSlope = 45;

struct Point {
    double x = 0;
    double y = 0;
    double z = 0;
};

struct Box {
    Point centre;
    Point size;
};

struct Scene {
    std::vector<std::array<float, 3>> points;
    /// Three to a triangle, anticlockwise from above.
    std::vector<std::uint32_t> indices;
    std::vector<Box> boxes;
    /// The feet of each walker, a little above the ground.
    std::vector<Point> starts;
};

/// One engine's characters, which pass through each other.
class Walkers {
public:
    virtual ~Walkers() = default;

    /// Moves each for one tick, at its own horizontal velocity.
    virtual void step(const std::vector<Point>& velocities) = 0;
    [[nodiscard]] virtual Point feet(std::size_t walker) const = 0;
};

[[nodiscard]] double groundHeight(double x, double z);

/// A program's whole `main`: walks as many as its argument says for 20 s, prints a line of results, and returns the
/// exit status.
int measure(const char* engine, int argc, char** argv,
            const std::function<std::unique_ptr<Walkers>(const Scene&)>& make);

} // namespace course
