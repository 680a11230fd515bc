#include "content/blank_png.h"
#include "content/keys/tables.h"
#include "content/loading.h"
#include "world/abilities/blows.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

namespace diorama::loading {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

TEST(Keys, AFaultInAMapIsReportedOnceWithItsPlaceAndAHint) {
    const std::vector<Fault> faults{
        {"[[scenery]]\n  postion = [0, 0, 0]", "2:3", R"(unknown key "postion"; did you mean "position"?)"},
        {"[[scenery]]\nshape = 'cilinder'", "2:9", R"(did you mean "cylinder"?)"},
        {"[[scenery]]\nshape = box", "2:9", "text needs straight quotes"},
        {"kill_y\u00A0= 1", "1:7", "no-break space"},
        {"kill_y =\u202F1", "1:9", "no-break space"},
        {"[[scenery]]\nsize = [1, 2]", "2:8", "takes [x, y, z], not a list of 2"},
        {"[[scenery]]\nsize = [1, -2, 1]", "2:12", "from 0.001"},
        {"[[scenery]]\ncolor = 'green'", "2:9", "a colour such as"},
        {"[[scenery]]\nsolid = 'no'", "2:9", R"(takes true or false, not the text "no")"},
        {"[[scenery]]\ninside = 'hut'", "2:10", "add an [[inside]]"},
        {"[[scenery]]\nmodel = 'models/none.glb'", "2:9", "models/none.glb"},
        {"[[scenery]]\nwhen = 'opne'", "2:9", R"(did you mean "open"?)"},
        {"[[scenery]]\nwhen = 'open = true'", "2:8", R"(did you mean "=="?)"},
        {"[scenery]\nshape = 'box'\n[[entity]]\nid = 'x'\ntype = 'spawn'\n#", "1:1", "[[scenery]]"},
        {"music = 'wnid'", "1:9", R"(did you mean "wind"?)"},
        {"area = 'fort'", "1:8", "add [areas.fort] to game.toml"},
        {"follower_y_limit = -1", "1:20", "from 0"},
        {"camera = { mode = 'é', ease = 0.5 }", "1:19", R"(choose from "stage", "orbit")"},
        {"data = { 'é' = 1 }\ncamera = { limit_min = [1, 0, 0], limit_max = [0, 0, 0] }", "2:24", "swap them"},
        {"inside = [{ id = 'a' }, { id = 'a' }]", "1:32", "is taken"},
        {"[[entity]]\nid = 'it'", "1:1", R"(needs the key "type")"},
        {"[[entity]]\nid = 'it'\ntpye = 'npc'", "3:1", R"(did you mean "type"?)"},
        {"[[entity]]\ntype = 'npc'", "1:1", R"(needs the key "id")"},
        {"[[entity]]\nid = 'player'\ntype = 'npc'", "2:6", "reserved"},
        {thing("npc", "") + thing("prop", ""), "6:6", "already used at line 1"},
        {thing("trigegr", ""), "3:8", R"(did you mean "trigger"?)"},
        {thing("exit", ""), "1:1", R"(needs the key "map")"},
        {thing("npc", "heading = 'nroth'"), "4:11", R"(did you mean "north"?)"},
        {thing("npc", "behavior = 'gaurd'"), "4:12", R"(did you mean "guard"?)"},
        {thing("npc", "path = ['strat']"), "4:9", R"(did you mean "start"?)"},
        {thing("npc", "pause = 1e9"), "4:9", "to 100,000"},
        {thing("npc", "position = 'it'"), "4:12", "leads back to itself"},
        {thing("npc", "position = [1, 'x', 1]"), "4:16", "takes a number"},
        {thing("npc", "template = 'sentri'"), "4:12", R"(did you mean "sentry"?)"},
        {thing("npc", "interact = { kind = 'item', item = 'acron' }"), "4:36", R"(did you mean "acorn"?)"},
        {thing("npc", "interact = { kind = 'convo' }"), "4:21", "unknown kind"},
        {thing("prop", "interact = { kind = 'save', slot = '../a' }"), "4:36", "cannot be a slot"},
        {thing("pickup", "item = 'acorn'\ncount = 1.5"), "5:9", "a whole number"},
        {thing("spring", "target = [0, 0, 0]\ntime_scale = 0"), "5:14", "from 0.05 to 100"},
        {thing("spring", "target = [0, 0, 0]\narc = -1"), "5:7", "from 0"},
        {thing("spring", "target = [0, 0, 0]\ndoor = 'start'"), "5:8", "there is no door"},
    };
    for (const Fault& fault : faults) {
        Scene scene;
        scene.game("flags.open = false\nitems.acorn = {}\nmusic.wind.file = 'wind.ogg'\ntemplates.sentry = {}");
        scene.file("wind.ogg", "").map(fault.text + (fault.text.ends_with('#') ? "" : meadow));
        expectOnly(scene.loadMessages(), "maps/main.toml", fault);
    }
}

TEST(Images, AnSvgsLinkThatLeadsToNoPictureOfTheGameGetsAWarning) {
    const auto messagesFor = [](const std::string& shapes) {
        Scene scene;
        scene.file("art/a.svg", "<svg width='8' height='8'>" + shapes + "</svg>").file("b é.png", blankPng(1, 1));
        return scene.map("sky = 'art/a.svg'\n" + meadow).loadMessages();
    };
    EXPECT_THAT(
        messagesFor("<image\n href='../../b.png'/>"),
        StartsWith(R"(maps/main.toml:1:7: warning: a link in "art/a.svg" is left out: the path "../../b.png")"));
    EXPECT_THAT(messagesFor("<image xlink:href='file:///home/zoe/b.png'/>"), HasSubstr("outside the game"));
    EXPECT_THAT(messagesFor("<use href='../game.toml#a'/>"), HasSubstr("not a PNG, JPEG or SVG"));
    EXPECT_EQ(messagesFor("<image href='../b%20%C3%A9.png'/><use href='#a'/><text>Inn</text><a href='c.png'/>"
                          "<!-- <image href='old.png'/> -->"),
              "");
}

TEST(Keys, AFaultInTheGameIsReportedOnceWithItsPlaceAndAHint) {
    const std::vector<Fault> faults{
        {"titel = 'x'", "2:1", R"(did you mean "title"?)"},
        {"format = 2\nnews = 1", "2:10", "get a newer one"},
        {"id = '../x'", "2:6", "use letters, digits"},
        {"party = ['pip']", "2:10", "add [characters.pip]"},
        {"party = ['pip', 'pip']\ncharacters.pip = {}", "2:9", "twice"},
        {"characters.pip.follow_limit = -1", "2:31", "from 0"},
        {"characters.pip.abilities = ['dig', 'fly', 'dash']", "2:28", "at most two"},
        {"characters.pip.abilities = ['thorw']", "2:29", R"(did you mean "throw"?)"},
        {"flags.list = [1]", "2:14", "true or false, a number or text"},
        {"templates.t.sped = 1", "2:13", R"(did you mean "speed"?)"},
        {"map_defaults.kil_y = 1", "2:14", R"(did you mean "kill_y"?)"},
        {"map_defaults.camera.ease = 2", "2:28", "from 0 to 1"},
        {"title = 2020-01-01", "2:9", "put it in quotes"},
    };
    for (const Fault& fault : faults) {
        expectOnly(Scene().game(fault.text).map(meadow).loadMessages(), "game.toml", fault);
    }
}

TEST(Keys, AllFaultsOfAFileAreReportedAtOnceInItsOrder) {
    const std::string messages =
        Scene()
            .map(thing("npc", "sped = 1") + "[[scenery]]\nsolid = 3\nsize = 1\n[camera]\nease = 'x'" + meadow)
            .loadMessages();
    std::vector<std::string> lines;
    std::istringstream stream(messages);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    EXPECT_THAT(lines, ElementsAre(HasSubstr(":4:1:"), HasSubstr(":6:9:"), HasSubstr(":7:8:"), HasSubstr(":9:8:")));
}

TEST(Keys, AValueOfAnyWrongKindIsRefusedOrReadButNeverCrashes) {
    for (const char* value : {"true", "-1", "''", "[]", "[[]]", "[{}]", "{}", "['start', 2]"}) {
        const auto all = [&](std::initializer_list<const KeyTable*> tables, std::string_view except = "") {
            std::string text;
            for (const KeyTable* table : tables) {
                for (const Key& key : table->keys) {
                    text += key.name == except || key.name == "id" ? "" : fmt::format("{} = {}\n", key.name, value);
                }
            }
            return text;
        };
        std::string things = "[[scenery]]\n" + all({&keysOf(Tag<SceneryPlacement>{}), &keysOf(Tag<SceneryTraits>{})});
        for (const EntityType& type : entityTypes()) {
            things += thing(
                type.name, all({&keysOf(Tag<EntityDefinition>{}), &keysOf(Tag<EntityLookKeys>{}), &type.keys}, "type"));
        }
        EXPECT_THAT(Scene().map(things).loadMessages(), HasSubstr(" takes ")) << value;
        EXPECT_THAT(Scene().map(all({&keysOf(Tag<MapDefinition>{})})).loadMessages(), HasSubstr(" takes ")) << value;
        EXPECT_THAT(Scene().game(all({&keysOf(Tag<GameDefinition>{})}, "start")).map(meadow).loadMessages(),
                    HasSubstr(" takes "));
    }
}

TEST(Keys, TheManualListsThemAll) {
    const std::filesystem::path page = DIORAMA_SOURCE_DIR "/docs/keys.md";
    if (std::getenv("UPDATE_DOCS") != nullptr) {
        std::ofstream(page) << keyReference(entityTypes());
    }
    std::ostringstream written;
    written << std::ifstream(page).rdbuf();
    EXPECT_EQ(written.str(), keyReference(entityTypes())) << "run this test with UPDATE_DOCS=1";
}

TEST(Limits, AreRefusedByName) {
    std::string crowd = "party = [";
    std::string cast = "]\n";
    for (int i = 0; i < 65; ++i) {
        crowd += fmt::format("'c{}', ", i);
        cast += fmt::format("characters.c{} = {{}}\n", i);
    }
    EXPECT_THAT(Scene().game(crowd + cast).map(meadow).loadMessages(), HasSubstr("limit of 64"));

    const std::vector<std::pair<std::string, const char*>> maps{
        {std::string(limits::textBytes + 1, ' '), "16 MB"},
        {"scenery = [" + repeated("{},", 100'001) + "]", "100,000 pieces of scenery"},
        {"entity = [" + repeated("{},", 100'001) + "]", "100,000 entities"},
        {"data = " + repeated("[", 201) + repeated("]", 201), "limit of 200"},
        {"data" + repeated(".a", 100'000) + " = 1", "limit of 200"},
        {"[data" + repeated(".a", 100) + "]\na" + repeated(".a", 100) + " = 1", "limit of 200"},
        {"data = [" + repeated("1,", 4'000'000) + "]", "4 million values"},
        {"data = [" + repeated("{" + repeated("a.", 100) + "a=1},", 40'000) + "]", "4 million values"},
        {repeated("[[entity]]\n", 100'001), "100,000 entities"},
        {repeated("[[entity]]\n", 600), "over 500 errors"},
        {thing("npc", "when = '[" + repeated("1,", 40'000) + "]'"), "65536 words and signs"},
        {thing("npc", "position = [0, -100001, 0]"), "100,000"},
        {thing("npc", "path = [[nan, 0, 0]]"), "finite"},
        {"kill_y = -inf", "finite"},
        {"[[scenery]]\nsize = [9000, 1, 1]\nscale = 9000", "100,000"},
        {"sky = 'wide.png'", "16384"},
        {"sky = '../wide.png'", "game"},
        {"sky = '/wide.png'", "game"},
    };
    for (const auto& [text, limit] : maps) {
        const std::string messages = Scene().file("wide.png", blankPng(16'385, 1)).map(text).loadMessages();
        EXPECT_THAT(messages, StartsWith("maps/main.toml"));
        EXPECT_THAT(messages, HasSubstr(limit));
    }
}

TEST(Limits, CoverWhatATemplateRepeats) {
    Scene scene;
    scene.game("templates.t = { type = 'marker', data = [" + repeated("1,", 10'000) + "] }");
    EXPECT_THAT(scene.map(repeated("[[entity]]\ntemplate = 't'\n", 501)).loadMessages(), HasSubstr("5 million values"));
}

TEST(Limits, AllowExactlyTheirNumber) {
    EXPECT_EQ(Scene().map("data = " + repeated("[", 200) + "0.5" + repeated("]", 200) + meadow).loadMessages(), "");
}

TEST(LongMaps, ReadLikeShortOnes) {
    const auto entities = [](int first) {
        std::string text;
        for (int i = first; i < first + 300; ++i) {
            text += fmt::format(
                "[[entity]]\nid = 'e{0}'\ntype = 'marker'\ndata.n = {0}\ndata.s = '''\n[[entity]]\n'''\n", i);
        }
        return text;
    };
    const std::string text = entities(0) + "[camera]\nease = 0.5" + meadow + entities(300);
    Scene scene;
    const MapDefinition& map = *scene.map("kill_y = -3\n" + text).start().world().map;
    ASSERT_EQ(map.entities.size(), 602);
    EXPECT_EQ(std::tuple(map.killY, map.camera.ease), std::tuple(-3, 0.5));
    EXPECT_EQ(map.entities.back().where.line, 1 + 599 * 7 + 8 + 1);
    EXPECT_EQ(toText(map.entities.back().data), "{\"n\": 599, \"s\": \"[[entity]]\n\"}");

    EXPECT_THAT(scene.map(text + "[camera]\npitch = 1").loadMessages(), HasSubstr("cannot redefine"));
    EXPECT_THAT(scene.map("entity = []\n" + text).loadMessages(), HasSubstr("cannot redefine"));
    scene.map(text + "[[inside]]\nid = 'x'\n[entity.interact]\nkind = 'save'").start();
    EXPECT_EQ(definitionOf(scene, "e599").interact.kind, "save");
}

TEST(Games, NoticeAFolderThatWouldOnlySeemEmpty) {
    EXPECT_THAT(Scene().map(meadow).file("Scripts/a.lua", "").loadMessages(),
                StartsWith(R"(Scripts: error: letter case)"));
    EXPECT_THAT(Scene().file("maps/main.TOML", meadow).loadMessages(), HasSubstr(R"(did you mean "maps/main.TOML"?)"));
    const TempFolder outside;
    Scene scene;
    std::filesystem::create_symlink(outside.path(), scene.folder().path() / "scripts");
    EXPECT_THAT(scene.map(meadow).loadMessages(), HasSubstr("leaves the game folder"));
}

TEST(Games, NeedOnlyAnEmptyFileAndAMapWithASpawn) {
    const TempFolder folder;
    Diagnostics diagnostics;
    folder.write("game.toml", "");
    folder.write("maps/b.toml", "");
    const auto game = loadGame(folder.path(), diagnostics);
    ASSERT_TRUE(game) << diagnostics.text();
    EXPECT_EQ(game->start.map, "b");
    EXPECT_EQ(game->party.size(), 1);
    EXPECT_FALSE(loadMap(*game, {"b"}, {}, diagnostics));
    EXPECT_THAT(diagnostics.text(), HasSubstr("no spawn"));
}

TEST(Games, ReadFilesAsWindowsSavesThem) {
    Scene scene;
    scene.game("title = \" Pip's Café! \"\r").file("art/tree.png", blankPng(8, 8));
    scene.map("\xEF\xBB\xBFsky = \"art\\tree.png\"\r\n[[entity]]\r\nid = \"start \"\r\ntype = \"spawn\"\r\n").start();
    EXPECT_EQ(scene.world().game->id, "pip-s-café");
    EXPECT_EQ(scene.world().map->atmosphere.sky.image->name, "art/tree.png");
    EXPECT_TRUE(scene.world().map->findSpawn("start"));
}

TEST(MapDefaults, FillWhatAMapLeavesOutDownToSingleCameraKeys) {
    Scene scene;
    scene.game("[map_defaults]\nkill_y = -5\nfade_speed = 0.5\ncamera = { mode = 'orbit', distance = 9 }");
    const MapDefinition& map = *scene.map("kill_y = -7\ncamera.distance = 4" + meadow).start().world().map;
    EXPECT_EQ(map.killY, -7);
    EXPECT_EQ(map.fadeSpeed, 0.5);
    EXPECT_EQ(map.camera.mode, CameraMode::Orbit);
    EXPECT_EQ(map.camera.distance, 4);
}

TEST(Templates, BuildOnEachOtherAndGiveWayToTheEntity) {
    Scene scene;
    scene.game("[templates]\nfolk = { type = 'npc', speed = 1, pause = 2, reach = 3 }\n"
               "sentry = { template = 'folk', speed = 4, path = ['start'] }");
    scene.map(meadow + "[[entity]]\nid = 'it'\ntemplate = 'sentry'\npause = 5").start();
    const Actor& actor = *definitionOf(scene).as<Actor>();
    EXPECT_EQ(actor.speed, 4);
    EXPECT_EQ(actor.pause, 5);
    EXPECT_EQ(actor.behavior, Behavior::Patrol);
    EXPECT_EQ(definitionOf(scene).reach, 3);
}

TEST(Templates, LoseTheirWholeInteractionToOneOfAnotherKind) {
    Scene scene;
    scene.game("items.acorn = {}\ntemplates.chest.interact = { kind = 'item', item = 'acorn' }");
    const auto kindWith = [&](const char* keys) {
        scene.map(meadow + thing("prop", fmt::format("template = 'chest'\ninteract = {{ {} }}", keys))).start();
        return definitionOf(scene).interact.kind;
    };
    EXPECT_EQ(kindWith("kind = 'save'"), "save");
    EXPECT_EQ(kindWith("kind = 'none'"), "");
    EXPECT_EQ(kindWith("count = 3"), "item");
    EXPECT_EQ(definitionOf(scene).interact.count, 3);
}

TEST(Templates, AreBlamedOnceForTheirOwnFaults) {
    const std::string users =
        meadow + thing("npc", "template = 'a'") + "[[entity]]\nid = 'b'\ntype = 'npc'\ntemplate = 'a'";
    for (const Fault& fault : {Fault{"templates.a.speed = 'fast'", "2:21", "takes a number"},
                               Fault{"templates.a.template = 'a'", "2:24", "built on itself"}}) {
        expectOnly(Scene().game(fault.text).map(users).loadMessages(), "game.toml", fault);
    }
}

TEST(Points, MayNameAnyEntityEvenALaterOne) {
    Scene scene;
    scene.map(meadow + thing("npc", "position = 'b'\npath = ['start', { at = 'b', heading = 'west' }]") +
              "[[entity]]\nid = 'b'\ntype = 'marker'\nposition = 'c'\n" +
              "[[entity]]\nid = 'c'\ntype = 'marker'\nposition = [1, 0, 3]");
    const EntityDefinition& npc = definitionOf(scene.start());
    EXPECT_AT(npc.position, 1, 0, 3, 0);
    EXPECT_AT(npc.as<Actor>()->path.at(1).at, 1, 0, 3, 0);
    EXPECT_EQ(npc.as<Actor>()->path.at(1).heading, 270);
}

TEST(Entities, TakeTheDefaultsThatTheirOtherKeysImply) {
    Scene scene;
    scene.game("items.acorn = {}").script("function events.e() end");
    const auto load = [&](const char* type, const char* keys) {
        return definitionOf(scene.map(meadow + thing(type, keys)).start());
    };
    EXPECT_EQ(load("pickup", "item = 'acorn'").persist, Persist::Save);
    EXPECT_EQ(load("trigger", "event = 'e'\nonce = true").persist, Persist::Save);
    EXPECT_EQ(load("trigger", "event = 'e'").persist, Persist::Visit);
    EXPECT_EQ(load("exit", "map = 'main'").place, Place::Everywhere);
    EXPECT_EQ(load("platform", "crumble_after = 1").as<Course>()->closeFollow, true);
    EXPECT_EQ(load("npc", "on_spot = 'e'").as<Actor>()->behavior, Behavior::Guard);
    EXPECT_EQ(load("droplet", "size = [2, 2, 2]").radius, 1);
    for (const Blow blow : {Blow::Throw, Blow::Strike, Blow::Dash}) {
        const std::string id = load("switch", "hit_by = 'dash'").id;
        const EntityIndex lever = scene.world().indexOf(scene.entity(id));
        hit(scene.world(), lever, blow);
        EXPECT_EQ(scene.world().entities[lever].isOn, blow == Blow::Dash);
    }
}

Scene& withSprite(Scene& scene, std::string_view description) {
    scene.game("party = ['pip']\ncharacters.pip.sprite = 'art/pip.toml'");
    return scene.map(meadow).file("art/pip.png", blankPng(96, 128)).file("art/pip.toml", description);
}

TEST(Sprites, AreCutFromASheetAndAsTallAsTheirCharacter) {
    Scene scene;
    withSprite(scene, "image = 'pip.png'\nframe_size = [32, 64]\nclips.walk = { frames = [1, 5], fps = 4 }").start();
    const Sprite& sprite = *scene.world().game->characters.at("pip").sprite;
    EXPECT_EQ(sprite.pixelsPerMetre, 32);
    EXPECT_EQ(sprite.clips.at("idle").frames.at(0).width, 32);
    const SpriteFrame& last = sprite.clips.at("walk").frames.at(1);
    EXPECT_EQ(std::tuple(last.x, last.y, last.pivot.x, last.pivot.y, last.seconds), std::tuple(64, 64, 16, 64, 0.25));
}

TEST(Sprites, ReportFaultsInTheirOwnFile) {
    for (const Fault& fault :
         {Fault{"image = 'art/pip.png'\nclips.walk = [0, 1]", "2:18", "there is no cell 1"},
          Fault{"image = 'art/pip.png'\nclips.walk = []", "2:14", "at least one frame"},
          Fault{"image = 'art/pip.png'\nframe_size = [97, 1]", "1:9", "check frame_size"},
          Fault{"image = 'art/pip.png'\nface = 'left'", "2:1", R"(did you mean "faces"?)"},
          Fault{"image = 'art/pop.png'", "1:9", "art/pip.png"}, Fault{"image = 'art/pip.toml'", "1:9", "PNG"}}) {
        Scene scene;
        expectOnly(withSprite(scene, fault.text).loadMessages(), "art/pip.toml", fault);
    }
}

} // namespace
} // namespace diorama::loading
