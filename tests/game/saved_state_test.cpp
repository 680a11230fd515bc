#include "script/scripts.h"
#include "support/scene.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A game whose `play()` runs before a save, and whose `look()` is asked after a load.
class SavedStateTest : public testing::Test {
protected:
    std::string look() { return toText(scene.playthrough().scripts().call("look", {}).value()); }

    void playAndSave(const std::string& script, std::uint64_t seed = 1) {
        scene.map(meadow).script(script).start({.seed = seed, .saves = saves.path()});
        scene.playthrough().scripts().call("play", {}).value();
        scene.playthrough().scripts().call("game.save", {}).value();
        scene.wait(1);
    }

    std::string lookAfterLoading(const std::string& script) {
        scene.script(script).start({.load = "1", .saves = saves.path()});
        return look();
    }

    Scene scene;
    TempFolder saves;
};

TEST_F(SavedStateTest, ALoadedGameBehavesAsTheOneThatWasSaved) {
    for (const char* script : {
             // Locals that name a part of `state`.
             "state.q = { n = 0 } local q = state.q function play() q.n = 1 end "
             "function look() q.n = q.n + 1 return state.q.n end",
             "state = { party = { { hp = 1 }, { hp = 2 } } } local pip = state.party[1] "
             "function play() table.insert(state.party, table.remove(state.party, 1)) end "
             "function look() pip.hp = 9 return { state.party[1].hp, state.party[2].hp } end",
             "state.q = { n = 1, m = 1 } local q = state.q function play() state.q = { n = 5 } end "
             "function look() q.n = 7 return { state.q.n, state.q.m or 'gone' } end",
             // Tables in several places, and in themselves.
             "function play() state.a = { {} } state.b = state.a[1] state.me = state end "
             "function look() return { state.b == state.a[1], state.me.me == state } end",
             // Metatables.
             "local Hero = {} Hero.__index = Hero function Hero:twice() return 2 * self.hp end "
             "function play() state.hero = setmetatable({ hp = 4 }, Hero) end "
             "function look() return { state.hero:twice(), getmetatable(state.hero) == Hero } end",
             "Base = { cry = function() return 'hi' end } "
             "function play() state.a = setmetatable({}, { __index = Base, __metatable = 'own' }) end "
             "function look() return { state.a.cry(), getmetatable(state.a) } end",
             "state.n = setmetatable({}, { __index = function() return 0 end }) function play() state.n.a = 3 end "
             "function look() return { state.n.a, state.n.b } end",
             "function play() state.p = entity('player').position state.l = { 1, 2, 3 } end "
             "function look() return { state.p.x, state.l.x or 'plain' } end",
             // Definitions that `state` only refers to.
             "local sword = { power = 2, use = print } function play() state.held = sword sword.dents = 1 end "
             "function look() return { state.held == sword, sword.dents, sword.use == print } end",
             // What play took away, and what chance gave.
             "state.a = { 1, 2, 3, k = { x = 1 } } function play() state.a[3] = nil state.a.k.x = nil end "
             "function look() return state.a end",
             "state.secret = math.random(1 << 40) function play() end function look() return state.secret end",
             "state.a = 1 function play() state = { b = 2 } end function look() return state end",
         }) {
        playAndSave(script);
        EXPECT_THAT(scene.logged(HappeningKind::Error), IsEmpty()) << script;
        const std::string expected = look();
        EXPECT_EQ(lookAfterLoading(script), expected) << script;
    }
}

TEST_F(SavedStateTest, RandomTanglesOfTablesComeBackInTheSameShape) {
    const std::string script = R"(
        state.list, state.deep = { {}, { n = 1 } }, { a = { b = {} } }
        local Class, held = { __index = { kind = "made" } }, { state.list[2], state.deep.a }
        local function reach(root)
          local all, numbers = { root }, { [root] = 1 }
          for _, t in ipairs(all) do
            for _, v in pairs(t) do
              if type(v) == "table" and not numbers[v] then all[#all + 1] = v numbers[v] = #all end
            end
          end
          return all, numbers
        end
        function play()
          for _ = 1, 25 do
            local all, keys = reach(state), { 1, 2, 3, "a", "b", "n", true }
            local values = { all[math.random(#all)], {}, setmetatable({}, Class), math.random(9), "x" }
            all[math.random(#all)][keys[math.random(#keys)]] = values[math.random(#values + 1)]
          end
        end
        function look()
          local all, numbers = reach(state)
          local text = tostring(numbers[held[1]]) .. tostring(numbers[held[2]])
          for _, t in ipairs(all) do
            text = text .. ";" .. tostring(t.kind)
            for k, v in pairs(t) do text = text .. " " .. tostring(k) .. (numbers[v] and "#" .. numbers[v] or "=" .. v) end
          end
          return text
        end)";
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        playAndSave(script, seed);
        const std::string expected = look();
        ASSERT_EQ(lookAfterLoading(script), expected) << "seed " << seed;
    }
}

TEST_F(SavedStateTest, WhatCannotBeKeptIsNamedAndTheRestIsSaved) {
    const std::string script = R"(function play()
          state.n = 3
          state.odd = { on_hit = function() end, { who = entity("player") }, [{}] = 1, co = coroutine.create(print), m = 4 }
          state.hero = setmetatable({}, { __index = function() end })
        end
        function look() return { state.n, state.odd.m } end)";
    playAndSave(script);
    EXPECT_THAT(scene.logged(HappeningKind::Error),
                ElementsAre(HasSubstr("state.odd.co is a coroutine"), HasSubstr("state.odd.on_hit is a function"),
                            HasSubstr("state.odd has a table as a key"),
                            HasSubstr("getmetatable(state.hero).__index is a function"),
                            HasSubstr("state.odd[1].who is an object")));
    EXPECT_EQ(lookAfterLoading(script), "[3, 4]");
}

TEST_F(SavedStateTest, ALossIsReportedOnceAtTheLineThatSavedAndTheSceneGoesOn) {
    scene.game("flags = { after = false }").map("on_enter = 'go'" + meadow);
    scene.script("function events.go() state.f = print\ngame.save() wait(0.1) flags.after = true end").start().wait(20);
    EXPECT_THAT(scene.logged(HappeningKind::Error), ElementsAre(HasSubstr("main.lua:2: error: state.f is a function")));
    EXPECT_EQ(scene.flag("after"), true);
}

TEST_F(SavedStateTest, TheNextVersionAddsKeysAndChangesDefinitionsWithoutANewNumber) {
    playAndSave(R"(state.hp, state.curse, state.quests = 10, 3, { cat = 0 }
        local weapons = { sword = { power = 2 } }
        function play() state.curse = nil state.quests.cat = 1 state.held = weapons.sword state.late = { a = 1 } end)");
    EXPECT_EQ(lookAfterLoading(R"(state.hp, state.mp, state.curse = 99, 5, 3
        state.quests, state.late = { cat = 0, dog = 0 }, { b = 2 }
        local late = state.late
        weapons = { sword = { power = 7 } }
        function look()
          return { state.hp, state.mp, state.curse or "lifted", state.quests.cat, state.quests.dog, state.held.power,
                   state.held == weapons.sword, late.a, late.b }
        end)"),
              R"([10, 5, "lifted", 1, 0, 7, true, 1, 2])");
}

TEST_F(SavedStateTest, ADefinitionThatHasMovedOrGoneIsKeptAsACopy) {
    playAndSave(R"(local all, old, Class = { { name = "sword" } }, { name = "relic" }, {}
        function play() state.held, state.kept = all[1], setmetatable(old, Class) end)");
    const std::string next = R"(local all = { { name = "stick" }, { name = "sword" } }
        function look() return { state.held.name, all[1].name, state.kept.name } end)";
    EXPECT_EQ(lookAfterLoading(next), R"(["sword", "stick", "relic"])");
    EXPECT_THAT(scene.loadMessages({.load = "1", .saves = saves.path()}), HasSubstr("main.lua:Class"));
}

} // namespace
} // namespace diorama
