#pragma once

#include "audio/sdl/resample.h"

#include <span>

namespace diorama::audio {

/// All that is playing, and the arithmetic that adds it up. Knows no device and no threads.
class Blend {
public:
    static constexpr int fadeFrames = framesPerSecond / 2;

    /// Fades this in and all other music out. One that can still be heard goes on from where it is.
    /// The loop starts at one of its frames. Music is resampled as it plays, so that a long track starts at once and
    /// its loop has no seam.
    void playMusic(SharedClip clip, Loop loop = {}, int rate = framesPerSecond);
    void stopMusic();
    void playSound(SharedClip clip);
    void setVolumes(const Volumes& volumes);
    /// Drops the sounds, and the music that is fading out. They would pile up while nothing calls `render`.
    void dropPassing();

    void render(std::span<Frame> output);

private:
    struct Track {
        SharedClip clip;
        Loop loop;
        Resampler resampler;
        std::size_t position = 0;
        /// From 0 to `fadeFrames`.
        int fade = 0;
        bool isWanted = true;

        Frame nextRecorded();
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
