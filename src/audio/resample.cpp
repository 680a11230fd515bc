#include "audio/resample.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace diorama::audio {
namespace {

/// Source frames weighed on each side of an output frame.
constexpr int reach = 8;
/// Steps into which the time between two source frames is cut.
constexpr int phases = 1024;

using Weights = std::array<float, std::size_t{2} * reach>;

/// A sinc under a Hann window. `cutoff` is the share of the source's band that the output can hold.
Weights weightsAt(double fraction, double cutoff) {
    constexpr double pi = std::numbers::pi;
    Weights weights{};
    for (int tap = 0; tap < std::ssize(weights); ++tap) {
        const double distance = tap + 1 - reach - fraction;
        const double sinc = distance == 0 ? 1 : std::sin(pi * distance * cutoff) / (pi * distance * cutoff);
        weights[tap] = static_cast<float>(sinc * (1 + std::cos(pi * distance / reach)));
    }
    const float sum = std::accumulate(weights.begin(), weights.end(), 0.0F);
    for (float& weight : weights) {
        weight /= sum;
    }
    return weights;
}

/// Beyond its ends the clip holds its level: silence there would put a step into the seam of a loop.
Frame weighed(const Clip& clip, std::ptrdiff_t first, const Weights& weights) {
    float left = 0;
    float right = 0;
    for (const float weight : weights) {
        const Frame frame = clip[std::clamp<std::ptrdiff_t>(first++, 0, std::ssize(clip) - 1)];
        left += weight * static_cast<float>(frame.left);
        right += weight * static_cast<float>(frame.right);
    }
    return {static_cast<std::int16_t>(std::clamp(left, -fullScale, fullScale)),
            static_cast<std::int16_t>(std::clamp(right, -fullScale, fullScale))};
}

} // namespace

Clip resampled(Clip clip, int rate) {
    if (rate == framesPerSecond) {
        return clip;
    }
    std::vector<Weights> table(phases);
    for (int phase = 0; phase < phases; ++phase) {
        table[phase] = weightsAt(static_cast<double>(phase) / phases, std::min(1.0, 1.0 * framesPerSecond / rate));
    }
    Clip output((clip.size() * framesPerSecond + rate - 1) / rate);
    for (std::ptrdiff_t at = 0; at < std::ssize(output); ++at) {
        const std::ptrdiff_t position = at * rate * phases / framesPerSecond;
        output[at] = weighed(clip, position / phases + 1 - reach, table[position % phases]);
    }
    return output;
}

} // namespace diorama::audio
