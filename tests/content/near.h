#pragma once

#include "base/vec.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <array>

namespace diorama {

inline Vec3 toVec3(const std::array<float, 3>& v) {
    return {v[0], v[1], v[2]};
}

/// Equal as far as a float can tell.
inline testing::AssertionResult isNear(Vec3 actual, Vec3 expected) {
    return testing::AssertionResult(length(actual - expected) < 1e-5)
           << fmt::format("it is ({}, {}, {})", actual.x, actual.y, actual.z);
}

} // namespace diorama
