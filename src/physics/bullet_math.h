#pragma once

#include "base/bounds.h"

#include <LinearMath/btVector3.h>

namespace diorama {

struct BulletBounds {
    btVector3 min;
    btVector3 max;
};

/// Bullet works in floats, so the box grows by more than rounding can take away. Bullet may then find too much but
/// never too little, and an exact test afterwards keeps its rounding out of the simulation.
inline BulletBounds toBullet(const Bounds& bounds) {
    const Bounds wide = bounds.grown(highest(bounds.max, -bounds.min) * 1e-6).grown(1e-5);
    const auto convert = [](Vec3 v) { return btVector3(btScalar(v.x), btScalar(v.y), btScalar(v.z)); };
    return {convert(wide.min), convert(wide.max)};
}

} // namespace diorama
