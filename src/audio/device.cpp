#include "audio/device.h"

#include "base/limits.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/core.h>

namespace diorama::audio {
namespace {

constexpr int framesPerBuffer = 1024;
/// A minute takes 10 MB once it is decoded, however small its file is.
constexpr int mostMinutes = 20;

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

SDL_RWops* streamOf(std::string_view bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

/// Negative if it cannot be told without decoding.
double secondsOf(std::string_view bytes) {
    const std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> music(Mix_LoadMUS_RW(streamOf(bytes), 1), Mix_FreeMusic);
    return music ? Mix_MusicDuration(music.get()) : -1;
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

std::expected<Clip, std::string> Device::decode(std::string_view bytes) const {
    if (!canDecode_) {
        return std::unexpected("SDL_mixer could not be started");
    }
    if (bytes.empty()) {
        return std::unexpected("the file is empty");
    }
    if (bytes.size() > limits::modelBytes || secondsOf(bytes) > mostMinutes * 60) {
        return std::unexpected(fmt::format("it is over the limit of {} minutes", mostMinutes));
    }
    const std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk(Mix_LoadWAV_RW(streamOf(bytes), 1), Mix_FreeChunk);
    if (!chunk || chunk->alen < sizeof(Frame)) {
        return std::unexpected("it is damaged, or is not an Ogg, WAV, FLAC or MP3 file");
    }
    const auto* frames = reinterpret_cast<const Frame*>(chunk->abuf);
    return Clip(frames, frames + chunk->alen / sizeof(Frame));
}

} // namespace diorama::audio
