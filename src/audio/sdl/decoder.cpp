#include "audio/sdl/decoder.h"

#include "audio/sdl/loop_tags.h"
#include "audio/sdl/resample.h"

#include <fmt/core.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>
#include <span>

namespace diorama::audio {
namespace {

/// A minute takes 10 MB once it is decoded, however small its file is.
constexpr int mostMinutes = 20;
constexpr int highestRate = 384'000;
constexpr sf_count_t framesAtOnce = 4096;

/// Bytes that libsndfile reads as if they were a file.
struct Source {
    std::string_view bytes;
    sf_count_t position = 0;

    static Source& of(void* source) { return *static_cast<Source*>(source); }
    static sf_count_t size(void* source) { return std::ssize(of(source).bytes); }
    static sf_count_t tell(void* source) { return of(source).position; }

    static sf_count_t seek(sf_count_t offset, int whence, void* source) {
        const sf_count_t origin = whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? tell(source) : size(source));
        return of(source).position = origin + std::clamp(offset, -origin, size(source) - origin);
    }

    static sf_count_t read(void* into, sf_count_t count, void* source) {
        const std::size_t copied = of(source).bytes.copy(static_cast<char*>(into), count, tell(source));
        of(source).position += static_cast<sf_count_t>(copied);
        return static_cast<sf_count_t>(copied);
    }
};

SNDFILE* openSound(SF_VIRTUAL_IO& access, SF_INFO& format, Source& source) {
    // libsndfile notes how opening went in global variables.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    return sf_open_virtual(&access, SFM_READ, &format, &source);
}

std::int16_t levelOf(float sample) {
    constexpr float range = fullScale + 1;
    return static_cast<std::int16_t>(std::isnan(sample) ? 0 : std::clamp(sample * range, -range, fullScale));
}

/// Formats differ on the order of more than two channels, so those are heard as one.
Frame frameOf(std::span<const float> channels) {
    if (channels.size() == 2) {
        return {levelOf(channels[0]), levelOf(channels[1])};
    }
    const std::int16_t level =
        levelOf(std::accumulate(channels.begin(), channels.end(), 0.0F) / static_cast<float>(channels.size()));
    return {level, level};
}

/// A WAV file keeps loop points as a sampler's instrument does. Some editors write an empty loop for none.
std::expected<Loop, std::string> loopOf(SNDFILE* file, std::string_view bytes, int rate) {
    SF_INSTRUMENT instrument{};
    sf_command(file, SFC_GET_INSTRUMENT, &instrument, sizeof instrument);
    const auto& first = instrument.loops[0];
    return instrument.loop_count > 0 && first.end > std::uint64_t{first.start} + 1 ? Loop{first.start, first.end}
                                                                                   : loopInTags(bytes, rate);
}

} // namespace

std::expected<Recorded, std::string> decodeRecorded(std::string_view bytes, int enoughSeconds) {
    if (bytes.empty()) {
        return std::unexpected("the file is empty");
    }
    const std::unexpected<std::string> damaged("it is damaged, or is not an Ogg, WAV, FLAC or MP3 file");
    const std::unexpected tooLong(fmt::format("it is over the limit of {} minutes", mostMinutes));

    Source source{bytes};
    SF_VIRTUAL_IO access{.get_filelen = Source::size, .seek = Source::seek, .read = Source::read, .tell = Source::tell};
    SF_INFO format{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(openSound(access, format, source), sf_close);
    if (!file || format.samplerate < 1 || format.samplerate > highestRate) {
        return damaged;
    }
    const sf_count_t mostFrames = sf_count_t{format.samplerate} * 60 * mostMinutes;
    // A file need not tell its length, or the truth about it.
    if (format.frames > mostFrames && format.frames != SF_COUNT_MAX) {
        return tooLong;
    }
    if (format.samplerate < lowestRate) {
        return damaged;
    }
    Clip clip;
    std::vector<float> samples(framesAtOnce * format.channels);
    while (std::ssize(clip) <= mostFrames) {
        const sf_count_t count = sf_readf_float(file.get(), samples.data(), framesAtOnce);
        if (sf_error(file.get()) != SF_ERR_NO_ERROR || (count <= 0 && clip.empty())) {
            return damaged;
        }
        if (count <= 0 || std::ssize(clip) > sf_count_t{format.samplerate} * enoughSeconds) {
            return Recorded{std::move(clip), format.samplerate, loopOf(file.get(), bytes, format.samplerate)};
        }
        for (sf_count_t frame = 0; frame < count; ++frame) {
            clip.push_back(frameOf(std::span(samples).subspan(frame * format.channels, format.channels)));
        }
    }
    return tooLong;
}

std::expected<Clip, std::string> decodeSound(std::string_view bytes, int enoughSeconds) {
    auto recorded = decodeRecorded(bytes, enoughSeconds);
    if (!recorded) {
        return std::unexpected(std::move(recorded.error()));
    }
    return resampled(std::move(recorded->clip), recorded->rate);
}

} // namespace diorama::audio
