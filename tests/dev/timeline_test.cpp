#include "dev/live.h"
#include "script/scripts.h"

namespace diorama::live_play {
namespace {

using testing::HasSubstr;

/// Its locals and its coroutine are in no hash, and show only later.
const std::string secretive = R"(local count = 0
    on("draw", function() count = count + math.random(9) end)
    function secret() return count end
    function behaviors.pace(self)
      for x = 1, 1000 do self:walk_to({x % 7, 0, -9}) end
    end)";
const std::string pacer = entity("cat", "type = 'npc'\nposition = [0, 0, -9]\nbehavior = 'pace'");

TEST_F(Live, RewindingIsExactWhateverWasDone) {
    folder.write("scripts/a.lua", secretive);
    folder.write("maps/main.toml", meadow + pacer + entity("out", "type = 'exit'\nposition = [4, 0, 0]\nmap = 'far'"));
    folder.write("maps/far.toml", meadow + entity("out", "type = 'exit'\nposition = [-4, 0, 0]\nmap = 'main'"));
    start();
    const auto state = [&] {
        return live->playthrough().hash() + toText(live->playthrough().scripts().call("secret", {}).value());
    };
    std::vector<std::string> states{state()};
    Random random{5};
    for (int round = 0; round < 110; ++round) {
        const Input input{.held = {static_cast<std::uint16_t>(random.next() & 0x21FU)}};
        for (int tick = 0; tick < 60; ++tick) {
            live->step(input);
            states.push_back(state());
            if (round % 7 == 0 && tick == 30) {
                live->run("wait(0.2) flags.gifts = flags.gifts + 1");
            }
        }
        if (round % 12 == 11) {
            live->rewind(live->playthrough().tick() - static_cast<int>(random.next() % 200));
            states.resize(live->playthrough().tick() + 1);
            ASSERT_EQ(state(), states.back()) << "round " << round;
        }
    }
    EXPECT_GT(live->earliestTick(), Timeline::reach / 3) << "old snapshots must have been dropped";
}

TEST_F(Live, ARewindAfterLongPlayReplaysOnlyTheLastSecond) {
    folder.write("scripts/a.lua", "on('draw', function() print('tick') end)");
    Diagnostics diagnostics;
    int printed = 0;
    Timeline timeline([&](std::string_view) { ++printed; });
    Origin origin{.game = loadGame(folder.path(), diagnostics)};
    Playthrough opened = origin.open(timeline.host(), nullptr, diagnostics).value();
    timeline.begin(origin, std::move(opened));
    for (std::int64_t tick = 0; tick < 2 * Timeline::reach; ++tick) {
        timeline.step({});
    }
    for (int again = 0; again < 4; ++again) {
        EXPECT_LT(timeline.rewind(timeline.present().tick() - 800), ticksPerSecond);
    }
    EXPECT_EQ(printed, 2 * Timeline::reach);
}

TEST_F(Live, RewindingPastAReloadKeepsTheNewFilesAndPastABrokenOneStillWorks) {
    start();
    play("30 right");
    const Vec3 earlier = position();
    play("60 right");
    save("maps/main.toml", meadow + entity("flag", "type = 'marker'"));
    play("60 right");
    save("maps/main.toml", "broken");
    live->rewind(30);
    EXPECT_LT(length(position() - earlier), 1e-3);
    EXPECT_TRUE(world().map->entityIndices.contains("flag"));
    EXPECT_THAT(faults(), HasSubstr("maps/main.toml"));
}

class LiveRecording : public Live {
protected:
    LiveRecording() { start({.record = folder.path() / "recording"}); }

    std::string finish() {
        Diagnostics diagnostics;
        live->finish(diagnostics);
        return diagnostics.text();
    }

    std::string replayed() {
        Diagnostics diagnostics;
        const InputFile file = parseInputFile(folder.read("recording"), "", diagnostics).value();
        Playthrough replay =
            Playthrough::start(loadGame(folder.path(), diagnostics), file.options, diagnostics).value();
        for (InputPlayer input(file.spans); !input.isOver();) {
            replay.step(input.next());
        }
        return replay.hash();
    }
};

TEST_F(LiveRecording, FollowsRewindsAndEndsAloudAtWhatItCannotHold) {
    play("50 right");
    live->rewind(20);
    EXPECT_EQ(ask("flags.gifts"), "0");
    live->reload({"recording"});
    play("10 up jump");
    const std::string hash = live->playthrough().hash();
    EXPECT_THAT(ask("flags.gifts = 1"), HasSubstr("the recording ends here, at tick 30"));
    play("10 left");
    EXPECT_EQ(finish(), "");
    EXPECT_EQ(replayed(), hash);
}

TEST_F(LiveRecording, SaysSoIfAnEditHasSpoiltIt) {
    play("50 right");
    save("game.toml", gameToml + "[movement]\nwalk_speed = 1");
    EXPECT_THAT(finish(), HasSubstr("does not replay"));
    EXPECT_THAT(folder.read("recording"), HasSubstr("# This does not replay"));
}

} // namespace
} // namespace diorama::live_play
