#include "render/scene/effects.h"

#include "base/random.h"

#include <bit>

namespace diorama {
namespace {

/// A handful of particles that fly apart, slow down and go.
struct Burst {
    Particle::Shape shape;
    int count;
    double radius;
    /// How far they get from the middle, sideways and vertically.
    Vec2 reach;
    /// The middle's height above the effect at the start and at the end.
    Vec2 height;
    /// Degrees that each turns in all.
    double spin;
    /// The share of an effect's lifetime for which they last.
    double life;
    /// Otherwise they shrink.
    bool fades;
    std::array<unsigned, 2> colors;
};

/// In the order of `Effect::Kind`.
constexpr std::array<Burst, 7> bursts{{
    {Particle::Shape::Disc, 11, 0.4, {0.8, 0.7}, {0.6, 1}, 0, 1, false, {0xfffcf5, 0xf1ecec}},
    {Particle::Shape::Disc, 5, 0.16, {0.75, 0.08}, {0.1, 0.35}, 0, 0.7, false, {0xfff6e4, 0xeadcc3}},
    {Particle::Shape::Leaf, 14, 0.24, {1.2, 0.7}, {0.5, -0.3}, 320, 1, true, {0x7fd05f, 0x4fa548}},
    {Particle::Shape::Shard, 12, 0.26, {1, 0.9}, {0, -0.2}, 120, 0.85, false, {0xeafaff, 0x9fdcff}},
    {Particle::Shape::Star, 7, 0.22, {0.9, 0.9}, {0, 0.1}, 200, 0.6, false, {0xffdf4d, 0xfff6c9}},
    {Particle::Shape::Disc, 16, 0.15, {1.1, 0.8}, {1, -0.4}, 0, 0.9, false, {0xf2fbff, 0x9ad6f2}},
    {Particle::Shape::Shard, 40, 0.15, {2.2, 1.6}, {1.8, 0.9}, 540, 1, true, {0xff6f91, 0xffd447}},
}};

} // namespace

void drawEffect(const Effect& effect, double ticksAgo, Frame& frame) {
    const Burst& burst = bursts.at(static_cast<std::size_t>(effect.kind));
    const double age = std::max(effect.age + 1 - ticksAgo, 0.0) / (Effect::lifetime * burst.life);
    if (age >= 1) {
        return;
    }
    const double spread = mix(0.2, 1, 1 - (1 - age) * (1 - age) * (1 - age));
    const double left = 1 - age * age;
    const Vec3 middle = effect.position + up * mix(burst.height.x, burst.height.y, age * age);
    // Seeded by its place, so that it is the same burst in every frame.
    Random random{std::bit_cast<std::uint64_t>(effect.position.x + 7 * effect.position.z)};
    for (int i = 0; i < burst.count; ++i) {
        const double level = (2 * i + 1.0) / burst.count - 1;
        const Vec3 sideways = directionOf(137.5 * i + random.between(0, 40)) * std::sqrt(1 - level * level);
        const double size = burst.radius * random.between(0.65, 1.1) * std::min(0.5 + 4 * age, 1.0);
        const double angle = burst.spin * (random.unit() + (i % 2 == 0 ? age : -age));
        Color color = Color::hex(burst.colors.at(i % 2));
        color.a = burst.fades ? static_cast<float>(left) : 1;
        frame.particles.push_back({burst.shape,
                                   middle + (sideways * burst.reach.x + up * (level * burst.reach.y)) * spread,
                                   burst.fades ? size : size * left, color, angle});
    }
}

void drawBoomerang(Vec3 position, Vec3 motion, Moment moment, Frame& frame) {
    constexpr double degreesPerTick = 28;
    // Fainter copies where it has just been, and then itself.
    for (const double ago : {2.0, 1.0, 0.0}) {
        Color color = Color::hex(0xffb347);
        color.a = ago == 0 ? 1 : static_cast<float>(0.3 / ago);
        frame.particles.push_back({Particle::Shape::Boomerang, position - motion * ago, Boomerang::radius, color,
                                   degreesPerTick * (moment.tick - ago)});
    }
}

} // namespace diorama
