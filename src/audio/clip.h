#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

namespace diorama::audio {

inline constexpr int framesPerSecond = 44'100;
inline constexpr float fullScale = 32'767;

struct Frame {
    std::int16_t left = 0;
    std::int16_t right = 0;

    bool operator==(const Frame&) const = default;
};

using Clip = std::vector<Frame>;
using SharedClip = std::shared_ptr<const Clip>;

/// Music plays up to the frame `end`, or to its own end if that comes first, and then goes on from `start`.
struct Loop {
    std::size_t start = 0;
    std::size_t end = SIZE_MAX;

    bool operator==(const Loop&) const = default;
};

/// Each from 0 to 1, as a slider stands: a half is a quarter of the amplitude.
struct Volumes {
    float master = 1;
    float music = 1;
    float sounds = 1;
};

[[nodiscard]] inline float amplitudeOf(float slider) {
    return slider > 0 ? std::min(slider * slider, 1.0F) : 0;
}

} // namespace diorama::audio
