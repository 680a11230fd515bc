#include "audio/mixer.h"

#include "audio/built_in_sounds.h"
#include "base/web/page.h"

#include <span>

namespace diorama::audio {
namespace {

emscripten::val viewOf(const Clip& clip) {
    return viewForPage(std::as_bytes(std::span(clip)));
}

} // namespace

/// The page's sound.js decodes and mixes, on the browser's own threads, so that a slow frame is not heard.
struct Mixer::State {
    emscripten::val sound = page("sound");
    std::shared_ptr<Job> makingOurSounds = std::make_shared<Job>([this] {
        for (const auto& [name, clip] : makeBuiltInSounds()) {
            sound.call<void>("addBuiltIn", name, viewOf(clip), framesPerSecond);
        }
    });
    unsigned syllables = 0;
};

// NOLINTBEGIN(performance-unnecessary-value-param,readability-make-member-function-const): they suit the desktop's.

Mixer::Mixer(std::shared_ptr<Jobs> jobs) : state_(std::make_unique<State>()) {
    jobs->add(state_->makingOurSounds);
}

Mixer::~Mixer() {
    stopMusic();
}

/// The browser moves to another device by itself.
void Mixer::watchDevice() {}

void Mixer::setVolumes(const Volumes& volumes) {
    const float master = amplitudeOf(volumes.master);
    state_->sound.call<void>("setGains", master * amplitudeOf(volumes.music), master * amplitudeOf(volumes.sounds));
}

/// The file is still empty here. The page downloads it, and `pack` has read its loop.
void Mixer::playMusic(const std::string& name, std::string /*bytes*/, std::optional<double> loopStartSeconds) {
    state_->sound.call<void>("playMusic", name, loopStartSeconds.value_or(-1));
}

void Mixer::stopMusic() {
    state_->sound.call<void>("stopMusic");
}

void Mixer::addSound(const std::string& name, std::string bytes) {
    state_->sound.call<void>("addSound", name, viewForPage(std::as_bytes(std::span(bytes))));
}

/// Only live reload takes a sound away, and a browser has none.
void Mixer::removeSound(const std::string& /*name*/) {}

void Mixer::playSound(const std::string& name) {
    state_->sound.call<void>("playSound", name);
}

void Mixer::bleep(std::string_view speaker) {
    if (state_->sound.call<bool>("takeTurnToBleep", 1.0 / bleepsPerSecond)) {
        const Clip syllable = makeBleep(speaker, state_->syllables++);
        state_->sound.call<void>("playFrames", viewOf(syllable), framesPerSecond);
    }
}

/// The page writes them to the browser's console.
std::vector<AudioError> Mixer::takeErrors() {
    return {};
}

// NOLINTEND(performance-unnecessary-value-param,readability-make-member-function-const)

} // namespace diorama::audio
