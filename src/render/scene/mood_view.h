#pragma once

#include "world/world.h"

namespace diorama {

/// Follows a map's moods, and eases from each to the next.
class MoodView {
public:
    void observe(const World& world, bool atOnce);
    /// None while it is the map's own.
    [[nodiscard]] std::optional<Atmosphere> shown(const MapDefinition& map) const;

private:
    std::optional<std::size_t> mood_;
    Atmosphere from_;
    double progress_ = 1;
};

} // namespace diorama
