#include "audio/built_in_sounds.h"
#include "audio/mixer.h"
#include "audio/sdl/decoder.h"
#include "base/files.h"
#include "support/temp_folder.h"

#include <gmock/gmock.h>
#include <ogg/ogg.h>
#include <sndfile.h>

#include <cmath>
#include <cstring>
#include <numbers>
#include <thread>

namespace diorama::audio {
namespace {

using testing::HasSubstr;

std::string word(std::size_t number) {
    return {static_cast<char>(number), static_cast<char>(number >> 8U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 24U)};
}

std::string wavOf(const Clip& clip, std::uint32_t rate = framesPerSecond) {
    const std::string samples(reinterpret_cast<const char*>(clip.data()), clip.size() * sizeof(Frame));
    return "RIFF" + word(36 + samples.size()) + "WAVEfmt " + word(16) + word(0x2'0001) + word(rate) +
           word(rate * sizeof(Frame)) + word(0x10'0004) + "data" + word(samples.size()) + samples;
}

/// Has SDL play into a file, many times faster than life.
class Recording {
public:
    Recording() {
        setenv("SDL_AUDIODRIVER", "disk", 1);
        setenv("SDL_DISKAUDIOFILE", (folder_.path() / "out.raw").c_str(), 1);
        setenv("SDL_DISKAUDIODELAY", "1", 1);
    }

    /// All that has been played, once that includes the next second.
    [[nodiscard]] Clip afterASecond() const {
        const auto size = [&] { return std::filesystem::file_size(folder_.path() / "out.raw"); };
        for (const auto wanted = size() + framesPerSecond * sizeof(Frame); size() < wanted;) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        const std::string bytes = folder_.read("out.raw");
        Clip clip(bytes.size() / sizeof(Frame));
        std::memcpy(clip.data(), bytes.data(), clip.size() * sizeof(Frame));
        return clip;
    }

private:
    TempFolder folder_;
};

bool contains(const Clip& whole, const Clip& part) {
    return !std::ranges::search(whole, part).empty();
}

/// `at` counts frames of a 200 Hz tone.
double toneAt(std::size_t at, int rate) {
    return 9000 * std::cos(2 * std::numbers::pi * 200 * static_cast<double>(at) / rate);
}

void expectQuarterSecondOfTone(std::string_view bytes, double tolerance) {
    const Clip clip = decodeSound(bytes).value();
    ASSERT_EQ(clip.size(), framesPerSecond / 4U);
    for (std::size_t at = 0; at < clip.size(); ++at) {
        ASSERT_NEAR(clip[at].right, toneAt(at, framesPerSecond), tolerance) << at;
    }
}

TEST(Decoder, ChangesTheRateWithoutSpoilingALoopsEnds) {
    for (const int rate : {8000, 44'100, 48'000, 96'000}) {
        Clip tone(rate / 4);
        for (std::size_t at = 0; at < tone.size(); ++at) {
            tone[at].right = static_cast<std::int16_t>(toneAt(at, rate));
        }
        expectQuarterSecondOfTone(wavOf(tone, rate), 150);
    }
    expectQuarterSecondOfTone(readFile(DIORAMA_SOURCE_DIR "/tests/audio/tone_48k_mono.ogg", limits::megabyte).value(),
                              600);
}

/// A quarter of a second of the tone, at 48 kHz, the same in every channel.
std::string encodedTone(int format, int channels, double gain = 1) {
    constexpr int rate = 48'000;
    std::vector<double> samples;
    for (std::size_t at = 0; at < rate / 4; ++at) {
        samples.insert(samples.end(), channels, gain * toneAt(at, rate) / fullScale);
    }
    const TempFolder folder;
    SF_INFO info{.samplerate = rate, .channels = channels, .format = format};
    SNDFILE* file = sf_open((folder.path() / "tone").c_str(), SFM_WRITE, &info);
    EXPECT_EQ(sf_write_double(file, samples.data(), std::ssize(samples)), std::ssize(samples)) << sf_strerror(file);
    sf_close(file);
    return readFile(folder.path() / "tone", limits::megabyte).value();
}

constexpr int flac = SF_FORMAT_FLAC | SF_FORMAT_PCM_24;
constexpr int mp3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;
constexpr int floatWav = SF_FORMAT_WAV | SF_FORMAT_FLOAT;

TEST(Decoder, ReadsEachFormatToItsExactLength) {
    expectQuarterSecondOfTone(encodedTone(flac, 2), 150);
    expectQuarterSecondOfTone(encodedTone(floatWav, 6), 150);
    // MP3 blurs the abrupt start and end.
    expectQuarterSecondOfTone(encodedTone(mp3, 1), 2000);
}

TEST(Decoder, ClipsWhatIsOverFullScaleWithoutWrappingIt) {
    EXPECT_GT(decodeSound(encodedTone(floatWav, 1, 8)).value().front().left, 32'000);
}

TEST(Decoder, GivesAnErrorOrLessSoundForAFileThatIsCutShort) {
    for (const int format : {flac, mp3, floatWav, SF_FORMAT_OGG | SF_FORMAT_VORBIS}) {
        const std::string whole = encodedTone(format, 2);
        for (std::size_t size = 1; size < whole.size() / 2; size += 1 + size / 3) {
            const auto clip = decodeSound(whole.substr(0, size));
            if (clip) {
                EXPECT_LT(clip->size(), framesPerSecond / 4U) << format << " cut at " << size;
            } else {
                EXPECT_THAT(clip.error(), HasSubstr("damaged")) << format << " cut at " << size;
            }
        }
    }
}

/// The file's last frame in the loop is `last`.
std::string withLoopPoints(const std::string& wav, std::size_t first, std::size_t last) {
    const std::string chunks = wav.substr(8) + "smpl" + word(60) + std::string(28, '\0') + word(1) +
                               std::string(12, '\0') + word(first) + word(last) + std::string(8, '\0');
    return "RIFF" + word(chunks.size()) + chunks;
}

std::string commentsOf(const std::vector<std::string>& tags) {
    std::string block = word(0) + word(tags.size());
    for (const std::string& tag : tags) {
        block += word(tag.size()) + tag;
    }
    return block;
}

/// The Ogg file with another second packet, which is where its tags are.
std::string withSecondPacket(const std::string& ogg, std::string second) {
    ogg_sync_state pages;
    ogg_stream_state in;
    ogg_stream_state out;
    ogg_sync_init(&pages);
    ogg_sync_wrote(&pages, static_cast<long>(ogg.copy(ogg_sync_buffer(&pages, std::ssize(ogg)), ogg.size())));
    ogg_stream_init(&in, 0);
    ogg_stream_init(&out, 7);
    std::string written;
    for (ogg_page page; ogg_sync_pageout(&pages, &page) == 1;) {
        in.serialno = ogg_page_serialno(&page);
        ogg_stream_pagein(&in, &page);
        for (ogg_packet packet; ogg_stream_packetout(&in, &packet) == 1; ogg_stream_packetin(&out, &packet)) {
            if (packet.packetno == 1) {
                packet.packet = reinterpret_cast<unsigned char*>(second.data());
                packet.bytes = std::ssize(second);
            }
        }
        while (ogg_stream_flush(&out, &page) != 0) {
            written.append(page.header, page.header + page.header_len).append(page.body, page.body + page.body_len);
        }
    }
    ogg_stream_clear(&in);
    ogg_stream_clear(&out);
    ogg_sync_clear(&pages);
    return written;
}

std::string vorbisWith(const std::vector<std::string>& tags) {
    return withSecondPacket(encodedTone(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 1), "\3vorbis" + commentsOf(tags) + '\1');
}

TEST(Decoder, FindsTheLoopThatAFileMarks) {
    const auto loopOf = [](const std::string& bytes) { return decodeRecorded(bytes).value().loop; };
    const std::string cover = "METADATA_BLOCK_PICTURE=" + std::string(100'000, 'A');
    EXPECT_EQ(loopOf(vorbisWith({cover, "LOOPSTART=100", "LOOPLENGTH=900"})), (Loop{100, 1000}));
    EXPECT_EQ(loopOf(vorbisWith({"Loop_End= 0:00.2", "loop-start=0.1", "COMMENT=LOOPLENGTH=5"})), (Loop{4800, 9600}));
    EXPECT_EQ(loopOf(vorbisWith({"LOOPSTART=7", "LOOPLENGTH=0", "LOOPEND="})), Loop{7});
    EXPECT_EQ(loopOf(vorbisWith({})), Loop());
    EXPECT_THAT(loopOf(vorbisWith({"LOOPSTART=soon"})).error(), HasSubstr(R"(loopstart is "soon")"));

    const std::string comments = commentsOf({"LOOPSTART=100", "LOOPLENGTH=900"});
    EXPECT_EQ(loopOf(withSecondPacket(encodedTone(SF_FORMAT_OGG | SF_FORMAT_OPUS, 1), "OpusTags" + comments)),
              (Loop{100, 1000}));
    constexpr std::size_t afterStreamInfo = 42;
    const std::string header{4, 0, 0, static_cast<char>(comments.size())};
    EXPECT_EQ(loopOf(encodedTone(flac, 1).insert(afterStreamInfo, header + comments)), (Loop{100, 1000}));
    EXPECT_EQ(loopOf(withLoopPoints(wavOf(Clip(2000)), 100, 999)), (Loop{100, 1000}));
    EXPECT_EQ(loopOf(withLoopPoints(wavOf(Clip(2000)), 0, 0)), Loop());
}

Clip rampOf(std::int16_t frames) {
    Clip ramp;
    for (std::int16_t level = 0; level < frames; ++level) {
        ramp.push_back({level, 0});
    }
    return ramp;
}

TEST(Mixer, LoopsWhereTheFileSaysUnlessTheGameSaysOtherwise) {
    const Recording recording;
    Mixer mixer;
    for (const auto& [seconds, first, last] : {std::tuple(std::optional<double>(), 1000, 2999), {0.0, 0, 4999}}) {
        mixer.playMusic("ramp", withLoopPoints(wavOf(rampOf(5000)), 1000, 2999), seconds);
        mixer.waitUntilDecoded();
        const Clip heard = recording.afterASecond();
        for (std::size_t at = heard.size() - 10'000; at < heard.size(); ++at) {
            ASSERT_EQ(heard[at].left, heard[at - 1].left == last ? first : heard[at - 1].left + 1);
        }
    }
    mixer.playMusic("late", vorbisWith({"LOOPSTART=48000"}));
    mixer.waitUntilDecoded();
    EXPECT_THAT(mixer.takeErrors().at(0).message, HasSubstr("cannot loop from 1 s, as it ends at 0.25 s"));
}

TEST(Mixer, GoesOnWithTheMusicWhenItsDeviceIsLost) {
    // SDL takes a file that it cannot write for a device that has been unplugged.
    const Recording first;
    setenv("SDL_DISKAUDIOFILE", "/dev/full", 1);
    Mixer mixer;
    while (mixer.hasDevice()) {
        std::this_thread::yield();
    }
    mixer.playMusic("tune", wavOf(Clip(999, {10'000, 0})));
    mixer.addSound("missed", wavOf(Clip(999, {0, 10'000})));
    mixer.playSound("missed");
    mixer.waitUntilDecoded();
    const Recording second;
    mixer.watchDevice();
    ASSERT_TRUE(mixer.hasDevice());
    const Clip heard = second.afterASecond();
    EXPECT_EQ(heard.back(), (Frame{10'000, 0}));
    EXPECT_EQ(std::ranges::max(heard, {}, &Frame::right).right, 0);
}

TEST(Mixer, LoopsFromTheLoopStartWithoutAGap) {
    const Recording recording;
    Mixer mixer;
    ASSERT_TRUE(mixer.hasDevice());
    for (int again = 0; again < 2; ++again) {
        mixer.playMusic("ramp", wavOf(rampOf(5000)), 0.1);
        mixer.waitUntilDecoded();
        const Clip heard = recording.afterASecond();
        for (std::size_t at = heard.size() - 10'000; at < heard.size(); ++at) {
            ASSERT_EQ(heard[at].left, heard[at - 1].left == 4999 ? 4410 : heard[at - 1].left + 1);
        }
    }
}

TEST(Mixer, PlaysBothTracksDuringACrossFade) {
    const Recording recording;
    Mixer mixer;
    ASSERT_TRUE(mixer.hasDevice());
    mixer.playMusic("left", wavOf(Clip(999, {10'000, 0})));
    mixer.waitUntilDecoded();
    EXPECT_EQ(recording.afterASecond().back(), (Frame{10'000, 0}));
    mixer.playMusic("right", wavOf(Clip(999, {0, 10'000})));
    mixer.waitUntilDecoded();
    const auto both =
        std::ranges::count_if(recording.afterASecond(), [](Frame frame) { return frame.left > 0 && frame.right > 0; });
    EXPECT_NEAR(static_cast<double>(both), framesPerSecond / 2.0, 10);
    mixer.playMusic("overtaken", wavOf(Clip(999, {5, 5})));
    mixer.stopMusic();
    mixer.waitUntilDecoded();
    EXPECT_EQ(recording.afterASecond().back(), Frame());
}

TEST(Mixer, AGamesSoundReplacesOursUnlessItIsFaulty) {
    const Recording recording;
    Mixer mixer;
    ASSERT_TRUE(mixer.hasDevice());
    const Clip own(500, {123, -456});
    mixer.addSound("jump", wavOf(own));
    mixer.playSound("jump");
    mixer.addSound("land", "not a sound");
    mixer.waitUntilDecoded();
    EXPECT_TRUE(contains(recording.afterASecond(), own));
    mixer.playSound("land");
    EXPECT_TRUE(contains(recording.afterASecond(), makeBuiltInSounds().at("land")));
    mixer.bleep("Pip");
    EXPECT_TRUE(contains(recording.afterASecond(), makeBleep("Pip", 0)));
}

TEST(Mixer, OurSoundReturnsWhenAGamesIsRemoved) {
    const Recording recording;
    Mixer mixer;
    ASSERT_TRUE(mixer.hasDevice());
    for (const char* name : {"jump", "bell"}) {
        mixer.addSound(name, wavOf(Clip(500, {123, -456})));
        mixer.removeSound(name);
        mixer.playSound(name);
    }
    mixer.waitUntilDecoded();
    EXPECT_TRUE(contains(recording.afterASecond(), makeBuiltInSounds().at("jump")));
}

TEST(Mixer, ReportsEachFaultOnceWithOrWithoutADevice) {
    for (const std::string driver : {"dummy", "none"}) {
        setenv("SDL_AUDIODRIVER", driver.c_str(), 1);
        Mixer mixer;
        EXPECT_EQ(mixer.hasDevice(), driver == "dummy");
        for (int again = 0; again < 2; ++again) {
            for (const auto& [name, bytes] :
                 std::vector<std::pair<std::string, std::string>>{{"good", wavOf(Clip(framesPerSecond))},
                                                                  {"text", "OggS, but no more"},
                                                                  {"short", wavOf(Clip(99))},
                                                                  {"long", wavOf(Clip(20'000), 10)}}) {
                mixer.playMusic(name, bytes, 0.5);
                mixer.waitUntilDecoded();
            }
            mixer.addSound("empty", "");
            mixer.waitUntilDecoded();
            for (const char* name : {"empty", "jump", "jmup"}) {
                mixer.playSound(name);
            }
        }
        std::vector<std::string> messages;
        for (const AudioError& error : mixer.takeErrors()) {
            messages.push_back(error.message);
        }
        EXPECT_THAT(messages, testing::ElementsAre(HasSubstr("music \"text\": it is damaged"),
                                                   HasSubstr("\"short\" cannot loop from 0.5 s"),
                                                   HasSubstr("\"long\": it is over the limit of 20 minutes"),
                                                   HasSubstr("sound \"empty\": the file is empty"),
                                                   HasSubstr("no sound called \"jmup\"")));
        EXPECT_TRUE(mixer.takeErrors().empty());
    }
}

} // namespace
} // namespace diorama::audio
