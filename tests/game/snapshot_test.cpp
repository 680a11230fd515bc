#include "game/state_json.h"
#include "script/scripts.h"
#include "support/scene.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

/// Has a scene with a choice, a battle, a second map, a save and a load, all within a few steps of the start.
Scene& busyGame(Scene& scene) {
    const std::string things = meadow + R"toml(
        [[entity]]
        id = "bell"
        type = "trigger"
        position = [1.5, 0, 0]
        size = [0.5, 3, 200]
        event = "ring"
        [[entity]]
        id = "cat"
        type = "npc"
        position = [0, 0, -9]
        behavior = "pace"
        when = "is_out()")toml";
    return scene.game("flags = { rings = 0 }\nitems = { acorn = {} }")
        .map(things)
        .map(things, "far")
        .file("talk.dialogue", "Cat: Well?\n- Hop\n\tdo hop()\n- Stay\n\tCat: [[Good|Fine]].\n")
        .script(R"(
            local secret = 0
            on("draw", function() secret = secret + math.random(9) end)
            function peek() return secret end
            function is_out() return secret % 100 > 5 end
            function hop() wait(0.1) ui.message("Hop") end
            function behaviors.pace(self) for x = 1, 9 do self:walk_to({ x % 3, 0, -9 }) end end
            function battle.handler() wait(0.2) return input.held("up") and "won" or "fled" end
            local turns = {
              function() say("talk.dialogue") end,
              function() inventory.add("acorn", ui.choose({ "One", "Two" })) end,
              function() state.last = battle.start({}) end,
              function() parallel(function() wait(0.3) end, function() map.change(map.id() == "far" and "main" or "far") end) end,
              function() game.save() wait(0.2) end,
              function() game.load() end,
            }
            function events.ring()
              flags.rings = flags.rings + 1
              turns[math.random(#turns)]()
              entity("player"):teleport({ 0, 0, 0 })
            end)");
}

std::string stateOf(Playthrough& game) {
    return stateJson(game, game.log()) + toText(game.scripts().call("peek", {}).value());
}

Input mashedInput(Random& random) {
    Input input;
    for (const auto& [action, oneIn] :
         {std::pair(Action::Right, 1), std::pair(Action::Interact, 3), std::pair(Action::Up, 9),
          std::pair(Action::Down, 9), std::pair(Action::Menu, 40)}) {
        if (random.below(oneIn) == 0) {
            input.held.add(action);
        }
    }
    return input;
}

TEST(Snapshots, AnyTickOfRandomPlayComesBackExactly) {
    struct Moment {
        Playthrough::Snapshot snapshot;
        std::string state;
        std::vector<std::pair<Input, std::string>> sequel;
    };
    Scene scene;
    Playthrough& game = busyGame(scene).start().playthrough();
    Random random{3};
    std::vector<Moment> moments;
    std::set<Lock> locksSeen;
    for (int round = 0; round < 150; ++round) {
        for (const Lock lock : {Lock::Dialogue, Lock::Battle, Lock::Travel, Lock::Menu, Lock::Cutscene}) {
            if (game.world().locks.holds(lock)) {
                locksSeen.insert(lock);
            }
        }
        Moment& now = moments.emplace_back(game.snapshot(), stateOf(game));
        for (int ticks = 1 + random.below(40); ticks > 0; --ticks) {
            const Input input = mashedInput(random);
            game.step(input);
            now.sequel.emplace_back(input, stateOf(game));
        }
        for (const Moment* moment : {&moments[random.below(round + 1)], &now}) {
            game.restore(moment->snapshot);
            ASSERT_EQ(stateOf(game), moment->state) << "round " << round;
            for (const auto& [input, state] : moment->sequel) {
                game.step(input);
                ASSERT_EQ(stateOf(game), state) << "round " << round;
            }
        }
    }
    EXPECT_EQ(locksSeen.size(), 5) << "the play must have met every kind of wait";
    EXPECT_THAT(game.takeDiagnostics(), testing::IsEmpty());
}

TEST(Snapshots, TakeBackSavesThatAreKeptInMemory) {
    Scene scene;
    Playthrough& game = scene.map(meadow).start().playthrough();
    const Playthrough::Snapshot before = game.snapshot();
    ASSERT_TRUE(game.scripts().call("game.save", {}));
    game.step({});
    EXPECT_THAT(game.host().saves.slots(), testing::ElementsAre("1"));
    game.restore(before);
    EXPECT_THAT(game.host().saves.slots(), testing::IsEmpty());
}

std::string hashAfter(const std::string& body, int ticks = 5) {
    Scene scene;
    scene.map("on_enter = 'scene'" + meadow).script("function events.scene()\n" + body + "\nend");
    return scene.start().wait(ticks).playthrough().hash();
}

TEST(TheHash, CoversWhereAndForHowLongEachScriptWaits) {
    EXPECT_EQ(hashAfter("wait(1)\nwait(1)"), hashAfter("wait(1)\nwait(1)"));
    EXPECT_NE(hashAfter("wait(1)\nwait(1)"), hashAfter("if false then wait(1) end\nwait(1)"));
    EXPECT_NE(hashAfter("wait(1)"), hashAfter("wait(2)"));
    EXPECT_NE(hashAfter("wait() wait(1)"), hashAfter("wait(1)"));
    EXPECT_NE(hashAfter("parallel(function() wait(1) end)"), hashAfter("parallel(function() wait(2) end)"));
}

TEST(TheHash, CoversAllOfStateWhateverItHolds) {
    EXPECT_NE(hashAfter("state.a = { 1 }"), hashAfter("state.a = { 2 }"));
    EXPECT_NE(hashAfter("state.me = state state.a = 1"), hashAfter("state.me = state state.a = 2"));
    EXPECT_NE(hashAfter("state.f = function() end state.a = 1"), hashAfter("state.f = function() end state.a = 2"));
    EXPECT_NE(hashAfter("state.a = {} state.b = state.a"), hashAfter("state.a = {} state.b = {}"));
}

} // namespace
} // namespace diorama
