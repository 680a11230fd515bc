#pragma once

#include "base/vec.h"

#include <string>

namespace diorama {

/// Somewhere on a map to start from, in place of a spawn.
struct Standpoint {
    Vec3 position;
    double heading = 0;
    /// Empty for the outside.
    std::string inside;
};

} // namespace diorama
