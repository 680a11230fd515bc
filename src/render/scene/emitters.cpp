#include "render/scene/emitters.h"

#include "base/random.h"
#include "render/floats.h"

namespace diorama {
namespace {

constexpr double furthestEmitter = 60;
constexpr std::size_t mostParticles = 4000;

struct Style {
    Particle::Shape shape;
    std::array<unsigned, 2> colors;
    double seconds;
    double radius;
    /// Of its radius at the end to that at the start.
    double growth = 1;
    /// Metres a second. What falls comes back in at the top of the box.
    double rise = 0;
    /// How far it meanders, and how many times a second.
    double wander = 0;
    double restlessness = 0.2;
    /// Degrees a second.
    double spin = 0;
    /// How many times a second it turns over, or beats its wings.
    double flutter = 0;
    double opacity = 1;
    /// The radius of its halo, in its own. With one, it glows.
    double halo = 0;
};

using enum Particle::Shape;

/// In the order of `ParticleKind`.
constexpr std::array<Style, 10> styles{{
    {.shape = Disc,
     .colors = {0xfff6dc, 0xffe9b8},
     .seconds = 6,
     .radius = 0.035,
     .rise = 0.04,
     .wander = 0.35,
     .restlessness = 0.1,
     .opacity = 0.7},
    {.shape = Leaf,
     .colors = {0xe89a3c, 0x9cc24a},
     .seconds = 6,
     .radius = 0.15,
     .rise = -0.75,
     .wander = 0.5,
     .restlessness = 0.4,
     .spin = 110,
     .flutter = 0.6},
    {.shape = Leaf,
     .colors = {0xffc2d4, 0xfff0f0},
     .seconds = 6,
     .radius = 0.1,
     .rise = -0.5,
     .wander = 0.45,
     .restlessness = 0.35,
     .spin = 150,
     .flutter = 0.8},
    {.shape = Disc, .colors = {0xffffff, 0xeaf3ff}, .seconds = 6, .radius = 0.055, .rise = -0.9, .wander = 0.25},
    {.shape = Streak, .colors = {0xdcebff, 0xb9d2f2}, .seconds = 1, .radius = 0.3, .rise = -11, .opacity = 0.6},
    {.shape = Disc,
     .colors = {0xffd76a, 0xff9440},
     .seconds = 1.5,
     .radius = 0.04,
     .growth = 0.4,
     .rise = 1.4,
     .wander = 0.2,
     .restlessness = 0.8,
     .halo = 4},
    {.shape = Disc,
     .colors = {0xf1edf0, 0xd8d3dc},
     .seconds = 4,
     .radius = 0.2,
     .growth = 3.2,
     .rise = 0.75,
     .wander = 0.15,
     .opacity = 0.55},
    {.shape = Flame,
     .colors = {0xffdf70, 0xff8a30},
     .seconds = 0.6,
     .radius = 0.22,
     .growth = 0.25,
     .rise = 0.8,
     .wander = 0.03,
     .restlessness = 1.5,
     .halo = 2},
    {.shape = Disc,
     .colors = {0xf4ff9a, 0xffe97a},
     .seconds = 6,
     .radius = 0.04,
     .wander = 0.8,
     .restlessness = 0.12,
     .halo = 8},
    {.shape = Moth,
     .colors = {0xfff6dc, 0xf3dfff},
     .seconds = 6,
     .radius = 0.14,
     .wander = 0.9,
     .restlessness = 0.25,
     .flutter = 4,
     .halo = 3},
}};

/// A point of the unit box that stands on the origin.
Vec3 anywhereInBox(Random& random) {
    const double x = random.between(-0.5, 0.5);
    const double y = random.unit();
    return {x, y, random.between(-0.5, 0.5)};
}

Vec3 meander(const Style& style, double age, Random& random) {
    const auto wave = [&] {
        const double phase = random.between(0, 360);
        return sinCos(phase + 360 * age * style.restlessness * random.between(0.6, 1.4)).sin * style.wander;
    };
    const double x = wave();
    const double y = wave() * 0.4;
    return {x, y, wave()};
}

Color colorOf(const EntityDefinition& definition, const Style& style, std::size_t shade) {
    if (!definition.color) {
        return Color::hex(style.colors.at(shade));
    }
    const float dimming = shade == 0 ? 1 : 0.88F;
    const Color& color = *definition.color;
    return {color.r * dimming, color.g * dimming, color.b * dimming, color.a};
}

void drawOne(const EntityDefinition& definition, const Transform& box, double age, Random random, Frame& frame) {
    const Emitter& emitter = *definition.as<Emitter>();
    const Style& style = styles.at(static_cast<std::size_t>(emitter.kind));
    const double life = age / style.seconds;
    double strength = std::min(ramp(life, 0, 0.12), ramp(life, 1, style.growth > 1 ? 0.2 : 0.8));

    Vec3 spot = anywhereInBox(random);
    const Vec3 velocity = emitter.wind + up * (style.rise * random.between(0.7, 1.2));
    Vec3 position = box.point(spot) + velocity * age;
    if (style.rise < 0) {
        spot = box.inverse().point(position) + Vec3{0.5, 0, 0.5};
        spot -= Vec3{std::floor(spot.x), std::floor(spot.y), std::floor(spot.z)};
        strength *= ramp(std::min({spot.x, spot.y, spot.z, 1 - spot.x, 1 - spot.y, 1 - spot.z}), 0, 0.04);
        position = box.point(spot - Vec3{0.5, 0, 0.5});
    }
    position += meander(style, age, random);
    // Nothing blots out the view.
    strength *= ramp(length(position - frame.view.eye), 1.5, 3.5);

    const double phase = random.between(0, 360);
    const double size = emitter.particleScale * style.radius * mix(1, style.growth, life) * random.between(0.75, 1.25);
    Particle particle{style.shape, position, size, colorOf(definition, style, random.below(2))};
    particle.glows = style.halo > 0;
    particle.angle = style.spin > 0 ? phase + style.spin * age * random.between(-1, 1) : 0;
    particle.breadth = mix(0.3, 1, std::abs(sinCos(style.flutter > 0 ? phase + 180 * style.flutter * age : 0).cos));
    if (emitter.kind == ParticleKind::Rain) {
        particle.breadth = 0.05;
        particle.angle = atan2Degrees(-dot(velocity, directionOf(frame.view.heading + 90)), -velocity.y);
    } else if (emitter.kind == ParticleKind::Fireflies) {
        strength *= ramp(sinCos(phase + 150 * age).sin, -0.7, 0.3);
    } else if (emitter.kind == ParticleKind::Moths) {
        particle.angle = 30 * sinCos(phase + 130 * age).sin;
    }
    particle.color.a *= static_cast<float>(style.opacity * strength);
    frame.particles.push_back(particle);
    if (particle.glows) {
        particle.color.a *= 0.6F;
        frame.particles.push_back({Halo, position, size * style.halo, particle.color});
    }
}

} // namespace

void drawEmitter(const Performer& performer, Frame& frame) {
    const EntityDefinition& definition = *performer.entity.definition;
    const Emitter& emitter = *definition.as<Emitter>();
    const Transform box = Transform::placing(performer.stance.position, performer.stance.heading) *
                          Transform::placing(definition.boxOffset, 0, definition.size);
    if (emitter.rate <= 0 || length(box.origin - frame.view.eye) > furthestEmitter + length(definition.size)) {
        return;
    }
    const double lifetime = styles.at(static_cast<std::size_t>(emitter.kind)).seconds;
    const double now = frame.seconds + performer.phase();
    const auto oldest = static_cast<std::int64_t>(std::ceil((now - lifetime) * emitter.rate));
    const auto youngest = static_cast<std::int64_t>(std::floor(now * emitter.rate));
    for (std::int64_t number = oldest; number <= youngest && frame.particles.size() < mostParticles; ++number) {
        Random seed{static_cast<std::uint64_t>(number) + (static_cast<std::uint64_t>(performer.index) << 40U)};
        drawOne(definition, box, now - static_cast<double>(number) / emitter.rate, {seed.next()}, frame);
    }
}

} // namespace diorama
