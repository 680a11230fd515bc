// SDL 2.26 loses frames when it changes a rate, and spoils the last few, so a loop would click. Ogg Vorbis and WAV are
// therefore read at their own rate and resampled here. SDL_mixer reads the rest.

#include "audio/decoder.h"

#include "audio/resample.h"
#include "base/limits.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/core.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <array>
#include <bit>
#include <cstdio>
#include <optional>

namespace diorama::audio {
namespace {

/// A minute takes 10 MB once it is decoded, however small its file is.
constexpr int mostMinutes = 20;
constexpr int highestRate = 384'000;

template <class T, class Result>
auto owned(T* pointer, Result (*release)(T*)) {
    return std::unique_ptr<T, Result (*)(T*)>(pointer, release);
}

SDL_RWops* streamOf(std::string_view bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

Clip framesOf(const Uint8* bytes, std::size_t size) {
    const auto* frames = reinterpret_cast<const Frame*>(bytes);
    return {frames, frames + size / sizeof(Frame)};
}

/// Negative if it cannot be told without decoding.
double secondsOf(std::string_view bytes) {
    const auto music = owned(Mix_LoadMUS_RW(streamOf(bytes), 1), Mix_FreeMusic);
    return music ? Mix_MusicDuration(music.get()) : -1;
}

struct Decoded {
    Clip frames;
    long rate = framesPerSecond;

    [[nodiscard]] bool isTooLong() const { return std::ssize(frames) > rate * 60 * mostMinutes; }
};

std::optional<Decoded> readWav(std::string_view bytes) {
    SDL_AudioSpec format{};
    Uint8* samples = nullptr;
    Uint32 size = 0;
    if (SDL_LoadWAV_RW(streamOf(bytes), 1, &format, &samples, &size) == nullptr) {
        return std::nullopt;
    }
    const auto owner = owned(samples, SDL_FreeWAV);
    SDL_AudioCVT change{};
    if (SDL_BuildAudioCVT(&change, format.format, format.channels, format.freq, AUDIO_S16SYS, 2, format.freq) < 0) {
        return std::nullopt;
    }
    std::vector<Uint8> room(samples, samples + size);
    room.resize(room.size() * change.len_mult);
    change.buf = room.data();
    change.len = static_cast<int>(size);
    if (SDL_ConvertAudio(&change) < 0) {
        return std::nullopt;
    }
    return Decoded{framesOf(room.data(), change.len_cvt), format.freq};
}

/// Mono and stereo only.
std::optional<Decoded> readVorbis(std::string_view bytes) {
    const ov_callbacks reading{.read_func = [](void* into, std::size_t size, std::size_t count, void* source) {
        auto& rest = *static_cast<std::string_view*>(source);
        const std::size_t copied = rest.copy(static_cast<char*>(into), size * count);
        rest.remove_prefix(copied);
        return copied / size;
    }};
    OggVorbis_File file{};
    if (ov_open_callbacks(&bytes, &file, nullptr, 0, reading) != 0) {
        return std::nullopt;
    }
    const auto owner = owned(&file, ov_clear);
    Decoded decoded{.rate = ov_info(&file, -1)->rate};
    std::array<std::int16_t, 2048> samples{};
    while (!decoded.isTooLong()) {
        const long size = ov_read(&file, reinterpret_cast<char*>(samples.data()), sizeof samples,
                                  std::endian::native == std::endian::big ? 1 : 0, 2, 1, nullptr);
        if (size == 0) {
            break;
        }
        const vorbis_info* format = size > 0 ? ov_info(&file, -1) : nullptr;
        if (format == nullptr || format->channels > 2 || format->rate != decoded.rate || format->rate > highestRate) {
            return std::nullopt;
        }
        for (long at = 0; at < size / 2; at += format->channels) {
            decoded.frames.push_back({samples[at], samples[at + format->channels - 1]});
        }
    }
    return decoded;
}

std::optional<Decoded> readWithMixer(std::string_view bytes) {
    const auto chunk = owned(Mix_LoadWAV_RW(streamOf(bytes), 1), Mix_FreeChunk);
    return chunk ? std::optional(Decoded{framesOf(chunk->abuf, chunk->alen)}) : std::nullopt;
}

} // namespace

std::expected<Clip, std::string> decodeSound(std::string_view bytes) {
    if (bytes.empty()) {
        return std::unexpected("the file is empty");
    }
    const std::unexpected tooLong(fmt::format("it is over the limit of {} minutes", mostMinutes));
    if (bytes.size() > limits::modelBytes || secondsOf(bytes) > mostMinutes * 60) {
        return tooLong;
    }
    std::optional<Decoded> decoded = bytes.starts_with("OggS") ? readVorbis(bytes) : readWav(bytes);
    if (!decoded) {
        decoded = readWithMixer(bytes);
    }
    if (!decoded || decoded->frames.empty() || decoded->rate > highestRate) {
        return std::unexpected("it is damaged, or is not an Ogg, WAV, FLAC or MP3 file");
    }
    if (decoded->isTooLong()) {
        return tooLong;
    }
    return resampled(std::move(decoded->frames), static_cast<int>(decoded->rate));
}

} // namespace diorama::audio
