#pragma once

#include "render/renderer.h"

#include <algorithm>

/// Tracing the ink of a skinned model takes the CPU far longer than posing it. So in a crowd each gets a rim instead:
/// its back faces, drawn a little larger in the colour of ink, which costs a graphics card next to nothing.
namespace diorama {

[[nodiscard]] inline bool isPosedSkin(const PlacedLook& placed) {
    return !placed.pose.empty() && std::ranges::any_of(*placed.look->instances, &MeshInstance::isSkinned);
}

/// A rim has no soft side, so it needs multisampling. Models out of sight count too, so that no look changes as the
/// camera turns.
[[nodiscard]] inline bool hasRims(const Frame& frame, const RenderSettings& settings) {
    constexpr int mostTraced = 3;
    return settings.multisampling > 1 && std::ranges::count_if(frame.models, isPosedSkin) > mostTraced;
}

} // namespace diorama
