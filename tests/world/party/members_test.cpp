#include "support/scene.h"
#include "world/conditions.h"
#include "world/party/members.h"
#include "world/travel.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Members : public testing::Test {
protected:
    Members() {
        scene.game(R"(
            party = ["pip", "bram"]
            flags.has_pet = true
            companions = [{ character = "pet", when = "has_pet" }]
            characters = { pip.abilities = ["dash"], bram = {}, ant = {}, bee = { radius = 0.8, height = 3 }, pet = {}, boat = {} }
            areas.hive.allowed_followers = ["bee"]
            areas.fort = { stealth = "on", except = ["yard"] }
            areas.lair.stealth = "map"
            areas.den = {})");
        scene.map("area = \"fort\"\n" + meadow, "yard");
    }

    World& world() { return scene.world(); }
    void add(const std::string& guest) { ASSERT_TRUE(addGuest(world(), guest)); }
    void travelTo(const std::string& map) {
        depart(world(), {map}, {});
        scene.settle();
    }
    std::string chain() {
        std::string names = world().leader().character;
        for (const Entity& entity : std::span(world().entities).subspan(world().firstFollower())) {
            names += ' ' + entity.character;
        }
        return names;
    }

    Scene scene;
};

TEST_F(Members, GuestsKeepTheOrderInWhichTheyJoinedAndCompanionsComeLast) {
    scene.map(meadow).map("allowed_followers = [\"ant\", \"bee\"]\n" + meadow, "next").start();
    for (const std::string guest : {"bee", "ant", "bee"}) {
        add(guest);
    }
    EXPECT_EQ(chain(), "pip bram bee ant pet");
    EXPECT_EQ(scene.entity("bee").body.capsule.height, 3);
    travelTo("next");
    EXPECT_EQ(chain(), "pip bram bee ant pet");
    scene.play("90 right; 30");
    EXPECT_NEAR(scene.position().x - scene.entity("pet").position().x, 4 * 1.41, 1e-6);
    removeGuest(world(), "bee");
    EXPECT_NEAR(scene.wait(30).position().x - scene.entity("pet").position().x, 3 * 1.41, 1e-6);
    EXPECT_THAT(scene.logged(HappeningKind::Teleport), IsEmpty());
}

TEST_F(Members, AGuestWhoIsNotAdmittedComesBackOnAMapThatAdmitsIt) {
    scene.map(meadow).map("allowed_followers = \"all\"\n" + meadow, "open");
    scene.map("area = \"hive\"\n" + meadow, "comb");
    scene.map("area = \"hive\"\nallowed_followers = [\"ant\"]\n" + meadow, "hill").start();
    add("ant");
    add("bee");
    for (const auto& [map, expected] :
         {std::pair("main", "pip bram pet"), std::pair("comb", "pip bram bee pet"),
          std::pair("hill", "pip bram ant bee pet"), std::pair("open", "pip bram ant bee pet")}) {
        travelTo(map);
        EXPECT_EQ(chain(), expected);
        EXPECT_THAT(world().progress.guests, ElementsAre("ant", "bee"));
    }
}

TEST_F(Members, AGuestReplacesAnNpcWhereItStands) {
    scene.map(meadow + "[[entity]]\nid = \"waiter\"\ntype = \"npc\"\nposition = [1, 0, 1]").start().wait(1);
    ASSERT_TRUE(addGuest(world(), "ant", world().map->entityIndices.at("waiter")));
    EXPECT_AT(scene.wait(1).entity("ant").position(), 1, 0, 1, 0.01);
    EXPECT_TRUE(scene.entity("waiter").removed);
    scene.play("90 left");
    EXPECT_AT(scene.entity("ant").position(), scene.position().x + 2.82, 0, 0, 0.01);
}

TEST_F(Members, ACompanionFollowsWhileItsConditionHoldsAndThePartyIsOnFoot) {
    scene.map(meadow).start();
    setVehicle(world(), "boat");
    EXPECT_EQ(chain(), "pip bram");
    setVehicle(world(), "");
    EXPECT_EQ(chain(), "pip bram pet");
    ASSERT_TRUE(setFlag(world().progress, "has_pet", false));
    scene.wait(1);
    EXPECT_EQ(chain(), "pip bram");
}

TEST_F(Members, SwitchingRotatesOnlyTheParty) {
    scene.map(meadow).start();
    add("ant");
    const Vec3 front = scene.play("60 right; 30").position();
    scene.play("1 switch");
    EXPECT_EQ(chain(), "bram pip ant pet");
    EXPECT_EQ(scene.position(), front);
}

TEST_F(Members, CloseFollowingKeepsToItsTruthTable) {
    for (unsigned row = 0; row < 64; ++row) {
        const auto bit = [row](unsigned index) { return ((row >> index) & 1U) != 0; };
        const auto [dashes, scriptForces, rides, platformForces, mapWants, stealth] =
            std::array{bit(0), bit(1), bit(2), bit(3), bit(4), bit(5)};
        scene.map((mapWants ? "close_follow = true\n" : "") + meadow +
                  "[[entity]]\nid = \"raft\"\ntype = \"platform\"\nsize = [60, 0.2, 4]\n" +
                  (rides ? "" : "position = [0, 0, 9]\n") + (platformForces ? "close_follow = true" : ""));
        scene.start();
        add("ant");
        world().progress.stealth = stealth;
        world().progress.forcesCloseFollow = scriptForces;
        scene.play("15").play(dashes ? "70 right ability" : "70 right");

        double ahead = scene.position().x;
        for (std::size_t i = 0; i < 3; ++i) {
            const bool isClose =
                !dashes && (scriptForces || (rides && platformForces) || (i == 0 && !rides && mapWants && stealth));
            const double x = world().entities[world().firstFollower() + i].position().x;
            EXPECT_EQ(world().chain.followers[i].isClose, isClose) << "row " << row << ", follower " << i;
            EXPECT_NEAR(std::exchange(ahead, x) - x, isClose ? 0.705 : 1.41, 0.01) << "row " << row;
        }
    }
}

TEST_F(Members, TheAreaSetsStealthModeOnArriving) {
    for (const auto& [id, keys] :
         std::vector<std::pair<std::string, std::string>>{{"main", ""},
                                                          {"field", ""},
                                                          {"keep", "area = \"fort\""},
                                                          {"hall", "area = \"lair\""},
                                                          {"vault", "area = \"lair\"\nclose_follow = true"},
                                                          {"den1", "area = \"den\""},
                                                          {"den2", "area = \"den\"\nclose_follow = true"}}) {
        scene.map(keys + meadow, id);
    }
    scene.start();
    struct Trip {
        bool stealthBefore;
        std::string map;
        bool stealth;
        bool isClose;
    };
    for (const Trip& trip : std::vector<Trip>{{true, "field", true, false},
                                              {false, "keep", true, true},
                                              {true, "yard", false, false},
                                              {false, "vault", true, true},
                                              {true, "hall", false, false},
                                              {true, "den1", false, false},
                                              {true, "den2", true, true},
                                              {true, "main", false, false}}) {
        world().progress.stealth = trip.stealthBefore;
        travelTo(trip.map);
        EXPECT_EQ(world().progress.stealth, trip.stealth) << trip.map;
        EXPECT_EQ(world().chain.followers[0].isClose, trip.isClose) << trip.map;
    }
}

} // namespace
} // namespace diorama
