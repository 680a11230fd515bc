#include "base/random.h"
#include "editor/model/tile_stroke.h"
#include "editor/opened.h"

#include <fmt/core.h>

namespace diorama::editor {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

Brush brushOf(std::string_view keys, bool isOnSide = false) {
    return {tileIn(parseValue(keys).value()), 0, isOnSide};
}

const Brush slab = brushOf("{ size = [2, 0.1, 2] }");
const Brush ramp = brushOf(R"({ shape = "ramp" })");
const Brush fence = brushOf("{ size = [2, 3, 0.2] }", true);

struct Tiles : Opened {
    /// A layer that the map does not have is new, with cells of 2 m.
    [[nodiscard]] TileGrid grid(std::size_t index = 0) const {
        const Item* layer = mapVersion().find({.kind = Thing::Kind::Tiles, .index = index});
        return layer != nullptr ? TileGrid(*layer) : TileGrid(2, {}, "");
    }

    /// As the view does it, with an edit for each move.
    void stroke(TileTool tool, const Brush& brush, const std::vector<Vec3>& points, std::size_t layer = 0) {
        TileStroke held(grid(layer), tool, brush, points.front());
        const EditOptions options{++gesture, workspace->mapVersion()};
        for (const Vec3 point : points) {
            held.follow(point);
            const Outcome outcome = workspace->edit("Stroke", [&](MapEdit& map) { held.apply(map); }, options);
            ASSERT_TRUE(outcome.has_value()) << outcome.error();
        }
    }

    [[nodiscard]] std::vector<std::string> rows(std::size_t layer = 0) const {
        std::vector<std::string> lines;
        for (const Node& row : elementsIn(nodeAt(mapVersion().root, {"tiles", layer, "rows"}))) {
            lines.push_back(*row.as<std::string>());
        }
        return lines;
    }

    int gesture = 0;
};

TEST_F(Tiles, TheFirstStrokeMakesALayerThatReadsLikeAMapAndIsOneUndo) {
    open();
    const std::string before = text();
    stroke(TileTool::Paint, slab, {{4, 0, 2}, {8, 0, 2}, {8, 0, 4}});
    stroke(TileTool::Paint, ramp, {{4, 0, 4}});
    EXPECT_EQ(text(), before + R"(
[[tiles]]
cell = 2
position = [4, 0, 2]
legend."#" = { size = [2, 0.1, 2] }
legend."^" = { shape = "ramp" }
rows = [
    "###",
    "^ #",
]
)");
    workspace->undo();
    workspace->undo();
    EXPECT_EQ(text(), before);
}

TEST_F(Tiles, GrowingNorthAndWestKeepsPiecesCommentsAndLineEndsWhereTheyAre) {
    open("# The hall.\r\n[[tiles]]\r\ncell = 2\r\nlegend = { 'é' = { shape = 'ramp' } }\r\n"
         "rows = ['éé', # north\r\n        'é '  # south\r\n       ]\r\n");
    stroke(TileTool::Paint, ramp, {{-2, 0, -2}});
    stroke(TileTool::Paint, slab, {{2, 0, 4}});
    EXPECT_THAT(text(), EndsWith("# The hall.\r\n[[tiles]]\r\ncell = 2\r\n"
                                 "legend = { 'é' = { shape = 'ramp' }, \"#\" = { size = [2, 0.1, 2] } }\r\n"
                                 "rows = [\"é\",\r\n        \" éé\", # north\r\n        \" é \",  # south\r\n"
                                 "        \"  #\"\r\n       ]\r\nposition = [-2, 0, -2]\r\n"));
}

TEST_F(Tiles, TurningAddsToTheLegendOnlyWhatItLacks) {
    open("[[tiles]]\ncell = 2\nlegend.a = { shape = 'ramp' }\nlegend.b = { heading = 'east', shape = 'ramp' }\n"
         "rows = ['aa']\n");
    for (const std::string_view row : {"ba", "va", "<a", "aa"}) {
        stroke(TileTool::Turn, {}, {{}});
        EXPECT_EQ(rows().front(), row);
    }
    EXPECT_THAT(text(), HasSubstr("legend.v = { heading = 180, shape = \"ramp\" }\n"));
}

TEST_F(Tiles, ABoxOfWallsHoldsThePlayerUntilOneIsErased) {
    open();
    stroke(TileTool::Box, fence, {{-2, 0, -2}, {2, 0, 2}});
    ASSERT_TRUE(workspace->project().save().empty());
    for (const std::string way : {"up", "down", "left", "right", "up right", "down left"}) {
        scene.start().play("90 " + way);
        EXPECT_LT(std::max(std::abs(scene.position().x), std::abs(scene.position().z)), 3) << way;
    }
    // From the cell beyond, which shares that side.
    stroke(TileTool::Erase, {}, {{3.2, 0, 0}});
    ASSERT_TRUE(workspace->project().save().empty());
    EXPECT_GT(scene.start().play("90 right").position().x, 4);
}

TEST_F(Tiles, AWallGoesStraightAndIsReplacedFromEitherSideOfItsLine) {
    open();
    stroke(TileTool::Paint, fence, {{10, 0, -0.9}, {14, 0, 6}});
    EXPECT_THAT(rows(), testing::ElementsAre("---"));
    stroke(TileTool::Paint, brushOf("{ shape = 'cone' }", true), {{12, 0, -1.1}});
    EXPECT_THAT(rows(), testing::ElementsAre("-^-"));

    const Brush picked = brushFrom(grid(), slotAt(grid(), {12, 0, -0.9}, TileTool::Pick, {}));
    EXPECT_TRUE(picked.isOnSide);
    EXPECT_EQ(toToml({picked.tile}), R"([{ shape = "cone" }])");
}

TEST_F(Tiles, FillStopsAtOtherPiecesAndWallsGoRoundTheFloorOfAnotherLayer) {
    open("[[tiles]]\ncell = 2\nposition = [10, 0, 0]\nlegend.o = { shape = 'cone' }\n"
         "rows = ['oooo', 'o  o', 'oooo', 'o']\n");
    stroke(TileTool::Fill, ramp, {{12, 0, 2}});
    EXPECT_THAT(rows(), testing::ElementsAre("oooo", "o^^o", "oooo", "o"));
    stroke(TileTool::Fill, fence, {{12, 0, 2}}, 1);
    EXPECT_THAT(item({.kind = Thing::Kind::Tiles, .index = 1}).box.size(),
                testing::Truly([](Vec3 size) { return length(size - Vec3{8.2, 3, 8.2}) < 1e-6; }));
    EXPECT_THAT(grid(1).at(grid(1).cellAt({10, 0, 6})), testing::SizeIs(3));
    EXPECT_THAT(grid(1).at(grid(1).cellAt({12, 0, 2})), testing::SizeIs(0));
}

TEST_F(Tiles, EachPieceOfATileHasALineAndLikePiecesAreOneKindThatABrushFollows) {
    open("[[tiles]]\ncell = 2\nlegend.a = { shape = 'ramp', color = '#f00' }\nrows = ['a']\n");
    stroke(TileTool::Paint, fence, {{0, 0, -0.9}});
    EXPECT_THAT(text(), HasSubstr(R"(
legend."-" = [{ shape = "ramp", color = "#f00" },
              { size = [2, 3, 0.2], position = [0, 0, -1] }]
)"));
    const Item& layer = item({.kind = Thing::Kind::Tiles});
    const std::vector<PieceKind> kinds = pieceKindsOf(layer);
    ASSERT_THAT(kinds, testing::SizeIs(2));
    EXPECT_THAT(kinds[0].paths, testing::ElementsAre(KeyPath{"legend", "a"}, KeyPath{"legend", "-", std::size_t{0}}));
    EXPECT_EQ(asInLegend(ramp.tile, layer).at(0).textAt("color"), "#f00");
}

TEST_F(Tiles, TheLegendDoesNotRunOutOfCharacters) {
    open();
    TileGrid layer = grid();
    for (int i = 0; i < 600; ++i) {
        layer.put({i % 30, i / 30}, {tableNode({{"size", pointNode({1, 1 + 0.01 * i, 1})}})});
    }
    edit([&](MapEdit& map) { layer.write(map); });
    EXPECT_EQ(item({.kind = Thing::Kind::Tiles}).pieces.size(), 600);
    EXPECT_TRUE(isSame(grid().at({29, 19}).at(0), layer.at({29, 19}).at(0)));
}

TEST_F(Tiles, RandomStrokesLeaveOnTheMapJustWhatWasPainted) {
    for (const char* rowsText : {"[]", "['']", "[ # mine\n\t' ',\n]", "[' ' , ' ' # mine\n,]"}) {
        open(fmt::format("[[tiles]]\ncell = 2\nrows = {}\n[tiles.legend]\n", rowsText));
        const std::string before = text();
        Random random{before.size()};
        std::map<std::pair<int, int>, double> expected;
        for (int i = 0; i < 25; ++i) {
            const int x = 2 * random.below(9) - 8;
            const int z = 2 * random.below(9) - 8;
            const int height = random.below(4);
            stroke(height == 0 ? TileTool::Erase : TileTool::Paint,
                   brushOf(fmt::format("{{ size = [1, {}, 1] }}", height)), {{1.0 * x, 0, 1.0 * z}});
            expected[{x, z}] = height;
        }
        std::erase_if(expected, [](const auto& entry) { return entry.second == 0; });
        std::map<std::pair<int, int>, double> found;
        for (const Scenery* piece : item({.kind = Thing::Kind::Tiles}).pieces) {
            found[{std::lround(piece->bounds.centre().x), std::lround(piece->bounds.centre().z)}] = piece->bounds.max.y;
        }
        EXPECT_EQ(found, expected) << text();
        EXPECT_EQ(text().contains("# mine"), before.contains("# mine"));
    }
}

} // namespace
} // namespace diorama::editor
