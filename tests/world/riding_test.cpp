#include "world/map_text.h"
#include "world/placement.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using namespace map_text;
using testing::IsEmpty;

const std::array deckMotions{"path = [[200, -0.5, 0]]; speed = 4", "spin = 50",
                             "path = [[0, 60, 200]]; speed = 3; spin = -30"};

/// A deck 12 m square with nothing round it.
std::string deckWith(std::string_view motion) {
    return "kill_y = -8\n" + entity("deck", "platform", "0, -0.5, 0", fmt::format("size = [12, 0.5, 12]; {}", motion)) +
           entity("start", "spawn", "3, 0, 3");
}

Vec3 onDeck(Scene& scene, std::string_view id) {
    return scene.entity("deck").toLocal(scene.entity(id).position()) - up * 0.5;
}

TEST(Riding, AFallReturnsToTheDeckThatCarriedTheSpawn) {
    for (const char* motion : deckMotions) {
        Scene scene;
        scene.map(deckWith(motion)).start().wait(200).playUntil("down", [&] { return scene.holds(Lock::Respawn); });
        EXPECT_EQ(scene.wait(300).logged(HappeningKind::Respawn).size(), 1) << motion;
        EXPECT_AT(onDeck(scene, "player"), 3, 0, 3, 0.01);
        EXPECT_THAT(scene.logged(HappeningKind::Error), IsEmpty());
    }
}

TEST(Riding, ASaveLoadsOnItsDeck) {
    for (const char* motion : deckMotions) {
        Scene scene;
        scene.script("function events.keep() wait(3) game.save('1') end");
        scene.map("on_enter = 'keep'\n" + deckWith(motion));
        const auto saves = scene.folder().path() / "saves";
        ASSERT_EQ(scene.start({.saves = saves}).wait(200).logged(HappeningKind::Save).size(), 1);
        scene.start({.load = "1", .saves = saves}).wait(5);
        EXPECT_AT(onDeck(scene, "player"), 3, 0, 3, 0.01);
    }
}

TEST(Riding, APlaceWhoseGroundIsGoneGivesWayToTheRespawnPoint) {
    Scene scene;
    const World& world = scene.map(island).start().world();
    Whereabouts adrift = whereaboutsOf(world);
    adrift.position = {40, 0, 0};
    adrift.ride = Ride{"scrapped ferry", {40, -0.5, 0}};
    const World loaded = restoreWorld({world.game, world.map, world.progress}, adrift, world.respawnPoint);
    EXPECT_AT(loaded.leader().position(), 0, 0, 0, 1e-6);
}

TEST(Riding, FallingNeverRepeatsWithoutInput) {
    const std::string shuttle = "path = [[20, -0.5, 0]]; speed = 8";
    for (const std::string& map :
         {deckWith("crumble_after = 0.5"), deckWith(shuttle) + scenery("12, 0.1, 0", "1, 3, 20"),
          deckWith(shuttle) + entity("fire", "hazard", "15, 0, 3"), entity("start", "spawn", "0, 0, 0")}) {
        Scene scene;
        const std::size_t falls = scene.map(map).start().wait(600).logged(HappeningKind::Respawn).size();
        EXPECT_THAT(falls, testing::AnyOf(1, 2)) << map;
        EXPECT_EQ(scene.wait(900).logged(HappeningKind::Respawn).size(), falls) << map;
        EXPECT_TRUE(scene.world().isFree()) << map;
        EXPECT_GT(scene.play("400 down").logged(HappeningKind::Respawn).size(), falls) << map;
    }
}

TEST(Riding, AScriptedWalkStaysInTheDecksFrame) {
    for (const char* motion : deckMotions) {
        for (const char* walker : {"mate", "player", "bram"}) {
            Scene scene;
            scene.game("party = ['pip', 'bram']\ncharacters = { pip = {}, bram = {} }\nflags.arrived = false");
            scene.script(fmt::format("function events.go() wait(3) flags.arrived = entity('{}'):walk_to('helm', {{ "
                                     "speed = 2 }}) wait(9) end",
                                     walker));
            scene.map("on_enter = 'go'\n" + deckWith(motion) + entity("mate", "npc", "-4, 0, -4") +
                      entity("helm", "marker", "4, 0, -4"));
            EXPECT_TRUE(isTruthy(scene.start().wait(500).flag("arrived"))) << motion << ' ' << walker;
            EXPECT_AT(onDeck(scene, walker), 4, 0, -4, 0.1);
        }
    }
}

TEST(Riding, AWalkToAnotherRiderEndsBesideThem) {
    for (const char* motion : deckMotions) {
        Scene scene;
        scene.script("function events.go() wait(0.2) entity('mate'):walk_to('player', { speed = 1.5 }) end");
        scene.map("on_enter = 'go'\n" + deckWith(motion) + entity("mate", "npc", "-4, 0, 3")).start().wait(400);
        EXPECT_AT(onDeck(scene, "mate"), 1.8, 0, 3, 0.05);
        EXPECT_AT(onDeck(scene, "player"), 3, 0, 3, 0.01);
    }
}

TEST(Riding, PatrolsAndWanderersKeepToTheirPartOfTheDeck) {
    for (const char* motion : deckMotions) {
        for (const char* behavior : {"path = [[-4, 0, -4], [0, 0, -4]]", "behavior = 'wander'; wander_radius = 2",
                                     "behavior = 'chase'; notice = 0; wander_radius = 2"}) {
            Scene scene;
            double walked = 0;
            scene.map(deckWith(motion) + entity("mate", "npc", "-2, 0, -4", fmt::format("pause = 0.2; {}", behavior)));
            scene.start().play("600", [&] {
                ASSERT_LT(length(onDeck(scene, "mate") - Vec3{-2, 0, -4}), 2.3) << motion << ' ' << behavior;
                walked += length(scene.entity("mate").motion) / 60;
            });
            EXPECT_GT(walked, 5) << motion << ' ' << behavior;
        }
    }
}

TEST(Riding, APartyJumpLandsOnTheDeckThatItWasAimedAt) {
    Scene scene;
    scene.script("function events.go() party.jump_to({ 20, 0, 0 }) end");
    scene.map("on_enter = 'go'\n" + island +
              entity("deck", "platform", "20, -0.5, 0", "path = [[20, -0.5, 90]]; speed = 6"));
    EXPECT_AT(onDeck(scene.start().wait(120), "player"), 0, 0, 0, 0.3);
}

} // namespace
} // namespace diorama
