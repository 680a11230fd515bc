#include "check/check_game.h"
#include "check/houses.h"
#include "check/search/routes.h"
#include "world/map_text.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// 12 m square and fenced, with the spawn near its south-east corner.
const std::string court = groundText(12, true);
/// Too high to jump onto from the ground.
const std::string loft = map_text::scenery("-4.5, 0, -4.5", "3, 2, 3");
/// A closet in the west, whose doorway is at [-2, 0, 0].
const std::string closet = map_text::scenery("-2, 0, -3.4", "1, 5, 5.6") + map_text::scenery("-2, 0, 3.4", "1, 5, 5.6");

std::string blockAt(std::string_view position, std::string_view keys = "pushable = true") {
    return map_text::entity("crate", "prop", position, keys);
}

std::vector<Finding> findingsOn(const std::string& map, std::string_view game = "") {
    const TempFolder folder;
    folder.write("game.toml", fmt::format("start = {{ map = 'main' }}\nitems.gem = {{}}\n{}", game));
    folder.write("maps/main.toml", map);
    std::vector<Finding> findings = checkGame(folder.path(), {}).findings;
    std::erase_if(findings, [](const Finding& it) {
        return it.code != "unreachable" && it.code != "inside-leak" && it.code != "trap";
    });
    return findings;
}

bool isReachable(const std::string& map, std::string_view prize, std::string_view game = "") {
    return findingsOn(map + map_text::entity("gem", "pickup", prize, "item = 'gem'; size = [0.4, 0.4, 0.4]"), game)
        .empty();
}

/// Plays a route with real input, and returns whether the leader gets there.
bool pilotTo(Scene& scene, Vec3 point) {
    const Goal goal{point};
    std::optional<Route> route = findRoute(scene.wait(2).world(), goal);
    if (!route) {
        return false;
    }
    Pilot pilot(std::move(*route), goal);
    while (const std::optional<Input> input = pilot.next(scene.world())) {
        scene.step(*input);
    }
    return pilot.hasArrived();
}

TEST(Shoves, MakeAStoolOrClearADoorway) {
    EXPECT_TRUE(isReachable(court + loft + blockAt("2, 0, 1"), "-5.5, 3.5, -5.5"));
    EXPECT_FALSE(isReachable(court + loft + blockAt("2, 0, 1", ""), "-5.5, 3.5, -5.5"));
    EXPECT_FALSE(isReachable(court + loft + blockAt("5.5, 0, -5.5"), "-5.5, 3.5, -5.5")) << "it is in a corner";
    EXPECT_TRUE(isReachable(court + closet + blockAt("-2, 0, 0", "pushable = true; size = [1, 3, 1]"), "-4, 0, 4"));
    EXPECT_FALSE(isReachable(court + closet + blockAt("-2, 0, 0", "size = [1, 3, 1]"), "-4, 0, 4"));
}

TEST(Shoves, AreMadeByThePilotOnlyWhereTheyAreNeeded) {
    Scene scene;
    EXPECT_TRUE(pilotTo(scene.map(court + loft + blockAt("2, 0, 1")).start(), {0, 0, -2}));
    EXPECT_AT(scene.entity("crate").position(), 2, 0, 1, 1e-9);
    EXPECT_TRUE(pilotTo(scene, {-5, 2, -5}));
    scene.map(court + closet + blockAt("-2, 0, 0", "pushable = true; size = [1, 3, 1]")).start();
    EXPECT_TRUE(pilotTo(scene, {-4, 0, 4}));
}

TEST(Shoves, BridgeATrenchThatIsTooWideToJump) {
    using map_text::scenery;
    const std::string banks = scenery("4, -1, 0", "8, 1, 4") + scenery("-8.5, -1, 0", "4, 1, 4") +
                              scenery("-3.25, -4, 0", "6.5, 1, 4") + map_text::entity("start", "spawn", "7, 0, 1");
    Scene scene;
    EXPECT_FALSE(pilotTo(scene.map(banks).start(), {-8, 0, 0}));
    EXPECT_TRUE(
        pilotTo(scene.map(banks + blockAt("3, 0, 0", "pushable = true; size = [3.5, 3, 2]")).start(), {-8, 0, 0}));
}

TEST(Shoves, ShowALeakOverAWallWithAReplay) {
    const std::string pen =
        "[[inside]]\nid = 'pen'\n" + map_text::scenery("-2, 0, -3.5", "0.4, 2, 5") +
        map_text::scenery("-2, 0, 3.5", "0.4, 2, 5") + map_text::scenery("-2, 2.2, 0", "0.4, 3, 2") +
        map_text::entity("gate", "door", "-2, 0, 0",
                         "to = 'pen'; size = [0.6, 2.2, 2]; enter_to = [-4, 0, 0]; exit_to = [0, 0, 0]");
    EXPECT_THAT(findingsOn(court + pen + blockAt("3, 0, -3", "")), IsEmpty());
    const auto isProven = testing::Field(&Finding::replay, testing::Not(IsEmpty()));
    EXPECT_THAT(findingsOn(court + pen + blockAt("3, 0, -3")), ElementsAre(isProven));
    EXPECT_THAT(findingsOn(court + pen + map_text::entity("drip", "droplet", "3, 0, -3"),
                           "party = ['pip']\ncharacters.pip.abilities = ['freeze']"),
                ElementsAre(isProven));
}

} // namespace
} // namespace diorama
