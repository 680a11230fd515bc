#pragma once

#include "audio/clip.h"

#include <span>

namespace diorama::audio {

/// All that is playing, and the arithmetic that adds it up. Knows no device and no threads.
class Blend {
public:
    static constexpr int fadeFrames = framesPerSecond / 2;

    /// Fades this in and all other music out. One that can still be heard goes on from where it is.
    /// `loopStart` is one of its frames.
    void playMusic(SharedClip clip, std::size_t loopStart);
    void stopMusic();
    void playSound(SharedClip clip);
    void setVolumes(const Volumes& volumes);

    void render(std::span<Frame> output);

private:
    struct Track {
        SharedClip clip;
        std::size_t loopStart = 0;
        std::size_t position = 0;
        /// From 0 to `fadeFrames`.
        int fade = 0;
        bool isWanted = true;
    };

    struct Voice {
        SharedClip clip;
        std::size_t position = 0;
    };

    struct Gain {
        float now = 1;
        float wanted = 1;

        float step();
    };

    struct Sum {
        float left = 0;
        float right = 0;

        void add(Frame frame, float gain);
    };

    Sum nextSum();
    Frame limited(Sum sum);

    std::vector<Track> tracks_;
    std::vector<Voice> voices_;
    Gain musicGain_;
    Gain soundGain_;
    float limiterGain_ = 1;
};

} // namespace diorama::audio
