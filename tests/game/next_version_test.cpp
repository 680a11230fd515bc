#include "support/scene.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string pickupText(const char* id, double x, const char* keys = "item = 'coin'") {
    return fmt::format("[[entity]]\nid = '{}'\ntype = 'pickup'\nposition = [{}, 0, 0]\n{}\n", id, x, keys);
}

/// One version of a game is played and saved, and then another loads that save. Neither says that it is new.
class NextVersion : public testing::Test {
protected:
    static constexpr const char* things = "items = { coin = {}, key = {} }\n";

    void playAndSave(Scene& scene, std::string_view moves, const StartOptions& options = {}) {
        scene.script("function retype() flags.note = 'text' end on('draw', function()\n"
                     "if input.pressed('ability') then retype() end\n"
                     "if input.pressed('ability2') then camera.set({ pitch = 33 }) end\n"
                     "if input.pressed('cancel') then game.save() end end)");
        scene.start(options.over({.saves = saves.path()})).play(moves).play("1 cancel").settle();
    }
    Scene& load(Scene& scene) { return scene.start({.load = "1", .saves = saves.path()}); }

    TempFolder saves;
    Scene first;
};

TEST_F(NextVersion, WhatWasTakenStaysTakenAndNothingElseGoes) {
    playAndSave(first.game(things).map(meadow + pickupText("a", 2) + pickupText("b", -9)), "30 right");
    struct Case {
        const char* edit;
        std::string entities;
        std::vector<std::string> gone;
    };
    for (const auto& [edit, entities, gone] :
         std::vector<Case>{{"a uid", pickupText("a", 2, "item = 'coin'\nuid = 'u1'"), {"a"}},
                           {"a new name", pickupText("first", 2) + pickupText("b", -9), {"first"}},
                           {"a new name and a uid", pickupText("first", 2, "item = 'coin'\nuid = 'u1'"), {"first"}},
                           {"a move", pickupText("a", 20) + pickupText("b", -9), {"a"}},
                           {"renumbering", pickupText("a", 30) + pickupText("b", 2) + pickupText("c", -9), {"b"}},
                           {"something else in its place", pickupText("k", 2, "item = 'key'"), {}}}) {
        Scene next;
        std::vector<std::string> removed;
        for (const Entity& entity : load(next.game(things).map(meadow + entities)).world().entities) {
            if (entity.removed) {
                removed.push_back(entity.definition->id);
            }
        }
        EXPECT_EQ(removed, gone) << edit;
    }
}

TEST_F(NextVersion, ARenamedMapIsFoundWithWhatWasTakenOnIt) {
    const std::string cave = meadow + pickupText("a", 2);
    const std::string exit = "[[entity]]\nid = 'out'\ntype = 'exit'\nposition = [6, 0, 0]\nmap = 'main'";
    playAndSave(first.game(things).map(meadow).map(cave, "cave"), "30 right", {.map = "cave"});
    Scene next;
    load(next.game(things).map(meadow).map(cave, "grotto").map(meadow + pickupText("a", 50), "annex"));
    EXPECT_EQ(next.world().map->id, "grotto");
    EXPECT_TRUE(next.entity("a").removed);

    playAndSave(first.map(cave + exit, "cave"), "70 right; 90", {.map = "cave"});
    ASSERT_EQ(first.world().map->id, "main");
    EXPECT_TRUE(next.start({.map = "grotto", .load = "1", .saves = saves.path()}).entity("a").removed);
    EXPECT_FALSE(next.start({.map = "annex", .load = "1", .saves = saves.path()}).entity("a").removed);
}

TEST_F(NextVersion, AFlagOfANewKindStartsAgainButOneThatPlayRetypedDoesNot) {
    playAndSave(first.game("flags = { met = true, note = 0 }").map(meadow), "1 ability");
    Scene next;
    next.game("flags = { met = 0, note = 0, was = false }").map(meadow);
    next.script("on('loaded', function(_, left_over) flags.was = left_over.flags.met end)");
    EXPECT_EQ(load(next).flag("met"), 0);
    EXPECT_EQ(next.flag("was"), true);
    EXPECT_EQ(next.flag("note"), "text");
    EXPECT_THAT(next.loadMessages({.load = "1", .saves = saves.path()}), HasSubstr("\"met\""));
}

TEST_F(NextVersion, TheCameraAndTheMusicFollowTheMapExceptWherePlayChangedThem) {
    const auto hamlet = [](int limit, const char* track) {
        return fmt::format(
            "music = '{1}'\ncamera = {{ pitch = {0}, limit_max = [{0}, 9, 9] }}\ninside = [{{ id = 'hut' }}]\n{2}"
            "[[entity]]\nid = 'door{0}'\ntype = 'door'\nto = 'hut'\nposition = [4, 0, 0]\nenter_to = [6, 0, 0]\n"
            "exit_to = [2, 0, 0]\ncamera = {{ offset = [0, {0}, 5] }}",
            limit, track, meadow);
    };
    const char* tracks = "music = { calm = { file = 'a.ogg' }, jig = { file = 'a.ogg' } }";
    first.game(tracks).file("a.ogg", "").map(hamlet(5, "calm"));
    Scene next;
    next.game(tracks).file("a.ogg", "").map(hamlet(50, "jig"));

    playAndSave(first, "1 ability2");
    EXPECT_EQ(load(next).world().camera.setup.rules.limitMax, (Vec3{50, 9, 9}));
    EXPECT_EQ(next.world().camera.setup.framing.pitch, 33);
    EXPECT_EQ(next.world().music.track, "jig");
    EXPECT_EQ(next.world().respawnPoint.camera.framing.pitch, 50);

    playAndSave(first, "50 right; 60");
    EXPECT_EQ(load(next).world().camera.setup.framing.offset, (Vec3{0, 50, 5}));
    next.play("50 left; 60");
    ASSERT_EQ(next.world().place, Place::Outside);
    EXPECT_EQ(next.world().camera.setup.rules.limitMax, (Vec3{50, 9, 9}));
    EXPECT_EQ(next.world().camera.setup.framing.pitch, 50);
    EXPECT_EQ(next.world().music.track, "jig");
}

TEST_F(NextVersion, ARenamedInsideIsKnownByItsDoor) {
    const auto hamlet = [](const char* inside) {
        return fmt::format("inside = [{{ id = '{0}' }}]\n{1}[[entity]]\nid = 'door'\ntype = 'door'\nto = '{0}'\n"
                           "position = [4, 0, 0]\nenter_to = [6, 0, 0]",
                           inside, meadow);
    };
    playAndSave(first.map(hamlet("hut")), "50 right; 60");
    Scene next;
    EXPECT_EQ(next.map(hamlet("cottage")).loadMessages({.load = "1", .saves = saves.path()}), "");
    EXPECT_TRUE(isInside(load(next).world().place));
}

TEST_F(NextVersion, ANewMemberOfThePartyJoinsAndNobodyLeaves) {
    const std::string cast = "characters = { pip = {}, bram = {}, maki = {} }\n";
    playAndSave(first.game(cast + "party = ['pip', 'bram']").map(meadow), "1 switch; 30");
    Scene next;
    EXPECT_THAT(load(next.game(cast + "party = ['pip', 'maki']").map(meadow)).world().progress.party,
                ElementsAre("bram", "pip", "maki"));
}

} // namespace
} // namespace diorama
