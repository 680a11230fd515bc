#include "audio/sdl/device.h"

#include <SDL.h>

#include <utility>

namespace diorama::audio {
namespace {

constexpr int framesPerBuffer = 1024;
/// The system takes a moment to settle on another device.
constexpr int triesToReconnect = 5;
constexpr int millisecondsBetweenTries = 1000;

} // namespace

Device::Device(std::function<void(std::span<Frame>)> render)
    : render_(std::move(render)), isStarted_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    if (isStarted_) {
        devicesListed_ = SDL_GetNumAudioDevices(0);
        open();
    }
}

Device::~Device() {
    if (id_ != 0) {
        SDL_CloseAudioDevice(id_);
    }
    if (isStarted_) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

void Device::open() {
    SDL_AudioSpec wanted{.freq = framesPerSecond, .format = AUDIO_S16SYS, .channels = 2, .samples = framesPerBuffer};
    wanted.userdata = this;
    wanted.callback = [](void* device, Uint8* buffer, int size) {
        static_cast<Device*>(device)->render_({reinterpret_cast<Frame*>(buffer), size / sizeof(Frame)});
    };
    id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (id_ != 0) {
        SDL_PauseAudioDevice(id_, 0);
    }
}

bool Device::isAudible() const {
    return id_ != 0 && SDL_GetAudioDeviceStatus(id_) != SDL_AUDIO_STOPPED;
}

void Device::reconnect() {
    if (!isStarted_ || isAudible() || SDL_GetTicks64() < nextTry_) {
        return;
    }
    nextTry_ = SDL_GetTicks64() + millisecondsBetweenTries;
    const int listed = SDL_GetNumAudioDevices(0);
    if (std::exchange(devicesListed_, listed) != listed || id_ != 0) {
        triesLeft_ = triesToReconnect;
    }
    if (id_ != 0) {
        SDL_CloseAudioDevice(std::exchange(id_, 0));
    }
    if (triesLeft_ > 0) {
        --triesLeft_;
        open();
    }
}

} // namespace diorama::audio
