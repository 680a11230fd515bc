#include "game/state_json.h"
#include "support/scene.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string busyField = meadow + R"(
[[entity]]
id = "cat"
type = "npc"
position = [0, 0, 6]
path = [[8, 0, 6], [8, 0, 9]]
pause = 0
[[entity]]
id = "raft"
type = "platform"
position = [-9, 0, 0]
path = [[-9, 0, 30]]
[[entity]]
id = "clock"
type = "npc"
position = [0, 0, -9]
behavior = "count"
)";

class MapStack : public testing::Test {
protected:
    /// `body` is an event that starts when the player first presses `interact`.
    Scene& run(const std::string& body, const std::string& more = "", const StartOptions& options = {}) {
        return scene.game("flags = { ticks = 0, result = '', seen = false }\nitems.coin = {}")
            .script("function events.go() " + body + " end\n" + more + R"(
                function behaviors.count() local n = 0 while true do n = n + 1 flags.ticks = n wait() end end)")
            .map(busyField + "reach = 99\ninteract = { kind = 'cutscene', event = 'go' }")
            .map(meadow + "[[entity]]\nid = 'left'\ntype = 'spawn'\nposition = [-3, 0, 0]", "arena")
            .start(options);
    }

    [[nodiscard]] bool isOn(std::string_view map) { return scene.world().map->id == map; }

    Scene scene;
};

TEST_F(MapStack, TheFieldComesBackToTheVeryTick) {
    run("map.push('arena', 'left') inventory.add('coin') wait(2) map.pop()").play("30 right; 1 interact");
    scene.playUntil("", [&] { return isOn("arena"); });
    const World field = scene.playthrough().state().suspended.at(0).world;
    const Value ticks = scene.flag("ticks");
    EXPECT_AT(scene.position(), -3, 0, 0, 0.01);
    EXPECT_THAT(stateJson(scene.playthrough(), {}), HasSubstr(R"("suspended":["main"])"));

    scene.playUntil("", [&] { return isOn("main"); });
    for (std::size_t index = 0; index < field.entities.size(); ++index) {
        EXPECT_EQ(scene.world().entities[index].position(), field.entities[index].position()) << index;
    }
    EXPECT_EQ(scene.flag("ticks"), ticks);
    EXPECT_EQ(scene.world().progress.countOf("coin"), 1);
    scene.settle();
    EXPECT_GT(*scene.wait(5).flag("ticks").number(), *ticks.number());
    EXPECT_THAT(scene.logged(HappeningKind::Error), IsEmpty());
}

TEST_F(MapStack, AHandlerUsesTheWholeApiOnAStage) {
    run("local cat = entity('cat') flags.result = battle.start({}) flags.seen = cat.exists", R"(
        function battle.handler()
          map.push("arena")
          local foe = map.spawn({ type = "npc", position = { 4, 0, 0 } })
          assert(foe:walk_to({ 2, 0, 0 }) and entity("player"):jump_to({ -2, 0, 0 }))
          assert(map.suspended()[1] == "main")
          map.pop()
          return "won"
        end)")
        .play("1 interact")
        .settle();
    EXPECT_THAT(scene.logged(HappeningKind::Error), IsEmpty());
    EXPECT_EQ(scene.flag("result"), "won");
    EXPECT_EQ(scene.flag("seen"), true);
    EXPECT_AT(scene.position(), 0, 0, 0, 0.01);
}

TEST_F(MapStack, AnErrorOrAForgottenPopReturnsToTheField) {
    for (const auto& [body, errors] :
         {std::pair("map.push('arena') error('boom')", 1U), std::pair("battle.start({ fails = true })", 1U),
          std::pair("battle.start({})", 0U), std::pair("map.pop()", 1U), std::pair("map.push('arena', 'nowhere')", 2U),
          std::pair("for _ = 1, 9 do map.push('arena') end", 1U)}) {
        Scene fresh;
        fresh.map("on_enter = 'go'\n" + meadow).map(meadow, "arena");
        fresh.script(std::string("function events.go() ") + body + R"( end
            function battle.handler(it) map.push("arena") assert(not it.fails) return "won" end)");
        fresh.start().wait(700);
        EXPECT_EQ(fresh.world().map->id, "main") << body;
        EXPECT_THAT(fresh.playthrough().state().suspended, IsEmpty()) << body;
        EXPECT_EQ(fresh.logged(HappeningKind::Error).size(), errors) << body;
        EXPECT_GT(fresh.play("20 right").position().x, 1) << body;
    }
}

TEST_F(MapStack, ASaveGoesOnFromTheLowestMapWithWhatWasGainedAbove) {
    run("map.push('arena', 'left') inventory.add('coin') game.save() wait(0.1) game.load()").play("30 right; 20");
    const Vec3 left = scene.position();
    scene.play("1 interact").playUntil("", [&] { return isOn("arena"); });
    scene.playUntil("", [&] { return isOn("main"); });
    EXPECT_THAT(scene.playthrough().state().suspended, IsEmpty());
    EXPECT_EQ(scene.world().progress.countOf("coin"), 1);
    EXPECT_LT(length(scene.position() - left), 0.01);
}

TEST_F(MapStack, ASnapshotOfAnyTickGoesOnTheSameWay) {
    run("battle.start({}) map.push('arena') wait(0.2) map.pop()",
        "function battle.handler() map.push('arena') wait(0.2) map.pop() return 'won' end")
        .play("1 interact");
    std::vector<Playthrough::Snapshot> snapshots;
    constexpr int length = 260;
    for (int tick = 0; tick < length; tick += 10) {
        snapshots.push_back(scene.playthrough().snapshot());
        scene.wait(10);
    }
    ASSERT_FALSE(scene.world().locks.any());
    const std::string end = scene.playthrough().hash();
    for (std::size_t index = 0; index < snapshots.size(); ++index) {
        scene.playthrough().restore(snapshots[index]);
        EXPECT_EQ(scene.wait(length - 10 * static_cast<int>(index)).playthrough().hash(), end) << index;
    }
}

TEST_F(MapStack, BattlesCanBeSettledWithoutTheHandler) {
    run("flags.result = battle.start({ coins = 3 })", R"(
        function battle.handler() error("it is not asked") end
        function battle.auto(encounter, options) inventory.add("coin", encounter.coins) return options.result end)",
        {.battles = BattleResult::Won})
        .play("1 interact")
        .settle();
    EXPECT_EQ(scene.flag("result"), "won");
    EXPECT_EQ(scene.world().progress.countOf("coin"), 3);
}

TEST_F(MapStack, AGameCanBeginInABattle) {
    run("", "function battle.handler(encounter) flags.result = encounter.enemies[2] return 'won' end",
        {.encounter = "{ enemies = ['ant', 'bee'] }"})
        .wait(1)
        .settle();
    EXPECT_EQ(scene.flag("result"), "bee");
    EXPECT_THAT(scene.logged(HappeningKind::Battle), ElementsAre(""));
}

} // namespace
} // namespace diorama
