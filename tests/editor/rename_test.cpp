#include "editor/model/rename.h"
#include "editor/opened.h"

#include <fmt/core.h>

namespace diorama::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Renaming : Opened {
    Rename plan(const Thing& thing, const std::string& id) { return planRename(*workspace, thing, id).value(); }

    void rename(const Thing& thing, const std::string& id) {
        const Outcome outcome = applyRename(*workspace, plan(thing, id));
        EXPECT_TRUE(outcome.has_value()) << outcome.error();
    }

    std::string textOf(const std::string& file) { return *workspace->project().text(file); }

    static std::vector<std::string> linesOf(const Rename& rename, bool isChosen) {
        std::vector<std::string> lines;
        for (const Rename::Change& change : rename.changes) {
            if (change.isChosen == isChosen) {
                lines.push_back(fmt::format("{}:{}: {}", change.file, change.line, change.text));
            }
        }
        return lines;
    }
};

const std::string gateSpawn = "[[entity]]\nid = 'gate'\ntype = 'spawn'\n";

TEST_F(Renaming, ASpawnIsFollowedOnlyWhereItsOwnMapIsMeant) {
    scene.game("[templates.home]\ntype = 'exit'\nmap = 'main'\n");
    scene.map("entity = [{ id = 'gate', type = 'spawn' },\n{ id = 'a', template = 'home', spawn = 'gate' },\n"
              "{ id = 'b', type = 'exit', map = 'cave', spawn = 'gate' }]",
              "cave");
    scene.script(
        "function events.go() -- 'gate'\nmap.change('main', 'gate')\nmap.change('cave', 'gate')\nentity('gate')\nend");
    scene.file("tests/a.lua", "start({ map = 'main', spawn = [[gate]] })").file("tests/a.input", "@spawn gate\r\n1");
    open(gateSpawn);
    const Rename planned = plan(entity("gate"), "arch");
    EXPECT_THAT(linesOf(planned, true),
                ElementsAre("maps/cave.toml:2: { id = 'a', template = 'home', spawn = 'arch' },",
                            HasSubstr("id = \"arch\""), "scripts/main.lua:2: map.change('main', 'arch')",
                            "tests/a.input:1: @spawn arch",
                            "tests/a.lua:1: start({ map = 'main', spawn = [[arch]] })"));
    EXPECT_THAT(linesOf(planned, false), ElementsAre("scripts/main.lua:4: entity('arch')"));
    EXPECT_TRUE(workspace->project().unsavedFiles().empty());
}

TEST_F(Renaming, CodeChangesButNotWhatIsSaidAndOneUndoTakesAllBack) {
    const std::string talk =
        "\xEF\xBB\xBF~ start\r\nZoë: I am the \"baker\" [do wave(\"baker\")] and \"baker\" it is.\r\n"
        "do wave('baker')\r\n~ baker\r\nZoë: Bye.\r\n";
    const std::string code =
        "function wave(id) end\nfunction events.hi(caller)\n"
        "if caller.id == \"baker\" then say('a.dialogue', 'baker') entity 'baker':face('baker') end end";
    scene.file("a.dialogue", talk).script(code);
    open("[[entity]]\nid = 'baker'\ntype = 'npc'\n[[entity]]\nid = 'fan'\ntype = 'npc'\npath = ['baker']\ndata = { "
         "likes = 'baker' }");
    const std::string before = text();
    rename(entity("baker"), "cook");
    EXPECT_THAT(textOf("a.dialogue"),
                HasSubstr("the \"baker\" [do wave(\"cook\")] and \"baker\" it is.\r\ndo wave('cook')\r\n~ baker"));
    EXPECT_THAT(textOf("scripts/main.lua"),
                HasSubstr("== \"cook\" then say('a.dialogue', 'baker') entity 'cook':face('cook')"));
    EXPECT_THAT(text(), HasSubstr("path = [\"cook\"]\ndata = { likes = 'cook' }"));
    EXPECT_THAT(workspace->selection, ElementsAre(entity("cook")));

    workspace->undo();
    EXPECT_EQ(text(), before);
    EXPECT_TRUE(workspace->project().unsavedFiles().empty());
}

TEST_F(Renaming, ADoubtfulChangeIsMadeOnlyIfItIsChosen) {
    scene.game("items = { key = {} }")
        .script("local a, b = 'key', 'key'\nfunction events.x() entity('key') inventory.add('key') end");
    open("[[entity]]\nid = 'key'\ntype = 'prop'");
    Rename planned = plan(entity("key"), "hook");
    ASSERT_EQ(planned.changes.size(), 5);
    EXPECT_EQ(planned.changes[2].doubt, "an item has this name too");
    planned.changes[2].isChosen = true;
    ASSERT_TRUE(applyRename(*workspace, planned).has_value());
    EXPECT_EQ(textOf("scripts/main.lua"),
              "local a, b = 'key', 'hook'\nfunction events.x() entity('hook') inventory.add('key') end");
}

TEST_F(Renaming, AMapsFileMovesAndItsMentionsFollow) {
    scene.game("items = { main = {} }\nareas = { wild = { except = ['main'] } }")
        .script("function events.go() map.change('main') return map.id() == 'main' end");
    scene.map(meadow + "[[entity]]\nid = 'out'\ntype = 'exit'\nmap = 'main'", "cave");
    open();
    rename({}, "yard");
    EXPECT_EQ(workspace->mapId(), "yard");
    EXPECT_EQ(workspace->game()->start.map, "yard");
    workspace->undo();
    EXPECT_EQ(workspace->mapId(), "main");
    workspace->redo();
    EXPECT_EQ(workspace->mapId(), "yard");

    ASSERT_TRUE(workspace->project().save().empty());
    const GameFolder saved(scene.folder().path());
    EXPECT_THAT(saved.stems("maps", ".toml"), ElementsAre("cave", "yard"));
    EXPECT_THAT(saved.readText("game.toml").value(), HasSubstr("except = ['yard']"));
    EXPECT_THAT(saved.readText("maps/cave.toml").value(), HasSubstr("map = 'yard'"));
    EXPECT_THAT(saved.readText("scripts/main.lua").value(), HasSubstr("change('yard') return map.id() == 'yard'"));
}

TEST_F(Renaming, AGameThatNamesNoStartStillStartsWhereItDid) {
    scene.map(meadow, "zoo");
    open();
    saveElsewhere("game.toml", "");
    workspace->openMap("zoo");
    rename({}, "ark");
    EXPECT_EQ(workspace->game()->start.map, "main");
}

TEST_F(Renaming, NamesAreFollowedIntoAndOutOfPrefabs) {
    scene.file("prefabs/hut.toml", "inside = [{ id = 'room' }]\nentity = [{ id = 'cat', type = 'npc' }]");
    scene.file("prefabs/pad.toml", "entity = [{ id = 'pad', type = 'spring', target = 'start' }]");
    scene.script("function events.x() entity('inn.cat') map.set_inside('inn.room') end");
    open("[[prefab]]\nfile = 'prefabs/hut.toml'\nid = 'inn'\n[[prefab]]\nfile = 'prefabs/pad.toml'\n"
         "[[entity]]\nid = 'inn.cat'\ninside = 'inn.room'");
    rename({.kind = Thing::Kind::Prefab}, "pub");
    rename(entity("start"), "gate");
    workspace->openMap("prefabs/hut.toml");
    rename(entity("cat"), "dog");
    rename(inside("room"), "den");
    EXPECT_THAT(textOf("prefabs/pad.toml"), HasSubstr("target = 'gate'"));
    EXPECT_THAT(textOf("maps/main.toml"), HasSubstr("id = 'pub.dog'\ninside = 'pub.den'"));
    EXPECT_THAT(textOf("scripts/main.lua"), HasSubstr("entity('pub.dog') map.set_inside('pub.den')"));
}

TEST_F(Renaming, AnOldSaveKnowsWhatWasRenamedAndThenMoved) {
    const TempFolder saves;
    scene.game("items = { coin = {} }")
        .script("on('draw', function() if input.pressed('cancel') then game.save() end end)");
    open("[[entity]]\nid = 'coin_1'\ntype = 'pickup'\nitem = 'coin'\nposition = [2, 0, 0]");
    scene.start({.saves = saves.path()}).play("30 right; 1 cancel").settle();

    rename(entity("coin_1"), "prize");
    rename(entity("prize"), "reward");
    edit([](MapEdit& map) { moveThings(map, {entity("reward")}, {.shift = {0, 0, 9}}); });
    rename({}, "yard");
    ASSERT_TRUE(workspace->project().save().empty());
    Diagnostics faults;
    const auto next = Playthrough::start(loadGame(workspace->project().folder(), faults),
                                         {.load = "1", .saves = saves.path()}, faults);
    ASSERT_TRUE(next) << faults.text();
    EXPECT_EQ(next->world().map->id, "yard");
    EXPECT_TRUE(next->world().entities[next->world().map->entityIndices.at("reward")].removed);
}

TEST_F(Renaming, ABadIdOrAStalePlanChangesNothing) {
    scene.map(meadow, "cave").script("local id = 'gate'");
    open(gateSpawn);
    for (const char* id : {"", "gate", "start", "player", "it's"}) {
        EXPECT_FALSE(planRename(*workspace, entity("gate"), id).has_value()) << id;
    }
    for (const char* id : {"Cave", "a/b"}) {
        EXPECT_FALSE(planRename(*workspace, {}, id).has_value()) << id;
    }
    const Rename planned = plan(entity("gate"), "arch");
    saveElsewhere("scripts/main.lua", "local id, other = 1, 'gate'");
    EXPECT_THAT(applyRename(*workspace, planned).error(), HasSubstr("changed meanwhile"));
    EXPECT_TRUE(workspace->project().unsavedFiles().empty());
}

} // namespace
} // namespace diorama::editor
