#include "audio/built_in_sounds.h"
#include "audio/sdl/blend.h"
#include "base/sound_names.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>
#include <set>

namespace diorama::audio {
namespace {

SharedClip steady(std::int16_t left, std::int16_t right, std::size_t frames = 5000) {
    return std::make_shared<const Clip>(frames, Frame{left, right});
}

Clip render(Blend& blend, std::size_t frames) {
    Clip output(frames);
    blend.render(output);
    return output;
}

int largestStep(const Clip& clip) {
    int largest = 0;
    for (std::size_t at = 1; at < clip.size(); ++at) {
        largest = std::max(largest, std::abs(clip[at].left - clip[at - 1].left));
    }
    return largest;
}

TEST(Blend, CrossFadesAtEvenPowerInHalfASecond) {
    Blend blend;
    blend.playMusic(steady(10'000, 0));
    render(blend, framesPerSecond);
    blend.playMusic(steady(0, 10'000));
    const Clip fade = render(blend, framesPerSecond / 2);
    for (const Frame frame : fade) {
        ASSERT_NEAR(std::hypot(frame.left, frame.right), 10'000, 3);
    }
    const Frame middle = fade[fade.size() / 2];
    EXPECT_NEAR(middle.left, middle.right, 3);
    EXPECT_EQ(fade.back(), (Frame{0, 10'000}));
    blend.stopMusic();
    EXPECT_EQ(render(blend, framesPerSecond / 2).back(), Frame());
}

TEST(Blend, ALoopAtAnotherRateHasNoSeamAndKeepsItsPitch) {
    constexpr int rate = 48'000;
    const auto toneAt = [](std::size_t at, int perSecond) {
        return 9000 * std::sin(2 * std::numbers::pi * 1000 * static_cast<double>(at) / perSecond);
    };
    // Twenty-one whole waves loop. They are no whole number of frames at our own rate, and noise follows them.
    Clip tone(2000, {-20'000, 0});
    for (std::size_t at = 0; at < 1060; ++at) {
        tone[at].left = static_cast<std::int16_t>(toneAt(at, rate));
    }
    Blend blend;
    blend.playMusic(std::make_shared<const Clip>(tone), {52, 1060}, rate);
    const Clip heard = render(blend, framesPerSecond);
    for (std::size_t at = Blend::fadeFrames; at < heard.size(); ++at) {
        ASSERT_NEAR(heard[at].left, toneAt(at, framesPerSecond), 10) << at;
    }
}

TEST(Blend, ChangingOnesMindMidFadeDoesNotClick) {
    Blend blend;
    const std::vector<SharedClip> music{steady(9000, 0), steady(-9000, 0), steady(4000, 0)};
    Clip all;
    for (std::size_t change = 0; change < 20; ++change) {
        blend.playMusic(music[change * change % 7 % 3]);
        blend.setVolumes({.music = change % 2 == 0 ? 1.0F : 0.3F});
        const Clip part = render(blend, 6000);
        all.insert(all.end(), part.begin(), part.end());
    }
    EXPECT_LT(largestStep(all), 30);
}

TEST(Blend, VolumesApplyToTheirOwnKind) {
    for (const auto& [volumes, expected] : {std::pair{Volumes{1, 0.5F, 1}, Frame{2000, 8000}},
                                            {Volumes{1, 7, -1}, Frame{8000, 0}},
                                            {Volumes{0.5F, 1, 0.5F}, Frame{2000, 500}}}) {
        Blend blend;
        blend.setVolumes(volumes);
        blend.playMusic(steady(8000, 0));
        render(blend, framesPerSecond);
        blend.playSound(steady(0, 8000));
        EXPECT_EQ(render(blend, 1).front(), expected);
    }
}

TEST(Blend, ALoudSumIsTurnedDownWhole) {
    Blend blend;
    for (int sound = 0; sound < 100; ++sound) {
        blend.playSound(steady(30'000, -15'000));
    }
    const Frame frame = render(blend, 100).back();
    EXPECT_NEAR(frame.left, 32'767, 1);
    EXPECT_NEAR(frame.right, -16'383, 1);
}

TEST(BuiltInSounds, AreThoseThatTheCoreKnows) {
    std::vector<std::string> names;
    for (const auto& [name, clip] : makeBuiltInSounds()) {
        names.push_back(name);
    }
    EXPECT_THAT(names, testing::UnorderedElementsAreArray(builtInSoundNames));
}

TEST(BuiltInSounds, AreAudibleAndNeitherClickNorClip) {
    auto sounds = makeBuiltInSounds();
    sounds["bleep"] = makeBleep("Pip", 0);
    for (const auto& [name, clip] : sounds) {
        const int peak = std::ranges::max(clip, {}, &Frame::left).left;
        EXPECT_GT(peak, 2000) << name;
        EXPECT_LT(peak, 20'000) << name;
        EXPECT_EQ(clip.front(), Frame()) << name;
        EXPECT_LT(std::abs(clip.back().left), 10) << name;
        EXPECT_LT(largestStep(clip), peak * 2 / 3) << name;
    }
}

TEST(Bleeps, TakeTheirPitchFromTheSpeaker) {
    const auto crossings = [](std::string_view speaker) {
        const Clip clip = makeBleep(speaker, 0);
        int count = 0;
        for (std::size_t at = 1; at < clip.size(); ++at) {
            count += clip[at - 1].left < 0 && clip[at].left >= 0 ? 1 : 0;
        }
        return count;
    };
    EXPECT_EQ(makeBleep("Mayor", 3), makeBleep("Mayor", 3));
    EXPECT_GE(
        (std::set{crossings("Mayor"), crossings("Pip"), crossings("Bram"), crossings("Zoë"), crossings("")}.size()),
        4U);
}

} // namespace
} // namespace diorama::audio
