#include "audio/synth.h"

#include "base/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace diorama::audio {
namespace {

constexpr double turn = 2 * std::numbers::pi;
constexpr double attackSeconds = 0.004;

double hertzOf(double pitch) {
    return 440 * std::exp2((pitch - 69) / 12);
}

/// White noise through a band-pass filter, and then a low-pass one that takes the hiss off.
class PaperNoise {
public:
    double next(double hertz) {
        const double tuning = 2 * std::sin(turn / 2 * hertz / framesPerSecond);
        low_ += tuning * band_;
        band_ += tuning * (random_.between(-1, 1) - low_ - band_);
        smooth_ += std::min(tuning, 1.0) * (band_ - smooth_);
        // A higher band is wider, and would be louder.
        return smooth_ / std::sqrt(tuning);
    }

    /// Swells at random moments, too slowly to click, and falls back.
    double crease() {
        creaseForce_ = random_.below(450) == 0 ? random_.between(0.5, 1) : creaseForce_ * 0.995;
        crease_ += 0.03 * (creaseForce_ - crease_);
        return 0.25 + crease_;
    }

private:
    Random random_;
    double low_ = 0;
    double band_ = 0;
    double smooth_ = 0;
    double creaseForce_ = 0;
    double crease_ = 0;
};

/// `progress` goes from 0 to 1 over the note.
double waveOf(Timbre timbre, double phase, double hertz, double progress, PaperNoise& noise) {
    const double left = 1 - progress;
    switch (timbre) {
    case Timbre::Soft:
    case Timbre::Boing:
        return (0.85 * std::sin(phase) + 0.2 * std::sin(2 * phase) + 0.06 * std::sin(3 * phase)) * left;
    case Timbre::Wood:
        return (0.85 * std::sin(phase) + 0.25 * std::sin(4 * phase) * std::exp(-14 * progress)) * left * left * left;
    case Timbre::Bell:
        return (0.8 * std::sin(phase) + (0.2 * std::sin(2 * phase) + 0.08 * std::sin(3.01 * phase)) * left) * left *
               left;
    case Timbre::Tap:
        return 1.5 * noise.next(hertz) * left * left * left;
    case Timbre::Rustle:
        return noise.next(hertz) * 6.75 * progress * left * left;
    case Timbre::Crackle: {
        const double crease = noise.crease();
        return noise.next(hertz) * crease * left;
    }
    }
    return 0;
}

void addNote(const Note& note, int repeat, PaperNoise& noise, std::vector<double>& samples) {
    const auto first = static_cast<std::size_t>((note.start + repeat * note.gap) * framesPerSecond);
    const auto count = static_cast<std::size_t>(note.length * framesPerSecond);
    samples.resize(std::max(samples.size(), first + count));
    double phase = 0;
    for (std::size_t at = 0; at < count; ++at) {
        const double seconds = static_cast<double>(at) / framesPerSecond;
        const double progress = seconds / note.length;
        const double wobble = note.timbre == Timbre::Boing ? 1.5 * std::sin(turn * 15 * seconds) : 0;
        const double hertz = hertzOf(std::lerp(note.from, note.to, progress) + repeat * note.rise + wobble);
        const double attack = std::min(seconds / attackSeconds, 1.0);
        samples[first + at] +=
            note.loudness * attack * attack * (3 - 2 * attack) * waveOf(note.timbre, phase, hertz, progress, noise);
        phase += turn * hertz / framesPerSecond;
    }
}

} // namespace

Clip synthesise(std::span<const Note> notes) {
    std::vector<double> samples;
    PaperNoise noise;
    for (const Note& note : notes) {
        for (int repeat = 0; repeat < note.times; ++repeat) {
            addNote(note, repeat, noise, samples);
        }
    }
    Clip clip;
    clip.reserve(samples.size());
    for (const double sample : samples) {
        const auto level = static_cast<std::int16_t>(std::clamp(sample, -1.0, 1.0) * fullScale);
        clip.push_back({level, level});
    }
    return clip;
}

} // namespace diorama::audio
