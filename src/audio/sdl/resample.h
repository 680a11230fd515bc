#pragma once

#include "audio/clip.h"

#include <functional>

struct SRC_STATE_tag; // NOLINT(readability-identifier-naming): the name is libsamplerate's.

namespace diorama::audio {

/// The slowest rate that can be converted.
inline constexpr int lowestRate = framesPerSecond / 256 + 1;

/// Takes an endless stream of frames, recorded at `rate` a second, to `framesPerSecond`.
class Resampler {
public:
    explicit Resampler(int rate);

    /// Calls `source` for as many recorded frames as it needs.
    [[nodiscard]] Frame next(const std::function<Frame()>& source);

private:
    void convertMore(const std::function<Frame()>& source);

    /// Null where the two rates are the same.
    std::unique_ptr<SRC_STATE_tag, SRC_STATE_tag* (*)(SRC_STATE_tag*)> converter_;
    double ratio_;
    /// Both hold left and right samples in turn.
    std::vector<float> unconverted_;
    std::vector<float> converted_;
    std::size_t taken_ = 0;
};

/// Takes a whole clip to `framesPerSecond`, keeping its duration to within a frame.
[[nodiscard]] Clip resampled(Clip clip, int rate);

} // namespace diorama::audio
