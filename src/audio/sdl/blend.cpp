#include "audio/sdl/blend.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace diorama::audio {
namespace {

constexpr std::size_t mostVoices = 32;
/// A volume that jumped would click.
constexpr float gainChangePerFrame = 1 / (0.02F * framesPerSecond);
constexpr float limiterRecoveryPerFrame = 1 / (0.5F * framesPerSecond);

/// The powers of two tracks add up to one all through a cross-fade; with straight lines its middle would sag.
float fadeGain(int fade) {
    const float share = static_cast<float>(fade) / Blend::fadeFrames;
    return fade == Blend::fadeFrames ? 1 : std::sin(share * std::numbers::pi_v<float> / 2);
}

} // namespace

float Blend::Gain::step() {
    now = std::clamp(wanted, now - gainChangePerFrame, now + gainChangePerFrame);
    return now;
}

void Blend::Sum::add(Frame frame, float gain) {
    left += static_cast<float>(frame.left) * gain;
    right += static_cast<float>(frame.right) * gain;
}

Frame Blend::Track::nextRecorded() {
    const Frame frame = (*clip)[position];
    position = position + 1 < std::min(loop.end, clip->size()) ? position + 1 : loop.start;
    return frame;
}

void Blend::playMusic(SharedClip clip, Loop loop, int rate) {
    stopMusic();
    if (const auto audible = std::ranges::find(tracks_, clip, &Track::clip); audible != tracks_.end()) {
        audible->isWanted = true;
        audible->loop = loop;
    } else {
        tracks_.push_back({std::move(clip), loop, Resampler(rate)});
    }
}

void Blend::stopMusic() {
    for (Track& track : tracks_) {
        track.isWanted = false;
    }
}

void Blend::playSound(SharedClip clip) {
    // Five followers landing on one tick are one landing, not one five times as loud.
    const bool justStarted =
        std::ranges::any_of(voices_, [&](const Voice& voice) { return voice.clip == clip && voice.position == 0; });
    if (!justStarted && voices_.size() < mostVoices) {
        voices_.push_back({std::move(clip)});
    }
}

void Blend::setVolumes(const Volumes& volumes) {
    musicGain_.wanted = amplitudeOf(volumes.master) * amplitudeOf(volumes.music);
    soundGain_.wanted = amplitudeOf(volumes.master) * amplitudeOf(volumes.sounds);
    if (tracks_.empty() && voices_.empty()) {
        musicGain_.now = musicGain_.wanted;
        soundGain_.now = soundGain_.wanted;
    }
}

void Blend::dropPassing() {
    std::erase_if(tracks_, [](const Track& track) { return !track.isWanted; });
    voices_.clear();
}

void Blend::render(std::span<Frame> output) {
    for (Frame& frame : output) {
        frame = limited(nextSum());
    }
    std::erase_if(tracks_, [](const Track& track) { return !track.isWanted && track.fade == 0; });
    std::erase_if(voices_, [](const Voice& voice) { return voice.position == voice.clip->size(); });
}

Blend::Sum Blend::nextSum() {
    Sum sum;
    const float musicGain = musicGain_.step();
    for (Track& track : tracks_) {
        track.fade = std::clamp(track.fade + (track.isWanted ? 1 : -1), 0, fadeFrames);
        sum.add(track.resampler.next([&track] { return track.nextRecorded(); }), musicGain * fadeGain(track.fade));
    }
    const float soundGain = soundGain_.step();
    for (Voice& voice : voices_) {
        if (voice.position < voice.clip->size()) {
            sum.add((*voice.clip)[voice.position++], soundGain);
        }
    }
    return sum;
}

/// Turns everything down at once when the sum would clip, and back up slowly.
Frame Blend::limited(Sum sum) {
    const float peak = std::max({std::abs(sum.left), std::abs(sum.right), fullScale});
    limiterGain_ = std::min(limiterGain_ + limiterRecoveryPerFrame, fullScale / peak);
    return {static_cast<std::int16_t>(sum.left * limiterGain_), static_cast<std::int16_t>(sum.right * limiterGain_)};
}

} // namespace diorama::audio
