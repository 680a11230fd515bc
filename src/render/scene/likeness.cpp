#include "render/scene/likeness.h"

#include "content/load/geometry.h"

#include <algorithm>

// Each struct is taken apart by a structured binding, so that a new field cannot be overlooked here.
namespace diorama {
namespace {

auto valuesOf(const Atmosphere& atmosphere) {
    const auto& [sky, light, fog, stars, ink] = atmosphere;
    const auto& [zenith, horizon, image] = sky;
    const auto& [heading, elevation, color, ambient, shadows] = light;
    const auto [fogColor, start, end] = fog.value_or(Fog{});
    return std::tuple(zenith, horizon, image, heading, elevation, color, ambient, shadows, fog.has_value(), fogColor,
                      start, end, stars, ink);
}

/// Lamps are drawn from the map, and scenery has no clips.
auto valuesOf(const Look& look) {
    const auto& [model, instances, transform, tint, texture, textureSize, finish, animation, lamps, isFlat, clips,
                 ownsModel] = look;
    const auto& [sway, flow, outline, shadow, glow, filter] = finish;
    return std::tie(model, transform, tint, texture, textureSize, sway, flow, outline, shadow, glow, filter, animation,
                    isFlat);
}

bool looksAlike(const Look& a, const Look& b) {
    return valuesOf(a) == valuesOf(b) && (a.instances == b.instances || areSameInstances(*a.instances, *b.instances));
}

} // namespace

bool canStandFor(const Backdrop& known, const Backdrop& wanted) {
    // The play area has a wide margin round the entities.
    constexpr double slack = 2;
    const auto& [atmosphere, scenery, groups, rooms, playArea, moving] = known;
    const bool hasNearArea =
        playArea.empty() || wanted.playArea.empty()
            ? playArea.empty() == wanted.playArea.empty()
            : length(playArea.min - wanted.playArea.min) + length(playArea.max - wanted.playArea.max) < slack;
    return hasNearArea && valuesOf(atmosphere) == valuesOf(wanted.atmosphere) && groups == wanted.groups &&
           rooms == wanted.rooms && std::ranges::equal(scenery, wanted.scenery, looksAlike) &&
           std::ranges::equal(moving, wanted.moving, looksAlike);
}

} // namespace diorama
