#include "base/hasher.h"
#include "game/playthrough.h"
#include "script/scripts.h"
#include "support/scene.h"
#include "world/placement.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* saversCast = R"(
party = ["pip", "bram"]
[flags]
n = 0
word = ""
[characters.pip]
[characters.bram]
[characters.maki]
[characters.boat]
[items.acorn]
[music.calm]
file = "a.ogg"
[music.jig]
file = "a.ogg"
)";

const std::string hamlet = "music = 'calm'\nallowed_followers = 'all'\n" + meadow + R"(
[[inside]]
id = "hut"
[[entity]]
id = "door"
type = "door"
to = "hut"
position = [4, 0, 0]
size = [0.5, 3, 200]
enter_to = [6, 0, 0]
exit_to = [2, 0, 0]
music = "jig"
camera = { offset = [0, 5, 5], limit_max = [9, 9, 9] }
[[entity]]
id = "nut"
type = "pickup"
item = "acorn"
position = [-3, 0, 0]
[[entity]]
id = "lamp"
type = "prop"
position = [0, 0, -1.5]
interact = { kind = "save" }
)";

/// `ability` makes some random change to what a save holds, and `ability2` saves.
constexpr const char* mischief = R"(
local changes = {
  function() flags.n = math.random() * 1e9 flags.word = "é\n\"" .. math.random(9) end,
  function() flags.n = math.random(1 << 62) end,
  function() state[math.random(5)] = { [true] = 1 / 0, [2.5] = "\255\0", list = { 1, 2.0, {} } } end,
  function() state.kept = nil state.name = tostring(math.random()) end,
  function() inventory.add("acorn", math.random(3)) end,
  function() party.add_follower("maki") end,
  function() party.remove_follower("maki") end,
  function() party.set_stealth(math.random(2) == 1) end,
  function() party.set_vehicle(math.random(2) == 1 and "boat" or nil) end,
  function() camera.set({ heading = math.random(-20, 20), ease = 0.3 }) end,
  function() audio.jukebox("jig") end,
}
state.kept = true
on("draw", function()
  if input.pressed("ability") then changes[math.random(#changes)]() end
  if input.pressed("ability2") then game.save("1") end
end)
on("loaded", function(version) print(version) end)
)";

StartOptions savingIn(const Scene& scene, std::optional<std::string> slot = {}) {
    return {.load = std::move(slot), .saves = scene.folder().path() / "saves"};
}

Scene& hamletIn(Scene& scene, const std::string& gameKeys = "") {
    return scene.game(gameKeys + "\n" + saversCast).file("a.ogg", "").map(hamlet);
}

std::uint64_t digestOfSavedParts(Scene& scene) {
    const World& world = scene.world();
    Hasher hasher;
    Whereabouts here = whereaboutsOf(world);
    here.position = {};
    hasher.add(here);
    hasher.add(world.progress);
    hasher.add(world.respawnPoint);
    hasher.add(world.music.playing());
    hasher.add(world.chain.followers.size());
    hasher.add(scene.entity("nut").removed);
    hasher.add(scene.playthrough().scripts().machine.global("state").toValue().value());
    return hasher.digest();
}

TEST(SaveProperty, LoadingGivesBackAllThatWasSaved) {
    constexpr std::array moves{"20 right",     "25 right",     "30 left",  "10 up",
                               "1 ability; 1", "1 ability; 1", "1 switch", "5 jump down"};
    int savedInside = 0;
    for (std::uint64_t seed = 1; seed <= 25; ++seed) {
        Random random{seed};
        Scene scene;
        StartOptions options = savingIn(scene);
        options.seed = seed;
        hamletIn(scene).script(mischief).start(options);
        for (int move = 0; move < 30; ++move) {
            scene.play(moves[random.below(moves.size())]);
        }
        scene.play("1 ability2").settle();
        const std::uint64_t saved = digestOfSavedParts(scene);
        const Vec3 position = scene.position();
        savedInside += isInside(scene.world().place) ? 1 : 0;

        scene.start(savingIn(scene, "1"));
        ASSERT_EQ(digestOfSavedParts(scene), saved) << "seed " << seed;
        ASSERT_LT(length(scene.position() - position), 0.06) << "seed " << seed;
    }
    EXPECT_GT(savedInside, 2);
}

TEST(Saves, AreOnTheDiskAtOnceAndBroughtUpToDateWhenTheSceneEnds) {
    Scene scene;
    hamletIn(scene).script("on('map_changed', function() game.save(2) end)\n"
                           "on('draw', function() if input.pressed('jump') then game.queue('go') end end)\n"
                           "function events.go() flags.n = 4 game.save(2) wait(1) flags.n = 5 end");
    const auto flagIn = [&](const char* slot) {
        return SaveStore(savingIn(scene).saves).read(slot).value().progress.flags.at("n");
    };
    scene.start(savingIn(scene)).play("1; 1 jump; 1");
    EXPECT_THAT(scene.logged(HappeningKind::Save), ElementsAre("2", "2"));
    EXPECT_EQ(flagIn("2"), 4);
    EXPECT_THAT(scene.wait(60).logged(HappeningKind::Save), ElementsAre("2", "2")) << "the player is told only once";
    EXPECT_EQ(flagIn("2.bak"), 0) << "the backup is the save before, not a draft of this one";
    EXPECT_EQ(scene.start(savingIn(scene, "2")).flag("n"), 5);
}

TEST(Saves, BeforeABossHoldTheStateBeforeItAndItsTriggerUnspent) {
    Scene scene;
    scene.game("flags = { hp = 10, fights = 0 }").map(meadow + R"([[entity]]
        id = "boss"
        type = "trigger"
        position = [2, 0, 0]
        once = true
        event = "fight")");
    scene.script(R"(function battle.handler() flags.hp = 0 return "lost" end
        function events.fight() game.save() wait(0.1) flags.fights = flags.fights + 1 battle.start({}) end)");
    scene.start(savingIn(scene)).play("30 right; 100");
    EXPECT_EQ(scene.flag("hp"), 0);
    scene.start(savingIn(scene, "1"));
    EXPECT_EQ(scene.flag("hp"), 10);
    EXPECT_EQ(scene.play("20 left; 40 right; 100").flag("fights"), 1);
}

TEST(Saves, MadeOnArrivalDoNotLoseTheMapsOpeningScene) {
    Scene scene;
    scene.game("flags = { seen = false, gifts = 0 }").map("on_enter = 'opening'" + meadow).script(R"(
        on("map_changed", function() game.save() end)
        function events.opening()
          if flags.seen then return end
          flags.seen = true
          wait(1)
          flags.gifts = flags.gifts + 1
        end)");
    scene.start(savingIn(scene)).wait(10);
    EXPECT_EQ(scene.start(savingIn(scene, "1")).wait(70).flag("gifts"), 1);
    scene.start(savingIn(scene)).wait(70);
    EXPECT_THAT(scene.start(savingIn(scene, "1")).wait(70).logged(HappeningKind::Event), IsEmpty());
}

TEST(Saves, MadeOnTheWayInGoOnFromWhereThatEnds) {
    Scene scene;
    scene.map(meadow + "[[entity]]\nid = 'out'\ntype = 'exit'\nposition = [2, 0, 0]\nmap = 'far'\nspawn = 'wings'")
        .map(meadow + "[[entity]]\nid = 'wings'\ntype = 'spawn'\nposition = [-20, 0, 0]\nwalk_to = [-9, 0, 0]", "far")
        .script("on('map_changed', function(id) if id == 'far' then game.save() end end)");
    scene.start(savingIn(scene)).playUntil("right", [&] { return !scene.logged(HappeningKind::Save).empty(); });
    EXPECT_AT(scene.start(savingIn(scene, "1")).position(), -9, 0, 0, 1e-6);
}

TEST(Saves, KeepAnUnadmittedGuestAPointAndTheWaitingPartysPlace) {
    Scene scene;
    scene.game(saversCast)
        .file("a.ogg", "")
        .map("on_enter = 'go'\n" + meadow + "[[entity]]\nid = 'cat'\ntype = 'npc'\nposition = [9, 0, 0]");
    scene.script(R"(function events.go()
          party.add_follower("maki") state.seen = { entity("cat").position } party.control("cat") game.save("1")
        end
        on("loaded", function() flags.n = state.seen[1].x end))");
    scene.start(savingIn(scene)).wait(1).start(savingIn(scene, "1"));
    EXPECT_EQ(scene.world().chain.followers.size(), 2);
    EXPECT_EQ(scene.flag("n"), 9);
    EXPECT_AT(scene.position(), 0, 0, 0, 1e-9);
}

TEST(Saves, WithNoFolderLastOnlyForThePlayThrough) {
    Scene scene;
    hamletIn(scene).script("on('draw', function() if input.pressed('cancel') then game.load() end end)").start();
    scene.play("1 interact; 60 left");
    EXPECT_EQ(scene.world().progress.countOf("acorn"), 1);
    scene.play("1 cancel");
    EXPECT_EQ(scene.world().progress.countOf("acorn"), 0);
    EXPECT_AT(scene.position(), 0, 0, 0, 1e-9);
    EXPECT_THAT(scene.loadMessages({.load = "1"}), HasSubstr("--saves"));
}

TEST(Saves, ADamagedOneIsNamedAndItsBackupOfferedAndKept) {
    Scene scene;
    hamletIn(scene).start(savingIn(scene)).play("1 interact; 1; 1 interact");
    const std::string sound = scene.folder().read("saves/1.json.bak");
    std::string altered = sound;
    altered.replace(altered.find("\"main\""), 6, "\"nain\"");
    for (const std::string& damaged :
         {sound.substr(0, sound.size() / 2), altered, std::string(), std::string(9999, '[')}) {
        scene.file("saves/1.json", damaged);
        EXPECT_THAT(scene.loadMessages(savingIn(scene, "1")),
                    AllOf(HasSubstr("1.json: error"), HasSubstr("damaged"), HasSubstr("--load 1.bak")));
    }

    scene.start(StartOptions{.title = true}.over(savingIn(scene))).play("1 interact; 1 down; 1 interact");
    EXPECT_EQ(scene.playthrough().options().load, "1.bak");
    scene.start(savingIn(scene, "1.bak")).play("1 interact");
    EXPECT_EQ(scene.folder().read("saves/1.json.bak"), sound);
    EXPECT_EQ(scene.folder().read("saves/1.json.damaged"), std::string(9999, '['));
}

TEST(Saves, AnEditorsLineEndsAreNoDamage) {
    Scene scene;
    hamletIn(scene).start(savingIn(scene)).play("1 interact");
    std::string resaved = "\xEF\xBB\xBF";
    for (const char c : scene.folder().read("saves/1.json")) {
        resaved += c == '\n' ? "\r\n" : std::string(1, c);
    }
    EXPECT_EQ(scene.file("saves/1.json", resaved).loadMessages(savingIn(scene, "1")), "");
}

TEST(Saves, ValuesThatNoGameCouldHaveWrittenAreDamage) {
    const auto faultOf = [](const std::function<void(SavedGame&)>& change) {
        SavedGame save;
        change(save);
        const auto decoded = decodeSave(encodeSave(save));
        return decoded ? "" : decoded.error().cause;
    };
    const auto nested = [](int depth) {
        return [depth](SavedGame& save) {
            for (int level = 1; level <= depth; ++level) {
                save.state.push_back({.entries = {{"[{\"\\", Array{level}}}});
            }
            save.state.resize(201);
        };
    };
    EXPECT_EQ(faultOf(nested(200)), "");
    EXPECT_THAT(faultOf(nested(201)), HasSubstr("lacks a table"));
    EXPECT_THAT(decodeSave(std::string(9999, '[')).error().cause, HasSubstr("limit of 200"));
    EXPECT_THAT(faultOf([](SavedGame& save) { save.here.position.y = 1e300; }), HasSubstr("100,000"));
    EXPECT_THAT(faultOf([](SavedGame& save) { save.here.camera.ease = 9; }), HasSubstr("ease"));
    EXPECT_THAT(faultOf([](SavedGame& save) { save.progress.inventory["a"] = -1; }), HasSubstr("count"));
    EXPECT_THAT(faultOf([](SavedGame& save) { save.progress.flags["a"] = Array{}; }), HasSubstr("flag"));
    EXPECT_THAT(faultOf([](SavedGame& save) { save.progress.party = {"a", "a"}; }), HasSubstr("twice"));
}

TEST(Saves, NoSlotOrLinkLeadsOutOfTheirFolder) {
    const TempFolder temp;
    const auto outside = temp.write("outside.json", encodeSave({}));
    std::filesystem::create_directory(temp.path() / "saves");
    std::filesystem::create_symlink(outside, temp.path() / "saves/1.json");
    SaveStore saves(temp.path() / "saves");
    EXPECT_FALSE(saves.read("../outside"));
    EXPECT_FALSE(saves.write("../outside", {.map = "other"}));
    EXPECT_THAT(saves.read("1").error().cause, HasSubstr("link"));
    EXPECT_TRUE(saves.write("1", {.map = "other"}));
    EXPECT_EQ(temp.read("outside.json"), encodeSave({}));
}

TEST(Saves, ANewerOneIsRefused) {
    Scene scene;
    hamletIn(scene, "version = 3").start(savingIn(scene)).play("1 interact");
    Scene older;
    EXPECT_THAT(hamletIn(older).loadMessages(savingIn(scene, "1")), HasSubstr("version 3 of the game"));
    EXPECT_THAT(scene.file("saves/1.json", R"({"format": 3})").loadMessages(savingIn(scene, "1")),
                HasSubstr("newer Diorama"));
}

TEST(Saves, AnOlderOneLoadsWithNewFlagsAndTellsTheHook) {
    Scene first;
    first.game("[flags]\nold = 4\nn = 7")
        .map(meadow + "[[entity]]\nid = 'lamp'\ntype = 'marker'\ninteract = { kind = 'save' }");
    first.start(savingIn(first)).play("1 interact");
    Scene second;
    second.game("version = 2\n[flags]\nn = 0\nfresh = 'new'\nseen = 0").map(meadow);
    second.script("state.coins = 1 on('loaded', function(version, left) flags.seen = version * 100 + left.flags.old * "
                  "10 + state.coins end)");
    second.start(savingIn(first, "1"));
    EXPECT_EQ(second.flag("n"), 7);
    EXPECT_EQ(second.flag("fresh"), "new");
    EXPECT_EQ(second.flag("seen"), 141);
}

TEST(Saves, OneThatCannotBeWrittenIsAnErrorAndPlayGoesOn) {
    Scene scene;
    hamletIn(scene).file("saves", "a file in the way").start(savingIn(scene)).play("1 interact; 10 left");
    EXPECT_THAT(scene.logged(HappeningKind::Error), ElementsAre(HasSubstr("could not be saved")));
    EXPECT_LT(scene.position().x, -0.5);
}

TEST(Saves, ASavePointMayNameItsSlotAndSpawn) {
    Scene scene;
    scene.map(meadow + R"([[entity]]
        id = "bed"
        type = "spawn"
        position = [9, 0, 9]
        [[entity]]
        id = "lamp"
        type = "marker"
        interact = { kind = "save", slot = "inn", spawn = "bed" })");
    scene.start(savingIn(scene)).play("1 interact");
    EXPECT_AT(scene.start(savingIn(scene, "inn")).position(), 9, 0, 9, 1e-9);
}

} // namespace
} // namespace diorama
