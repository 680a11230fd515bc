#include "content/aseprite.h"
#include "content/blank_png.h"
#include "support/temp_folder.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::HasSubstr;

/// Frame n is at x = n, and the names do not sort in that order.
constexpr auto fourFrames = R"({
    "pip 9": {"frame": {"x": 0, "y": 0, "w": 8, "h": 6}, "duration": 250},
    "pip 10": {"frame": {"x": 1, "y": 0, "w": 8, "h": 6}},
    "pip 11": {"frame": {"x": 2, "y": 0, "w": 8, "h": 6}},
    "pip 11": {"frame": {"x": 3, "y": 0, "w": 8, "h": 6}}})";

/// Which frames a clip shows, with "..." if it loops.
std::string sequence(const SpriteClip& clip) {
    std::string digits;
    for (const SpriteFrame& frame : clip.frames) {
        digits += std::to_string(frame.x);
    }
    return digits + (clip.loop ? "..." : "");
}

class Aseprite : public testing::Test {
protected:
    TempFolder folder;
    Diagnostics diagnostics;

    std::optional<Sprite> readText(std::string_view text) {
        folder.write("art/pip.png", blankPng(32, 16));
        folder.write("art/pip.json", text);
        diagnostics = {};
        return readAseprite(GameFolder(folder.path()), "art/pip.json", diagnostics);
    }

    /// `meta` is further members of that object, each after a comma.
    std::optional<Sprite> read(std::string_view frames, std::string_view meta = "") {
        return readText(fmt::format(R"({{"frames": {}, "meta": {{"image": "pip.png" {}}}}})", frames, meta));
    }
};

TEST_F(Aseprite, WithoutTagsIdleIsEveryFrameInTheOrderOfTheFile) {
    const Sprite sprite = read(fourFrames).value();
    EXPECT_EQ(sequence(sprite.clips.at("idle")), "0123...");
    EXPECT_EQ(sprite.filter, TextureFilter::Nearest);
    const SpriteFrame& first = sprite.clips.at("idle").frames[0];
    EXPECT_EQ(first.image->name, "art/pip.png");
    EXPECT_EQ(first.seconds, 0.25);
    EXPECT_EQ(first.pivot, (Vec2{4, 6}));
    EXPECT_EQ(diagnostics.text(), "");
}

TEST_F(Aseprite, TagsPlayInTheirDirectionAndRepeat) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("direction": "forward")", "123..."},
        {R"("direction": "reverse")", "321..."},
        {R"("direction": "pingpong")", "1232..."},
        {R"("direction": "pingpong_reverse")", "3212..."},
        {R"("repeat": "2")", "123123"},
        {R"("repeat": 1, "direction": "pingpong")", "123"},
        {R"("repeat": "3", "direction": "pingpong_reverse")", "3212321"},
        {R"("to": 1, "direction": "pingpong")", "1..."},
    };
    for (const auto& [keys, expected] : cases) {
        const Sprite sprite =
            read(fourFrames, R"(, "frameTags": [{"name": " Walk", "from": 1, "to": 3, )" + keys + "}]").value();
        EXPECT_EQ(sequence(sprite.clips.at("walk")), expected) << keys;
        EXPECT_EQ(sequence(sprite.clips.at("idle")), "0...");
    }
}

TEST_F(Aseprite, TheFirstTagOfANameIsUsed) {
    const auto sprite = read(
        fourFrames, R"(, "frameTags": [{"name": "Idle", "from": 2, "to": 3}, {"name": "idle", "from": 0, "to": 0}])");
    EXPECT_EQ(sequence(sprite.value().clips.at("idle")), "23...");
    EXPECT_THAT(diagnostics.text(), HasSubstr(R"(warning: meta.frameTags[1]: an earlier tag is also named "idle")"));
}

TEST_F(Aseprite, TrimmingAndPaddingDoNotMoveTheFeet) {
    const auto sprite = read(R"([
        {"frame": {"x": 0, "y": 0, "w": 4, "h": 5}, "sourceSize": {"w": 20, "h": 30},
         "spriteSourceSize": {"x": 7, "y": 21, "w": 4, "h": 5}},
        {"frame": {"x": 0, "y": 0, "w": 6, "h": 7}, "sourceSize": {"w": 20, "h": 30},
         "spriteSourceSize": {"x": 7, "y": 21, "w": 4, "h": 5}}])");
    const auto feetInCel = [&](std::size_t index) {
        const SpriteFrame& frame = sprite.value().clips.at("idle").frames.at(index);
        EXPECT_EQ(std::pair(frame.width, frame.height), std::pair(20, 30));
        return Vec2{frame.pivot.x - frame.cels->at(0).left, frame.pivot.y - frame.cels->at(0).top};
    };
    EXPECT_EQ(feetInCel(0), (Vec2{3, 9}));
    EXPECT_EQ(feetInCel(1), (Vec2{4, 10}));
}

/// Frames of these names, of which the nth is at x = n.
std::string framesNamed(const std::vector<std::string>& names) {
    std::string frames;
    for (int x = 0; const std::string& name : names) {
        frames += fmt::format(R"(, "{}.aseprite": {{"frame": {{"x": {}, "y": 0, "w": 8, "h": 6}}}})", name, x++);
    }
    return '{' + frames.substr(1) + '}';
}

/// For each frame, its cels from the bottom up and then a space.
std::string stacks(const SpriteClip& clip) {
    std::string digits;
    for (const SpriteFrame& frame : clip.frames) {
        for (const SpriteCel& cel : frame.cels ? *frame.cels : std::vector<SpriteCel>{{frame.x}}) {
            digits += std::to_string(cel.x);
        }
        digits += ' ';
    }
    return digits;
}

TEST_F(Aseprite, SplitLayersAreStackedThoughEmptyOnesAreLeftOut) {
    const auto sprite = read(framesNamed({"pip (old) (body) 0", "pip (old) (body) 1", "pip (old) (body) 2",
                                          "pip (old) (hat #2) 0", "pip (old) (hat #2) 2"}));
    EXPECT_EQ(stacks(sprite.value().clips.at("idle")), "03 1 24 ");
    EXPECT_EQ(stacks(read(framesNamed({"pip (body)", "pip (hat)"})).value().clips.at("idle")), "01 ");

    EXPECT_TRUE(read(framesNamed({"pip (body)", "pip (shade)"}), R"(, "layers": [{}, {"blendMode": "multiply"}])"));
    EXPECT_THAT(diagnostics.text(), HasSubstr("warning: meta.layers[1]: this layer's blend mode"));
}

TEST_F(Aseprite, SplitTagsNeedNotCoverEveryFrameAndMayOverlap) {
    constexpr auto tags = R"(, "frameTags": [{"name": "Walk", "from": 1, "to": 2, "direction": "reverse"},
                                             {"name": "run 2", "from": 2, "to": 3}])";
    const std::string byTag = framesNamed({"pip #Walk 0", "pip #Walk 1", "pip #run 2 0", "pip #run 2 1"});
    EXPECT_EQ(stacks(read(byTag, tags).value().clips.at("walk")), "1 0 ");
    EXPECT_EQ(stacks(read(byTag, tags).value().clips.at("run 2")), "2 3 ");
    EXPECT_EQ(stacks(read(byTag).value().clips.at("run 2")), "2 3 ");
    const std::string byBoth = framesNamed({"pip (a) #run 2 0", "pip (a) #run 2 1", "pip (b) #run 2 1"});
    EXPECT_EQ(stacks(read(byBoth, tags).value().clips.at("run 2")), "0 12 ");
}

TEST_F(Aseprite, AnIgnoredEmptyFrameStaysClearAndShiftsNoTag) {
    const auto sprite =
        read(framesNamed({"pip 0", "pip 2", "pip 3"}), R"(, "frameTags": [{"name": "blink", "from": 1, "to": 3}])");
    EXPECT_EQ(stacks(sprite.value().clips.at("blink")), " 1 2 ");
}

TEST_F(Aseprite, ASlicesPivotHoldsFromItsFrameOn) {
    const auto sprite = read(fourFrames, R"(, "slices": [
        {"name": "hitbox", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 0}}]},
        {"name": "feet", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 2}, "pivot": {"x": 2, "y": 3}},
                                  {"frame": 2, "bounds": {"x": 0, "y": 0}, "pivot": {"x": -1, "y": 1}}]}])");
    EXPECT_EQ(sprite.value().clips.at("idle").frames[1].pivot, (Vec2{3, 5}));
    EXPECT_EQ(sprite.value().clips.at("idle").frames[3].pivot, (Vec2{-1, 1}));
}

TEST_F(Aseprite, ASheetNamedByItsPathOnAnotherMachineIsFoundBesideTheFile) {
    for (const char* path : {R"(C:\\Users\\Zoë\\pip.png)", "/home/zoe/pip.png", R"(..\\art\\pip.png)"}) {
        EXPECT_TRUE(read(fourFrames, fmt::format(R"(, "image": "{}")", path))) << diagnostics.text();
    }
}

TEST_F(Aseprite, ASheetOfAnotherSizeIsWarnedOf) {
    EXPECT_TRUE(read(fourFrames, R"(, "size": {"w": 64, "h": 16})"));
    EXPECT_THAT(diagnostics.text(), HasSubstr(R"(warning: meta.size: "art/pip.png" is 32 by 16)"));
}

TEST_F(Aseprite, FaultsGiveTheirPlaceAndCause) {
    const std::vector<std::array<std::string, 3>> cases{
        {"[\n {\"é\": 1, \"rotated\": true}]", "", "art/pip.json:2:22: error: frames[0].rotated: rotated frames"},
        {"[\n 1 2]", "", "art/pip.json:2:4: error: not valid JSON"},
        {R"([{"frame": {"x": 25, "y": 0, "w": 8, "h": 6}}])", "", R"(outside "art/pip.png", which is 32 by 16)"},
        {R"([{"frame": {"x": -1, "y": 0, "w": 8, "h": 6}}])", "", "frames[0].frame.x: is -1"},
        {R"({"a b": {"frame": {"x": 0, "y": 0, "w": 8}}})", "", R"(frames."a b".frame: "h" is missing)"},
        {"[]", "", "there are no frames"},
        {"null", "", "not the JSON of an Aseprite sprite sheet"},
        {fourFrames, R"(, "image": "pop.png")", R"(there is no file "art/pop.png")"},
        {fourFrames, R"(, "image": "../../pip.png")", "leaves the game folder"},
        {fourFrames, R"(, "frameTags": [{"name": "a", "from": 0, "to": 4}])", "the frames are 0 to 3"},
        {fourFrames, R"(, "frameTags": [{"name": "a", "from": 0, "to": 1, "direction": "revers"}])",
         R"(did you mean "reverse")"},
        {fourFrames, R"(, "frameTags": [{"name": "a", "from": 0, "to": 1, "repeat": "4000000000"}])", "the limit is"},
    };
    for (const auto& [frames, meta, message] : cases) {
        EXPECT_FALSE(read(frames, meta));
        EXPECT_THAT(diagnostics.text(), HasSubstr(message));
    }
}

} // namespace
} // namespace diorama
