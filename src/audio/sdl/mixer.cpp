#include "audio/mixer.h"

#include "audio/built_in_sounds.h"
#include "audio/sdl/blend.h"
#include "audio/sdl/decoder.h"
#include "audio/sdl/device.h"
#include "base/sound_names.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <list>
#include <set>
#include <utility>

namespace diorama::audio {
namespace {

/// Enough to go in and out of a house, or a battle, without decoding again.
constexpr std::size_t tracksKept = 3;
constexpr std::size_t framesBetweenBleeps = framesPerSecond / bleepsPerSecond;

} // namespace

struct Mixer::State {
    struct Sound {
        SharedClip clip;
        int clipsToCome = 0;
        bool playsOnceReady = false;
    };

    struct DecodedTrack {
        std::string bytes;
        std::shared_ptr<const Recorded> music;
    };

    void render(std::span<Frame> output) {
        const std::scoped_lock lock(mutex);
        blend.render(output);
        framesUntilBleep -= std::min(framesUntilBleep, output.size());
    }

    /// Needs the lock.
    void report(const std::string& name, std::string message) {
        if (reported.insert(message).second) {
            errors.push_back({name, std::move(message)});
        }
    }

    /// Null if the file is faulty.
    template <class Decoded>
    std::shared_ptr<const Decoded> shared(std::string_view kind, const std::string& name,
                                          std::expected<Decoded, std::string> decoded) {
        if (decoded) {
            return std::make_shared<const Decoded>(std::move(*decoded));
        }
        const std::scoped_lock lock(mutex);
        report(name, fmt::format("cannot play the {} {}: {}", kind, inQuotes(name), decoded.error()));
        return nullptr;
    }

    std::shared_ptr<const Recorded> decodeTrack(const std::string& name, std::string bytes) {
        if (const auto kept = std::ranges::find(tracks, bytes, &DecodedTrack::bytes); kept != tracks.end()) {
            tracks.splice(tracks.begin(), tracks, kept);
            return kept->music;
        }
        auto music = shared("music", name, decodeRecorded(bytes));
        if (music) {
            tracks.push_front({std::move(bytes), music});
            tracks.resize(std::min(tracks.size(), tracksKept));
        }
        return music;
    }

    /// Needs the lock. A loop that cannot be played is reported, and the whole track loops instead.
    Loop loopFor(const std::string& name, const Recorded& music, std::optional<double> startSeconds) {
        if (!startSeconds && !music.loop) {
            report(name, fmt::format("the music {} loops whole, as {}", inQuotes(name), music.loop.error()));
            return {};
        }
        const Loop marked = startSeconds ? Loop() : *music.loop;
        const double start = startSeconds ? std::round(*startSeconds * music.rate) : static_cast<double>(marked.start);
        const auto end = static_cast<double>(std::min(marked.end, music.clip.size()));
        if (start >= 0 && start < end) {
            return {static_cast<std::size_t>(start), marked.end};
        }
        report(name, fmt::format("the music {} cannot loop from {:.6g} s, as it ends at {:.2f} s", inQuotes(name),
                                 start / music.rate, end / music.rate));
        return {};
    }

    void startMusic(unsigned request, const std::string& name, std::string bytes,
                    std::optional<double> loopStartSeconds) {
        std::unique_lock lock(mutex);
        if (request != latestMusicRequest) {
            return;
        }
        lock.unlock();
        const std::shared_ptr<const Recorded> music = decodeTrack(name, std::move(bytes));
        lock.lock();
        if (request != latestMusicRequest) {
            return;
        }
        if (music) {
            blend.playMusic({music, &music->clip}, loopFor(name, *music, loopStartSeconds), music->rate);
        } else {
            blend.stopMusic();
        }
    }

    void finishSound(const std::string& name, const SharedClip& clip) {
        const std::scoped_lock lock(mutex);
        Sound& sound = sounds[name];
        sound.clip = clip ? clip : sound.clip;
        if (--sound.clipsToCome == 0 && std::exchange(sound.playsOnceReady, false) && sound.clip) {
            blend.playSound(sound.clip);
        }
    }

    /// Has the work done in the background, after all that was posted before it.
    void post(std::function<void()> work) {
        std::erase_if(posted, [](const std::shared_ptr<Job>& job) { return job->isDone(); });
        jobs->add(posted.emplace_back(std::make_shared<Job>([this, work = std::move(work)]() mutable {
            if (!isClosing) {
                std::exchange(work, nullptr)();
            }
        })));
    }

    std::shared_ptr<Jobs> jobs;
    std::vector<std::shared_ptr<Job>> posted;
    std::atomic<bool> isClosing = false;
    /// Only jobs use these. The latest is first.
    std::list<DecodedTrack> tracks;

    /// Guards what follows it.
    std::mutex mutex;
    Blend blend;
    std::map<std::string, Sound> sounds;
    unsigned latestMusicRequest = 0;
    unsigned syllables = 0;
    std::size_t framesUntilBleep = 0;
    std::vector<AudioError> errors;
    std::set<std::string> reported;

    // It is last, so that its thread starts after all the rest and ends before it.
    Device device{[this](std::span<Frame> output) { render(output); }};
};

Mixer::Mixer(std::shared_ptr<Jobs> jobs) : state_(std::make_unique<State>()) {
    state_->jobs = std::move(jobs);
    const std::scoped_lock lock(state_->mutex);
    for (const std::string_view name : builtInSoundNames) {
        state_->sounds[std::string(name)].clipsToCome = 1;
    }
    // Making them takes long enough to hold up the title screen.
    state_->post([state = state_.get()] {
        for (auto& [name, clip] : makeBuiltInSounds()) {
            state->finishSound(name, std::make_shared<const Clip>(std::move(clip)));
        }
    });
}

Mixer::~Mixer() {
    state_->isClosing = true;
    waitUntilDecoded();
}

bool Mixer::hasDevice() const {
    return state_->device.isAudible();
}

void Mixer::watchDevice() {
    if (!hasDevice()) {
        std::unique_lock lock(state_->mutex);
        state_->blend.dropPassing();
        lock.unlock();
        state_->device.reconnect();
    }
}

void Mixer::setVolumes(const Volumes& volumes) {
    const std::scoped_lock lock(state_->mutex);
    state_->blend.setVolumes(volumes);
}

void Mixer::playMusic(const std::string& name, std::string bytes, std::optional<double> loopStartSeconds) {
    const std::scoped_lock lock(state_->mutex);
    state_->post([state = state_.get(), request = ++state_->latestMusicRequest, name, file = std::move(bytes),
                  loopStartSeconds]() mutable { state->startMusic(request, name, std::move(file), loopStartSeconds); });
}

void Mixer::stopMusic() {
    const std::scoped_lock lock(state_->mutex);
    ++state_->latestMusicRequest;
    state_->blend.stopMusic();
}

void Mixer::addSound(const std::string& name, std::string bytes) {
    const std::scoped_lock lock(state_->mutex);
    ++state_->sounds[name].clipsToCome;
    state_->post([state = state_.get(), name, file = std::move(bytes)] {
        state->finishSound(name, state->shared("sound", name, decodeSound(file)));
    });
}

void Mixer::removeSound(const std::string& name) {
    const std::scoped_lock lock(state_->mutex);
    ++state_->sounds[name].clipsToCome;
    state_->post([state = state_.get(), name] {
        state->finishSound(name, std::make_shared<const Clip>(std::move(makeBuiltInSounds()[name])));
    });
}

void Mixer::playSound(const std::string& name) {
    const std::scoped_lock lock(state_->mutex);
    const auto found = state_->sounds.find(name);
    if (found == state_->sounds.end()) {
        state_->report(name, "there is no sound called " + inQuotes(name));
    } else if (State::Sound& sound = found->second; sound.clipsToCome > 0) {
        sound.playsOnceReady = true;
    } else if (sound.clip) {
        state_->blend.playSound(sound.clip);
    }
}

void Mixer::bleep(std::string_view speaker) {
    const std::scoped_lock lock(state_->mutex);
    if (state_->framesUntilBleep == 0) {
        state_->framesUntilBleep = framesBetweenBleeps;
        state_->blend.playSound(std::make_shared<const Clip>(makeBleep(speaker, state_->syllables++)));
    }
}

std::vector<AudioError> Mixer::takeErrors() {
    const std::scoped_lock lock(state_->mutex);
    return std::exchange(state_->errors, {});
}

void Mixer::waitUntilDecoded() {
    std::ranges::for_each(state_->posted, &Job::finish);
}

} // namespace diorama::audio
