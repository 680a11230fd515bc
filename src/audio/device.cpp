#include "audio/device.h"

#include <SDL.h>
#include <SDL_mixer.h>

namespace diorama::audio {
namespace {

constexpr int framesPerBuffer = 1024;

/// SDL_mixer streams only one piece of music, so a cross-fade needs whole clips, and it silences its device for as
/// long as it takes to decode one. So it gets a pretend device, which is closed at once, and only decodes.
bool openDecoders() {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    const bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    const bool opened =
        started && Mix_OpenAudioDevice(framesPerSecond, AUDIO_S16SYS, 2, framesPerBuffer, nullptr, 0) == 0;
    if (started) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    return opened;
}

} // namespace

Device::Device(std::function<void(std::span<Frame>)> render)
    : render_(std::move(render)), canDecode_(openDecoders()), isStarted_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    SDL_AudioSpec wanted{.freq = framesPerSecond, .format = AUDIO_S16SYS, .channels = 2, .samples = framesPerBuffer};
    wanted.userdata = this;
    wanted.callback = [](void* device, Uint8* buffer, int size) {
        static_cast<Device*>(device)->render_({reinterpret_cast<Frame*>(buffer), size / sizeof(Frame)});
    };
    // This older call always takes device number 1, which SDL_mixer never has, so its locks miss us.
    isAudible_ = isStarted_ && SDL_OpenAudio(&wanted, nullptr) == 0;
    if (isAudible_) {
        SDL_PauseAudio(0);
    }
}

Device::~Device() {
    if (isAudible_) {
        SDL_CloseAudio();
    }
    if (canDecode_) {
        Mix_CloseAudio();
        Mix_Quit();
    }
    if (isStarted_) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

} // namespace diorama::audio
