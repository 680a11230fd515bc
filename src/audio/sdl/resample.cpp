#include "audio/sdl/resample.h"

#include <samplerate.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace diorama::audio {
namespace {

constexpr long framesPerBatch = 256;

std::int16_t toLevel(float sample) {
    return static_cast<std::int16_t>(std::lrint(std::clamp(sample, -fullScale, fullScale)));
}

} // namespace

Resampler::Resampler(int rate)
    : converter_(rate == framesPerSecond ? nullptr : src_new(SRC_SINC_FASTEST, 2, nullptr), src_delete),
      ratio_(static_cast<double>(framesPerSecond) / rate) {}

Frame Resampler::next(const std::function<Frame()>& source) {
    if (!converter_) {
        return source();
    }
    while (taken_ == converted_.size()) {
        convertMore(source);
    }
    taken_ += 2;
    return {toLevel(converted_[taken_ - 2]), toLevel(converted_[taken_ - 1])};
}

void Resampler::convertMore(const std::function<Frame()>& source) {
    while (std::ssize(unconverted_) < 2 * framesPerBatch) {
        const Frame frame = source();
        unconverted_.push_back(frame.left);
        unconverted_.push_back(frame.right);
    }
    converted_.assign(2 * framesPerBatch, 0);
    taken_ = 0;
    SRC_DATA batch{.data_in = unconverted_.data(),
                   .data_out = converted_.data(),
                   .input_frames = framesPerBatch,
                   .output_frames = framesPerBatch,
                   .src_ratio = ratio_};
    // A failure leaves a batch of silence.
    if (src_process(converter_.get(), &batch) == 0) {
        unconverted_.erase(unconverted_.begin(), unconverted_.begin() + 2 * batch.input_frames_used);
        converted_.resize(2 * batch.output_frames_gen);
    }
}

Clip resampled(Clip clip, int rate) {
    if (rate == framesPerSecond) {
        return clip;
    }
    // Beyond its ends the clip holds its level, since a step from silence would ring. The lead-in is a whole number of
    // frames at both rates.
    const std::int64_t period = std::max(1, rate / std::gcd(rate, framesPerSecond));
    const std::int64_t leadIn = (framesPerBatch / period + 1) * period;
    std::int64_t position = -leadIn;
    const std::function<Frame()> source = [&] {
        return clip[std::clamp<std::int64_t>(position++, 0, std::ssize(clip) - 1)];
    };
    Resampler resampler(rate);
    for (std::int64_t dropped = 0; dropped < leadIn * framesPerSecond / rate; ++dropped) {
        std::ignore = resampler.next(source);
    }
    Clip output((std::ssize(clip) * std::int64_t{framesPerSecond} + rate - 1) / rate);
    std::ranges::generate(output, [&] { return resampler.next(source); });
    return output;
}

} // namespace diorama::audio
