#include "render/scene/mood_view.h"

#include "base/ticks.h"

namespace diorama {
namespace {

Color mixColors(Color from, Color to, double share) {
    const auto channel = [share](float a, float b) { return static_cast<float>(mix(a, b, share)); };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

/// No fog is one that is too far away to see.
Fog fogOf(const Atmosphere& atmosphere) {
    Fog fog = atmosphere.fog.value_or(Fog{.start = 200, .end = 1000});
    fog.color = fog.color.value_or(atmosphere.sky.horizon);
    return fog;
}

/// The sun moves at once, because every shadow is drawn again when it does.
Atmosphere mixAtmospheres(const Atmosphere& from, Atmosphere to, double share) {
    if (from.fog || to.fog) {
        const Fog first = fogOf(from);
        const Fog second = fogOf(to);
        to.fog = {mixColors(*first.color, *second.color, share), mix(first.start, second.start, share),
                  mix(first.end, second.end, share)};
    }
    to.sky.zenith = mixColors(from.sky.zenith, to.sky.zenith, share);
    to.sky.horizon = mixColors(from.sky.horizon, to.sky.horizon, share);
    to.light.color = mixColors(from.light.color, to.light.color, share);
    to.light.ambient = mixColors(from.light.ambient, to.light.ambient, share);
    to.ink = mixColors(from.ink, to.ink, share);
    return to;
}

} // namespace

void MoodView::observe(const World& world, bool atOnce) {
    if (world.mood != mood_ && !atOnce) {
        from_ = shown(*world.map).value_or(world.map->atmosphere);
        progress_ = 0;
    }
    mood_ = world.mood;
    progress_ = atOnce ? 1 : approach(progress_, 1, tickSeconds);
}

std::optional<Atmosphere> MoodView::shown(const MapDefinition& map) const {
    const Atmosphere& wanted = mood_ ? map.moods[*mood_] : map.atmosphere;
    if (progress_ < 1) {
        return mixAtmospheres(from_, wanted, progress_);
    }
    return mood_ ? std::optional(wanted) : std::nullopt;
}

} // namespace diorama
