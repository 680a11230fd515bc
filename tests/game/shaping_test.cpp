#include "game/state_json.h"
#include "script/scripts.h"
#include "support/scene.h"
#include "world/shaping.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string shedYard = meadow + R"(
[[inside]]
id = "shed"
[[scenery]]
position = [0, 0, -10]
size = [10, 3, 1]
[[entity]]
id = "box"
type = "prop"
position = [-5, 0, 0]
[[entity]]
id = "cat"
type = "npc"
position = [0, 0, 6]
path = [[4, 0, 6], [8, 0, 6], [8, 0, 9]]
pause = 0
)";

class Shaping : public testing::Test {
protected:
    /// `body` is an event that starts with the map, on the script's first line. It may use `near`.
    Scene& run(const std::string& body, const std::string& more = "") {
        return scene
            .script("function events.go() " + body + "\nflags.done = true end\n" + more + R"(
                function near(a, b) return math.abs(a - b) < 0.02 end
                function ids(list)
                  local names = {}
                  for i, it in ipairs(list) do names[i] = it.id end
                  return table.concat(names, " ")
                end)")
            .map("on_enter = 'go'\n" + shedYard)
            .map(meadow, "far")
            .start();
    }

    /// Plays such an event to its end, and returns its errors.
    std::vector<std::string> errorsOf(const std::string& body, const std::string& more = "") {
        run(body, more).wait(1).settle();
        return scene.logged(HappeningKind::Error);
    }

    void SetUp() override {
        scene.game(R"(party = ["pip", "bram"]
            characters = { pip = {}, bram = {} }
            flags = { done = false, count = 0 }
            items.coin = {}
            templates.coin = { type = "pickup", item = "coin" })");
    }

    Scene scene;
};

TEST_F(Shaping, ASpawnedThingBlocksUntilItIsMadePassable) {
    run("map.spawn({ type = 'prop', id = 'crate', position = { 3, 0, 0 }, size = { 1, 2, 4 } })",
        "on('draw', function() if flags.count == 1 then entity('crate'):set({ solid = false }) end end)");
    EXPECT_AT(scene.play("60 right").position(), 2, 0, 0, 0.05);
    EXPECT_THAT(stateJson(scene.playthrough(), {}), HasSubstr(R"("crate":{"position":[3.0,0.0,0.0])"));
    scene.world().progress.flags["count"] = 1;
    EXPECT_GT(scene.play("40 right").position().x, 5);
    EXPECT_LT(length(scene.entity("bram").position() - scene.position()), 2);
}

TEST_F(Shaping, SpawnedEntitiesDoWhatTheirTypesDo) {
    run(R"(map.spawn({ template = "coin", position = { 2, 0, 0 } })
           map.spawn({ type = "trigger", position = { x = 5, y = 0, z = 0 }, once = true, event = "rung" })
           map.spawn({ type = "npc", id = "dog", position = "cat", path = { entity("box"), { at = "start" } } })
           assert(not map.spawn({ type = "prop", when = "count > 0" }).exists))",
        "function events.rung(by) wait(0.1) flags.count = by.position.x end");
    scene.play("90 right");
    EXPECT_EQ(scene.world().progress.countOf("coin"), 1);
    EXPECT_EQ(scene.flag("count"), 5);
    EXPECT_LT(scene.entity("dog").position().x, -2);
    EXPECT_THAT(scene.world().progress.memories, IsEmpty());
    EXPECT_THAT(scene.logged(HappeningKind::Error), IsEmpty());
}

TEST_F(Shaping, FaultsAreAMapsWordsAtTheScriptsLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"map.spawn({ type = 'prop', postion = { 1, 2, 3 } })", R"(unknown key "postion"; did you mean "position"?)"},
        {"map.spawn({})", R"(needs the key "type")"},
        {"map.spawn({ type = 'pickup', item = 'coyn' })", R"(unknown item "coyn")"},
        {"map.spawn({ type = 'prop', id = 'box' })", R"(the id "box" is already used)"},
        {"map.spawn({ type = 'prop', id = 'player' })", "is reserved"},
        {"map.spawn({ type = 'prop', position = { 0 / 0, 0, 0 } })", "a finite number"},
        {"map.spawn({ type = 'prop', data = { f = print } })", "function"},
        {"map.spawn({ template = 'coin', persist = 'save' })", R"(needs an "id")"},
        {"pcall(map.spawn, { type = 'prop', sprite = 'no.png' }) map.spawn({ type = 'prop', sprite = 'no.png' })",
         "no.png"},
        {"entity('box'):set({ solid = 3 })", R"("solid" takes true or false, not 3)"},
        {"entity('box'):set({ type = 'npc' })", R"("type" cannot be changed)"},
        {"entity('cat'):set({ behavior = 'wnader' })", R"(did you mean "wander"?)"},
        {"entity('player'):set({ solid = false })", R"(not "solid")"},
        {"entity('box'):tween({ solid = false }, 1)", R"(unknown key "solid")"},
        {"entity('box'):tween({ scale = 2 }, 1, { ease = 'liner' })", R"(did you mean "linear"?)"},
        {"entity('box'):tween({ scale = 2 }, -1)", "a number from 0"},
        {"camera.move({ field_of_view = 0 }, 1)", "from 1 to 150"}};
    for (const auto& [code, words] : cases) {
        EXPECT_THAT(errorsOf(code), ElementsAre(testing::AllOf(HasSubstr("scripts/main.lua:1"), HasSubstr(words))))
            << code;
    }
}

TEST_F(Shaping, AConditionMayNotSpawn) {
    EXPECT_THAT(
        errorsOf("map.spawn({ type = 'prop', when = 'sly()' })", "function sly() map.spawn({ type = 'prop' }) end"),
        ElementsAre(HasSubstr("a condition may not")));
}

TEST_F(Shaping, AStaleHandleNeverMeansAnother) {
    EXPECT_THAT(errorsOf(R"(
        local first = map.spawn({ type = "prop", id = "it", position = { 7, 0, 0 } })
        assert(first == entity("it"))
        first:remove() wait() wait()
        assert(not entity("it").exists)
        local second = map.spawn({ type = "npc", id = "it", position = { 9, 0, 0 } })
        assert(second == entity("it") and second ~= first and not first.exists and first.position.x == 7)
        assert(not first:set({ visible = false }) and not first:remove() and not first:tween({ scale = 2 }, 1))
        assert(second.exists and second.visible)
        map.change("far")
        assert(not second.exists and not pcall(entity, "it")))"),
                IsEmpty());
}

TEST_F(Shaping, SpawningAndRemovingForEverTakesNoMoreRoom) {
    run("", R"(local live = {}
        function behaviors.idle() wait(100) end
        on("draw", function()
          for _, type in ipairs({ "prop", "npc" }) do
            live[#live + 1] = map.spawn({ type = type, position = { math.random(20, 60), 0, 20 },
                                          behavior = type == "npc" and "idle" or nil })
            if #live > 10 then table.remove(live, math.random(#live)):remove() end
          end
        end))")
        .wait(150);
    const ScriptState& kept = scene.playthrough().state().scripts;
    EXPECT_EQ(scene.world().spawned.count, 300);
    EXPECT_LT(scene.world().entities.size(), 22);
    EXPECT_LT(scene.world().spawned.indices.size() + kept.visit.handleNames.size() + kept.behaviors.size(), 40);
    EXPECT_THAT(scene.logged(HappeningKind::Error), IsEmpty());
}

TEST_F(Shaping, SetKeepsTheOtherKeysAndWhatATweenHasDone) {
    EXPECT_THAT(errorsOf(R"(
        local box = entity("box")
        box:set({ data = { a = 1 }, scale = 2 })
        assert(box.size.y == 2 and near(map.raycast({ 0, 1.5, 0 }, { -9, 1.5, 0 }).distance, 4))
        box:tween({ scale = { 1, 3, 1 }, position = { -6, 0, 0 }, color = "#f00" }, 0.1)
        box:set({ data = { b = 2 }, visible = false })
        assert(near(box.size.y, 3) and box.position.x == -6 and box.data.a + box.data.b == 3 and not box.visible))"),
                IsEmpty());
    EXPECT_EQ(scene.entity("box").definition->look->tint, Color::hex(0xff0000));
}

TEST_F(Shaping, ABehaviourOrAPathCanBeChangedInMidStride) {
    run("", R"(function behaviors.count(self)
                 flags.count = flags.count + 1
                 self:set({ behavior = "patrol", path = { { -8, 0, 6 } }, speed = 20 })
                 wait()
                 flags.count = 100
               end
               local ticks = 0
               on("draw", function() ticks = ticks + 1 if ticks == 100 then entity("cat"):set({ behavior = "count" }) end end))")
        .wait(170);
    EXPECT_EQ(scene.flag("count"), 1);
    EXPECT_AT(scene.entity("cat").position(), -8, 0, 6, 0.7);
}

TEST_F(Shaping, ATweenEasesAndEndsExactlyOnItsTick) {
    for (const auto& [ease, share] :
         {std::pair("linear", 0.25), {"in", 0.0625}, {"out", 0.4375}, {"in_out", 0.15625}}) {
        run(std::string("assert(entity('box'):tween({ position = { -5, 8, 0 }, heading = 270 }, 1, { ease = '") + ease +
            "' }))");
        scene.wait(16);
        EXPECT_DOUBLE_EQ(scene.entity("box").position().y, 8 * share);
        EXPECT_DOUBLE_EQ(scene.entity("box").heading, 360 - 90 * share);
        EXPECT_EQ(scene.wait(44).flag("done"), false);
        EXPECT_EQ(scene.wait(1).flag("done"), true);
        EXPECT_EQ(scene.entity("box").position(), (Vec3{-5, 8, 0}));
    }
}

TEST_F(Shaping, ATweenedSolidCarriesAndTurnsItsRiders) {
    EXPECT_THAT(errorsOf(R"(
        local lift = map.spawn({ type = "prop", position = { 20, 0, 0 }, size = { 4, 1, 4 } })
        entity("player"):teleport({ 21, 1, 0 })
        map.spawn({ type = "npc", id = "rider", position = { 19, 1, 0 } })
        wait()
        lift:tween({ position = { 26, 5, 0 }, heading = 90 }, 0.5, { ease = "linear" })
        lift:tween({ position = { 26, 2, 0 } }, 0.2, { ease = "linear" })
        lift:tween({ position = { 30, 2, 0 } }, 0.2, { ease = "linear" }))"),
                IsEmpty());
    scene.wait(2).play("1 jump; 45");
    EXPECT_AT(scene.position(), 30, 3, 1, 0.05);
    EXPECT_AT(scene.entity("rider").position(), 30, 3, -1, 0.05);
}

TEST_F(Shaping, AWaitEndsWithFalseWhenSomethingTakesOver) {
    EXPECT_THAT(errorsOf(R"(
        for _, interrupt in ipairs({ "remove", "teleport", "walk_to", "jump_to" }) do
          local it = map.spawn({ type = "npc", position = { 20, 0, 0 } })
          parallel(function() assert(not it:tween({ position = { 90, 0, 0 } }, 100)) end,
                   function() wait(0.1) it[interrupt](it, { 21, 0, 0 }) end)
        end)"),
                IsEmpty());
    EXPECT_LT(scene.playthrough().tick(), 200);
}

TEST_F(Shaping, AnyoneJumpsAlongACurve) {
    for (const std::string who : {"cat", "bram", "player"}) {
        run("local it = entity('" + who + "') parallel(function() assert(it:jump_to({ 9, 0, 3 }, 4)) end, " +
            "function() map.spawn({ type = 'marker' }) end) assert(near(it.position.x, 9) and it.grounded)");
        double highest = 0;
        scene.playUntil("", [&] {
            highest = std::max(highest, scene.entity(who).position().y);
            return scene.playthrough().tick() > 1 && !scene.world().locks.any();
        });
        EXPECT_NEAR(highest, 2, 0.02) << who;
        EXPECT_EQ(scene.flag("done"), true) << who;
    }
}

TEST_F(Shaping, RaysAndSearchesFindWhatIsThere) {
    EXPECT_THAT(errorsOf(R"(
        local wall = map.raycast({ 0, 1, 3 }, { 0, 1, -90 })
        assert(wall.entity == nil and near(wall.distance, 12.5) and near(wall.point.z, -9.5) and wall.normal.z == 1)
        local cat = map.raycast({ 0, 1, 0 }, { 0, 1, 9 })
        assert(cat.entity == entity("cat") and near(cat.distance, 5.5) and near(cat.normal.z, -1))
        assert(near(map.raycast({ 0, 9, 6 }, { 0, 0, 6 }).point.y, 2))
        assert(not map.raycast({ 0, 1, 0 }, { 0, 1, 9 }, { ignore = "cat" }) and not map.raycast("player", "player"))
        assert(map.raycast({ 0, 0.5, 0 }, { -9, 0.5, 0 }).entity.id == "box")
        map.spawn({ type = "prop", id = "lamp", position = { -5, 0, 2 } })
        map.spawn({ type = "prop", id = "rake", position = { -5, 0, 1 }, inside = "shed", hidden_from_outside = true })
        assert(ids(map.nearby("box", 4)) == "lamp")
        assert(ids(map.nearby({ -5, 0, 1.5 }, 5.5)) == "lamp box player start bram")
        entity("box"):remove()
        assert(ids(map.entities()) == "player start cat lamp rake bram")
        assert(not map.raycast({ 0, 0.5, 0 }, { -9, 0.5, 0 })))"),
                IsEmpty());
}

TEST_F(Shaping, TheCameraGetsThereOnTimeAndStays) {
    run("camera.move({ focus = 'box', offset = { 0, 4, 12 }, pitch = 0, field_of_view = 30 }, 1)"
        "local x, y = camera.project('box', 4) assert(near(x, 640) and near(y, 360))");
    EXPECT_NEAR(scene.wait(31).world().camera.anchor.x, -2.5, 1e-6);
    EXPECT_EQ(scene.wait(30).flag("done"), true);
    EXPECT_AT(scene.world().camera.eye, -5, 4, 12, 1e-6);
    EXPECT_THAT(stateJson(scene.play("30 right").playthrough(), {}), HasSubstr(R"("field_of_view":30.0)"));
}

TEST_F(Shaping, ASnapshotHoldsItAllAndTheHashSeesIt) {
    run(R"(for i = 1, 20 do
             local it = map.spawn({ type = "prop", position = { i, 0, 3 } })
             it:tween({ scale = math.random(3), color = "#00f" }, 0.1)
             it:set({ solid = i % 2 == 0 })
             if i % 3 > 0 then it:remove() end
           end)");
    const auto snapshot = scene.wait(20).playthrough().snapshot();
    const std::string first = stateJson(scene.wait(60).playthrough(), {});
    scene.playthrough().restore(snapshot);
    EXPECT_EQ(stateJson(scene.wait(60).playthrough(), {}), first);

    const std::string red = run("entity('box'):set({ color = '#f00' })").wait(2).playthrough().hash();
    EXPECT_NE(run("entity('box'):set({ color = '#0f0' })").wait(2).playthrough().hash(), red);
}

TEST_F(Shaping, OnlyWhatAsksToPersistIsRememberedBeyondTheVisit) {
    EXPECT_THAT(errorsOf(R"(
        local function both()
          return map.spawn({ template = "coin", id = "kept", persist = "save", position = { 9, 0, 0 } }),
                 map.spawn({ template = "coin", id = "loose", position = { 9, 0, 0 } })
        end
        map.change("far")
        for _, it in ipairs({ both() }) do it:remove() end
        map.change("far")
        local kept, loose = both()
        assert(not kept.exists and loose.exists)
        map.change("far"))"),
                IsEmpty());
    EXPECT_FALSE(findEntity(scene.world(), "loose"));
}

TEST_F(Shaping, WhatIsSpawnedInAnInsideBelongsThere) {
    run("map.set_inside('shed') map.spawn({ type = 'prop', id = 'a' }):set({ solid = false })"
        "map.spawn({ type = 'prop', id = 'b', inside = 'outside' })")
        .wait(1);
    EXPECT_TRUE(isInside(scene.entity("a").place));
    EXPECT_EQ(scene.entity("b").place, Place::Outside);
}

} // namespace
} // namespace diorama
