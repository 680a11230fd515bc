#include "content/blank_png.h"
#include "content/load/assets.h"
#include "content/sprite_directions.h"
#include "support/temp_folder.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::HasSubstr;

/// The sheet has 4 columns and 8 rows of cells.
class Directions : public testing::Test {
protected:
    Directions() { folder.write("a.png", blankPng(40, 80)); }

    void load(const std::string& name, std::string_view text) {
        folder.write(name, text);
        diagnostics = {};
        sprite = Assets(GameFolder(folder.path()), diagnostics).sprite(name, {});
    }

    void describe(const std::string& keys) { load("a.toml", "image = 'a.png'\nframe_size = [10, 10]\n" + keys); }

    std::string refusal(const std::string& keys) {
        describe(keys);
        return sprite ? "accepted" : toString(diagnostics.all().front());
    }

    /// The first cell of a clip for each bearing from 0 on, with "m" if it is mirrored.
    [[nodiscard]] std::string cellsRound(std::string_view clip, int step = 90) const {
        std::string cells;
        for (int bearing = 0; bearing < 360; bearing += step) {
            const SpriteView& view = *viewOf(*sprite, clip, bearing);
            const SpriteFrame& frame = sprite->clips.at(view.clip).frames.front();
            cells += fmt::format("{}{}{}", bearing > 0 ? " " : "", frame.y / 10 * 4 + frame.x / 10,
                                 view.isMirrored ? "m" : "");
        }
        return cells;
    }

    TempFolder folder;
    Diagnostics diagnostics;
    SpriteRef sprite;
};

TEST_F(Directions, EachHasARowOrAColumn) {
    describe("directions = ['down', 'left', 'right', 'up']\nclips = { idle = [1], walk = [0, 1, 2, 1] }");
    EXPECT_EQ(cellsRound("walk", 45), "12 8 8 8 0 4 4 4");
    EXPECT_EQ(cellsRound("idle"), "13 9 1 5");
    EXPECT_EQ(cellsRound("walk_left"), "4 4 4 4");
    EXPECT_EQ(sprite->clips.at("idle").frames.front().x, 10);

    describe("directions = ['down', 'up', 'left', 'right']\ndirection_step = 1\nclips.walk = [4, 8]");
    EXPECT_EQ(cellsRound("walk"), "5 7 4 6");
    EXPECT_EQ(cellsRound("idle"), "5 7 4 6");
    describe("directions = ['down', 'up', 'left', 'right']");
    EXPECT_EQ(cellsRound("idle"), "4 12 0 8");
}

TEST_F(Directions, WhatIsDrawnOnOneSideIsMirroredForTheOther) {
    describe("directions = ['down', 'down_right', 'right', 'up_right', 'up']\nclips.walk = [0]");
    EXPECT_EQ(cellsRound("walk", 45), "16 12 8 4 0 4m 8m 12m");
    describe("faces = 'left'\ndirections = ['down', 'side', 'up']\n"
             "clips = { walk = [0], bow = { frames = [3], directions = [] } }");
    EXPECT_EQ(cellsRound("walk"), "8 4m 0 4");
    EXPECT_EQ(viewOf(*sprite, "bow", 90)->isMirrored, true);
    EXPECT_EQ(viewOf(*sprite, "bow", 270)->isMirrored, false);
    describe("clips = { walk = [1], walk_down = [2], walk_up = [3] }");
    EXPECT_EQ(cellsRound("walk"), "3 1 2 1m");
}

TEST_F(Directions, AsepritesTagsNameThem) {
    std::string frames;
    std::string tags;
    for (int i = 0; const char* tag : {"Walk Front", "walk-W", "walk_north", "Walk_down_left"}) {
        frames += fmt::format(R"({}{{"frame": {{"x": {}, "y": 0, "w": 10, "h": 10}}}})", i > 0 ? "," : "", 10 * i);
        tags += fmt::format(R"({}{{"name": "{}", "from": {}, "to": {}}})", i > 0 ? "," : "", tag, i, i);
        ++i;
    }
    load("a.json", fmt::format(R"({{"frames": [{}], "meta": {{"image": "a.png", "frameTags": [{}]}}}})", frames, tags));
    EXPECT_EQ(cellsRound("walk", 45), "2 1m 1m 3m 0 3 1 1");
    EXPECT_EQ(cellsRound("idle"), "2 1m 0 1");
}

TEST_F(Directions, APaperFigureWithABackOrAClipThatEndsInDownHasNone) {
    describe("clips = { walk = [1], walk_back = [2], sit_down = [3] }");
    EXPECT_TRUE(sprite->views.empty());
    EXPECT_FALSE(sprite->has("sit"));
}

TEST_F(Directions, MistakesAreNamed) {
    EXPECT_THAT(refusal("directions = ['down', 'lfet']"), HasSubstr(R"(did you mean "left"?)"));
    EXPECT_THAT(refusal("directions = ['down', 'down']\nclips.walk = [0]"), HasSubstr("twice"));
    EXPECT_THAT(refusal("directions = ['down', 'up']\nclips.walk = [30]"),
                HasSubstr("a.toml:4:15: error: there is no cell 34"));
    EXPECT_THAT(refusal("directions = ['down']\ndirection_step = 0"), HasSubstr("direction_step"));
}

} // namespace
} // namespace diorama
