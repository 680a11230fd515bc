#include "audio/device.h"

#include <SDL.h>

namespace diorama::audio {
namespace {

constexpr int framesPerBuffer = 1024;

} // namespace

Device::Device(std::function<void(std::span<Frame>)> render)
    : render_(std::move(render)), isStarted_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    SDL_AudioSpec wanted{.freq = framesPerSecond, .format = AUDIO_S16SYS, .channels = 2, .samples = framesPerBuffer};
    wanted.userdata = this;
    wanted.callback = [](void* device, Uint8* buffer, int size) {
        static_cast<Device*>(device)->render_({reinterpret_cast<Frame*>(buffer), size / sizeof(Frame)});
    };
    id_ = isStarted_ ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    if (isAudible()) {
        SDL_PauseAudioDevice(id_, 0);
    }
}

Device::~Device() {
    if (isAudible()) {
        SDL_CloseAudioDevice(id_);
    }
    if (isStarted_) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

} // namespace diorama::audio
