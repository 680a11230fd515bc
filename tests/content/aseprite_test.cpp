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
    EXPECT_EQ(sprite.value().clips.at("idle").frames[0].pivot, (Vec2{3, 9}));
    EXPECT_EQ(sprite.value().clips.at("idle").frames[1].pivot, (Vec2{4, 10}));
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
