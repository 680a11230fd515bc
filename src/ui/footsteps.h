#pragma once

#include "world/world.h"

namespace diorama {

/// When the leader's feet are heard. They are kept out of the world's log, which they would flood.
class Footsteps {
public:
    /// Call after each step of the world.
    [[nodiscard]] bool fall(const World& world);

private:
    double metresToNext_ = 0;
};

} // namespace diorama
