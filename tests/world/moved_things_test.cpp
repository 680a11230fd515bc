#include "world/map_text.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using namespace map_text;
using testing::IsEmpty;
using testing::SizeIs;

/// The thing starts in the leader's way, 3 m west, among others of its kind, and a script moves it to 3 m east.
class MovedThings : public testing::Test {
protected:
    void start(std::string_view type, std::string_view keys = "") {
        std::string map = meadow + entity("thing", type, "-3, 0, 0", keys);
        for (int i = 1; i < 6; ++i) {
            map += entity(fmt::format("other{}", i), type, fmt::format("{}, 0, 20", 8 * i - 24), keys);
        }
        scene.map(map).script(R"(on("map_changed", function() entity("thing"):teleport({3, 0, 0}) end))").start();
    }

    double highestOn(std::string_view input) {
        double highest = 0;
        scene.play(input, [&] { highest = std::max(highest, scene.position().y); });
        return highest;
    }

    void expectToBlockOnlyInTheEast() {
        EXPECT_LT(scene.play("60 left").position().x, -6);
        EXPECT_NEAR(scene.play("120 right").position().x, 2, 0.05);
    }

    Scene scene;
};

TEST_F(MovedThings, AHazardHarmsWhereItIs) {
    start("hazard", "size = [1, 1, 1]");
    EXPECT_THAT(scene.play("60 left").logged(HappeningKind::Respawn), IsEmpty());
    EXPECT_THAT(scene.play("150 right").logged(HappeningKind::Respawn), SizeIs(1));
}

TEST_F(MovedThings, ASpringThrowsWhereItIs) {
    start("spring");
    EXPECT_LT(highestOn("60 left"), 0.1);
    EXPECT_GT(highestOn("120 right"), 3);
}

TEST_F(MovedThings, APropBlocksWhereItIs) {
    start("prop", "solid = true");
    expectToBlockOnlyInTheEast();
}

TEST_F(MovedThings, ACharacterBlocksWhereItIs) {
    start("npc");
    expectToBlockOnlyInTheEast();
}

} // namespace
} // namespace diorama
