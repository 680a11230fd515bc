#include "base/random.h"
#include "content/loading.h"
#include "support/gltf_builder.h"

namespace diorama::loading {
namespace {

using testing::HasSubstr;

const std::string spawnOnly = "[[entity]]\nid = 'start'\ntype = 'spawn'\n";

/// A slab from (-1, 0, -1) to (1, 1, 1), made of triangles as a kit's piece is.
std::string slabModel(const std::string& nodes = "[{'mesh': 0}]") {
    std::vector<float> numbers;
    for (const Vec3 corner : cornersOf(makeShape(Shape::Box))) {
        numbers.insert(numbers.end(), {static_cast<float>(2 * corner.x), static_cast<float>(corner.y),
                                       static_cast<float>(2 * corner.z)});
    }
    GltfBuilder builder;
    return builder.floats("VEC3", numbers).primitive("'attributes': {'POSITION': 1}").set("nodes", nodes).glb();
}

/// Ink is drawn along any edge that no other triangle shares.
void expectClosedWithVolume(const Model& model, double volume) {
    const std::vector<Vec3> corners = cornersOf(model);
    std::map<std::array<double, 6>, int> unmatched;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3 a = corners[i];
        const Vec3 b = corners[i - i % 3 + (i + 1) % 3];
        ++unmatched[{a.x, a.y, a.z, b.x, b.y, b.z}];
        --unmatched[{b.x, b.y, b.z, a.x, a.y, a.z}];
        volume -= i % 3 == 0 ? dot(a, cross(b, corners[i + 2])) / 6 : 0;
    }
    EXPECT_THAT(unmatched, testing::Each(testing::Pair(testing::_, 0)));
    EXPECT_NEAR(volume, 0, 1e-6);
}

TEST(Rotation, TurnsAboutXThenYThenZAndThenByTheHeading) {
    Scene scene;
    scene.map(
        "scenery = [{ size = [1, 4, 2], rotation = [90, 0, 0] }, { size = [1, 4, 2], rotation = [0, 0, 90] },"
        "{ size = [1, 4, 2], rotation = [90, 90, 0] }, { size = [1, 4, 2], rotation = [0, 0, 90], heading = 90 }]\n" +
        spawnOnly);
    const std::vector<Scenery>& pieces = scene.start().world().map->scenery;
    EXPECT_AT(pieces[0].bounds.centre(), 0, 0, 2, 1e-9);
    EXPECT_AT(pieces[1].bounds.centre(), -2, 0, 0, 1e-9);
    EXPECT_AT(pieces[2].bounds.centre(), 2, 0, 0, 1e-9);
    EXPECT_AT(pieces[3].collider->bounds.centre(), 0, 0, -2, 1e-9);
}

TEST(Rotation, ATiltedBoxIsASlope) {
    Scene scene;
    scene.map(meadow + "[[scenery]]\nposition = [2, -1, 0]\nsize = [30, 1, 4]\nrotation = [0, 0, 15]");
    scene.start().play("60 right");
    EXPECT_NEAR(scene.position().y, (scene.position().x - 2) * 0.268, 0.1);
    EXPECT_GT(scene.position().y, 0.5);
}

TEST(Tiles, ColumnsRunEastAndRowsSouthByCharacter) {
    Scene scene;
    scene.map(spawnOnly + R"(
        [[tiles]]
        cell = 4
        position = [10, 1, 20]
        legend = { "é" = { shape = "cone" }, "❤️" = [{ shape = "sphere", position = [1, 0, 0] }], "." = [] }
        rows = ["é ❤️é", "", " .é"])");
    std::vector<Vec3> bases;
    for (const Scenery& piece : scene.start().world().map->scenery) {
        bases.push_back(piece.look.transform.origin);
        EXPECT_EQ(piece.list, SceneryList::Tiles);
    }
    EXPECT_THAT(bases,
                testing::UnorderedElementsAre(Vec3{10, 1, 20}, Vec3{19, 1, 20}, Vec3{22, 1, 20}, Vec3{18, 1, 28}));
}

TEST(Tiles, JoinedBoxesCoverExactlyTheirCellsOnce) {
    Random random{7};
    for (int round = 0; round < 20; ++round) {
        std::vector<std::string> rows(9);
        std::string text;
        for (std::string& row : rows) {
            for (int length = static_cast<int>(random.between(0, 12)); length > 0; --length) {
                row += " ..c"[static_cast<int>(random.between(0, 3.99))];
            }
            text += "'" + row + "',";
        }
        Scene scene;
        scene.map(spawnOnly + fmt::format("[[tiles]]\ncell = 2\nrows = [{}]\n[tiles.legend]\n"
                                          "'.' = {{ size = [2, 1, 2], heading = 90 }}\n"
                                          "c = [{{ heading = 90, size = [2, 1, 2] }}]",
                                          text));
        const std::vector<Scenery>& pieces = scene.start().world().map->scenery;
        expectClosedWithVolume(*pieces.back().look.model, 4.0 * static_cast<double>(std::ranges::count(text, '.') +
                                                                                    std::ranges::count(text, 'c')));
        for (std::size_t row = 0; row < 10; ++row) {
            for (std::size_t column = 0; column < 13; ++column) {
                const Vec3 middle{2.0 * static_cast<double>(column), 0.5, 2.0 * static_cast<double>(row)};
                const bool isFilled = row < rows.size() && column < rows[row].size() && rows[row][column] != ' ';
                const auto covers = [&](const Scenery& piece) {
                    return piece.collider && piece.collider->bounds.overlaps(Bounds{middle, middle}.grown(0.9));
                };
                EXPECT_EQ(std::ranges::count_if(pieces, covers), isFilled ? 1 : 0) << text;
            }
        }
    }
}

TEST(Tiles, AWalledRoomOfAHundredByAHundredIsFiveBoxes) {
    std::string rows = "'" + std::string(100, '#') + "',";
    for (int row = 0; row < 98; ++row) {
        rows += "'#" + std::string(98, '.') + "#',";
    }
    rows += "'" + std::string(100, '#') + "'";
    Scene scene;
    scene.map(spawnOnly + "[[tiles]]\nlegend = { '#' = { size = [1, 3, 1] }, '.' = {} }\nrows = [" + rows + "]");
    const auto blocks = [](const Scenery& piece) { return piece.collider.has_value(); };
    EXPECT_EQ(std::ranges::count_if(scene.start().world().map->scenery, blocks), 5);
}

TEST(Tiles, ModelsHaveNoSeamToCatchOnOrLeakThrough) {
    const auto walk = [](const std::string& scenery, const char* input) {
        Scene scene;
        scene.file("slab.glb", slabModel()).map(scenery + spawnOnly).start();
        std::vector<Vec3> trail;
        scene.play(input, [&] { trail.push_back(scene.position()); });
        return trail;
    };
    const std::string tiled = fmt::format(
        "[[tiles]]\ncell = 2\nposition = [-2, -1, -2]\nrows = ['{0}', '{1}', '{1}', '{0}']\n"
        "legend = {{ '.' = {{ model = 'slab.glb' }}, '#' = {{ model = 'slab.glb', scale = [1, 6, 1] }} }}\n",
        std::string(20, '#'), '#' + std::string(18, '.') + '#');
    const std::string whole =
        "scenery = [{ position = [17, -1, 1], size = [36, 1, 4] },"
        "{ position = [17, -1, -2], size = [40, 6, 2] }, { position = [17, -1, 4], size = [40, 6, 2] },"
        "{ position = [36, -1, 1], size = [2, 6, 8] }, { position = [-2, -1, 1], size = [2, 6, 8] }]\n";
    for (const char* input : {"400 right", "600 right up", "600 right down; 600 left down"}) {
        const std::vector<Vec3> onTiles = walk(tiled, input);
        const std::vector<Vec3> onBoxes = walk(whole, input);
        double worst = 0;
        for (std::size_t tick = 0; tick < onTiles.size(); ++tick) {
            worst = std::max(worst, length(onTiles[tick] - onBoxes[tick]));
        }
        EXPECT_LT(worst, 0.01) << input;
    }
}

TEST(Tiles, ALayerHasAnInsideAndAConditionBesidesItsPiecesOwn) {
    Scene scene;
    scene.game("flags = { a = true, b = false }").map(meadow + R"(
        [[inside]]
        id = "cellar"
        [[tiles]]
        inside = "cellar"
        legend = { x = {} }
        rows = ["x"]
        [[tiles]]
        when = "a"
        position = [3, 0, 0]
        legend = { x = { when = "b", size = [1, 3, 9] } }
        rows = ["x"]
        [[tiles]]
        when = "b"
        position = [4, 0, 0]
        legend = { x = { when = "a", size = [1, 3, 9] } }
        rows = ["x"]
        [[tiles]]
        when = "a"
        position = [6, 0, 0]
        legend = { x = { when = true, size = [1, 3, 9] } }
        rows = ["x"])");
    scene.start().play("120 right");
    EXPECT_EQ(scene.world().map->scenery[1].traits.place, Place{0});
    EXPECT_NEAR(scene.position().x, 5, 0.05);
}

TEST(Tiles, EachCellHasItsOwnEntitiesOfAModel) {
    Scene scene;
    scene.file("lamp.glb", slabModel("[{'name': 'glow', 'translation': [0, 2, 0], 'extras': {'type': 'light'}}]"));
    scene.map(
        meadow +
        "[[tiles]]\ncell = 3\nposition = [1, 0, 0]\nlegend = { t = { model = 'lamp.glb' } }\nrows = ['t', '  t']");
    EXPECT_AT(definitionOf(scene.start(), "tile_1_1.glow").position, 1, 2, 0, 1e-9);
    EXPECT_AT(definitionOf(scene, "tile_3_2.glow").position, 7, 2, 3, 1e-9);
}

TEST(Tiles, AFaultIsReportedOnceWithItsPlace) {
    const std::vector<Fault> faults{
        {"legend = { 'é' = {} }\nrows = ['é',\n'ééxx']", "4:4", R"(the legend has no "x")"},
        {"legend = { a = {} }\nrows = [\"a\\ta\"]", "3:11", "a tab"},
        {"legend = { a = {} }\nrows = '''a\na'''", "3:10", "as a list"},
        {"legend = { ab = {} }\nrows = []", "2:12", "one character"},
        {"legend = { ' ' = {} }\nrows = []", "2:12", "always an empty cell"},
        {"legend = { a = 'wall.glb' }\nrows = ['aa']", "2:16", "the keys of scenery"},
        {"legend = { a = { sise = [1, 1, 1] } }\nrows = ['aa']", "2:18", R"(did you mean "size"?)"},
        {"legend = { a = {} }\nrows = [1]", "3:9", "a list of texts"},
        {"legend = { a = {} }", "1:1", R"(needs the key "rows")"},
        {"cell = 0\nlegend = { a = {} }\nrows = ['a']", "2:8", "from 0.01"}};
    for (const Fault& fault : faults) {
        SCOPED_TRACE(fault.text);
        expectOnly(Scene().map("[[tiles]]\n" + fault.text + '\n' + spawnOnly).loadMessages(), "maps/main.toml", fault);
    }
    EXPECT_THAT(Scene()
                    .map(spawnOnly + "[[tiles]]\ncell = 0.1\nlegend = { a = { shape = 'cone' } }\nrows = ['" +
                         std::string(100'001, 'a') + "']")
                    .loadMessages(),
                HasSubstr("over the limit of 100,000 pieces"));
}

const std::string cottage = R"(
    sky = "#000"
    inside = [{ id = "room", position = [0, 0, -2] }]
    scenery = [{ position = [0, 0, -4], size = [6, 3, 1], inside = "room" }, { position = [3, 0, 0] }]
    [[entity]]
    id = "door"
    type = "door"
    to = "room"
    enter_to = "mat"
    camera = { limit_min = [-1, 0, -3], limit_max = [1, 2, 0] }
    [[entity]]
    id = "mat"
    type = "marker"
    position = [0, 0, -2]
    [[entity]]
    id = "cat"
    template = "pet"
    inside = "room"
    uid = "8c0f5a52-6f0e-4d0c-9a52-0d0f8f1b7a11"
    [[entity]]
    id = "pad"
    type = "spring"
    position = [0, 0, 30]
    target = "start"
    door = "door"
)";

Scene& withCottage(Scene& scene) {
    return scene
        .game("flags = { open = false }\n[templates.pet]\ntype = 'npc'\nposition = [1, 0, -2]\nheading = 'west'\n"
              "path = ['mat', [2, 0, -2], { at = [2, 0, -3], heading = 10 }]")
        .file("prefabs/cottage.toml", cottage);
}

TEST(Prefabs, EveryPointHeadingAndNameFollowsThePlacement) {
    Scene scene;
    withCottage(scene).map(meadow + R"(
        [[prefab]]
        file = "prefabs/cottage.toml"
        id = "shop"
        position = [-20, 0, 0]
        [[prefab]]
        file = "prefabs/cottage.toml"
        id = "inn"
        position = [10, 0, 0]
        heading = "east")");
    const MapDefinition& map = *scene.start().world().map;
    const Place room = map.findInside("inn.room").value();
    EXPECT_AT(*map.inside(room).position, 12, 0, 0, 1e-9);
    EXPECT_EQ(map.scenery[3].traits.place, room);
    EXPECT_AT(map.scenery[3].collider->bounds.min, 13.5, 0, -3, 1e-9);
    EXPECT_EQ(map.scenery[4].traits.place, Place::Outside);

    const EntityDefinition& door = definitionOf(scene, "inn.door");
    EXPECT_AT(door.position, 10, 0, 0, 1e-9);
    EXPECT_EQ(door.heading, 90);
    EXPECT_EQ(door.as<Junction>()->to, room);
    EXPECT_AT(*door.as<Junction>()->enterTo, 12, 0, 0, 1e-9);
    EXPECT_EQ(door.as<Junction>()->camera,
              (CameraChange{.heading = 90, .limitMin = Vec3{10, 0, -1}, .limitMax = Vec3{13, 2, 1}}));

    const EntityDefinition& cat = definitionOf(scene, "inn.cat");
    const std::vector<Waypoint>& path = cat.as<Actor>()->path;
    EXPECT_AT(cat.position, 12, 0, 1, 1e-9);
    EXPECT_EQ(cat.heading, 0);
    EXPECT_EQ(cat.place, room);
    EXPECT_AT(path[0].at, 12, 0, 0, 1e-9);
    EXPECT_AT(path[1].at, 12, 0, 2, 1e-9);
    EXPECT_AT(path[2].at, 13, 0, 2, 1e-9);
    EXPECT_EQ(path[2].heading, 100);

    const Launcher& pad = *definitionOf(scene, "inn.pad").as<Launcher>();
    EXPECT_EQ(pad.door.name, "inn.door");
    EXPECT_EQ(pad.target, Vec3{});
    EXPECT_AT(definitionOf(scene, "shop.cat").position, -19, 0, -2, 1e-9);

    scene.playUntil("right", [&] { return scene.world().place == room; });
}

TEST(Prefabs, TheyNestAndEachFileMayChangeWhatItPlaces) {
    Scene scene;
    withCottage(scene).file("prefabs/street.toml", R"(
        prefab = [{ file = "prefabs/cottage.toml", id = "a", position = [5, 0, 0], heading = 90 }]
        entity = [{ id = "a.mat", position = [8, 0, 0] }, { id = "sign", type = "marker", position = "a.door" }])");
    scene.map(meadow + R"(
        [[prefab]]
        file = "prefabs/street.toml"
        id = "high"
        position = [0, 0, 10]
        heading = 90
        [[entity]]
        id = "high.a.door"
        locked_when = "not open"
        [[inside]]
        id = "high.a.room"
        hidden = true)");
    scene.script(R"(on("map_changed", function() entity("high.a.cat"):set({ speed = 1 }) end))").start().wait(2);
    const EntityDefinition& door = definitionOf(scene, "high.a.door");
    EXPECT_EQ(door.heading, 180);
    EXPECT_TRUE(door.gate()->lockedWhen);
    EXPECT_AT(*door.as<Junction>()->enterTo, 0, 0, 18, 1e-9);
    EXPECT_AT(definitionOf(scene, "high.sign").position, 0, 0, 15, 1e-9);
    EXPECT_EQ(definitionOf(scene, "high.a.cat").as<Actor>()->speed, 1);
    EXPECT_AT(definitionOf(scene, "high.a.cat").as<Actor>()->path[0].at, 0, 0, 18, 1e-9);
    const Inside& room = scene.world().map->inside(door.as<Junction>()->to);
    EXPECT_TRUE(room.hidden);
    EXPECT_AT(*room.position, 0, 0, 17, 1e-9);
}

TEST(Prefabs, APlacementsInsideAndConditionReachAllOfIt) {
    Scene scene;
    withCottage(scene).map(meadow + "[[inside]]\nid = 'cave'\n[[prefab]]\nfile = 'prefabs/cottage.toml'\nid = 'hut'\n"
                                    "inside = 'cave'\nwhen = 'open'");
    const MapDefinition& map = *scene.start().world().map;
    const Place cave = map.findInside("cave").value();
    EXPECT_EQ(map.scenery[2].traits.place, cave);
    EXPECT_TRUE(map.scenery[2].traits.when);
    EXPECT_EQ(definitionOf(scene, "hut.mat").place, cave);
    EXPECT_EQ(definitionOf(scene, "hut.door").as<Junction>()->from, cave);
    EXPECT_EQ(definitionOf(scene, "hut.cat").place, map.findInside("hut.room"));
    EXPECT_TRUE(definitionOf(scene, "hut.cat").when);
}

TEST(Prefabs, TheEntitiesPointsAndInsidesOfTheirModelsArePrefixed) {
    Scene scene;
    scene.file("hut.glb", slabModel("[{'mesh': 0, 'extras': {'inside': 'den'}, 'children': [1, 2]},"
                                    "{'name': 'post', 'translation': [0, 0, 4]},"
                                    "{'name': 'dog', 'extras': {'type': 'npc', 'path': ['post']}}]"));
    scene.file("prefabs/hut.toml", "scenery = [{ model = 'hut.glb', position = [1, 0, 0] }]");
    scene.map(
        "prefab = [{ file = 'prefabs/hut.toml', id = 'a' }, { file = 'prefabs/hut.toml', id = 'b', heading = 90 }]" +
        meadow);
    const EntityDefinition& dog = definitionOf(scene.start(), "b.dog");
    EXPECT_AT(dog.position, 0, 0, 1, 1e-9);
    EXPECT_AT(dog.as<Actor>()->path[0].at, -4, 0, 1, 1e-9);
    EXPECT_EQ(dog.place, scene.world().map->findInside("b.den"));
    EXPECT_AT(scene.world().map->points.at("a.post"), 1, 0, 4, 1e-9);
}

TEST(Prefabs, AFaultIsReportedOnceAtThePrefabsOwnLine) {
    const std::vector<Fault> faults{
        {"[[scenery]]\npostion = [0, 0, 0]", "2:1", R"(did you mean "position"?)"},
        {"[[entitiy]]", "1:3", R"(did you mean "entity"?)"},
        {"[[scenery]\n", "1:11", "expected"},
        {thing("npc", "position = [1, 2]"), "4:12", "not a list of 2"},
        {thing("npc", "position = [1, 2, 'x']"), "4:19", "takes a number"},
        {thing("npc", "heading = 'nroth'"), "4:11", R"(did you mean "north"?)"},
        {thing("npc", "path = ['nowhere']"), "4:9", "no entity or point"},
        {thing("door", "to = 'none'"), "4:6", "unknown inside"},
        {"[[prefab]]\nfile = 'prefabs/none.toml'", "2:8", "prefabs/none.toml"},
        {"[[prefab]]\nfile = './prefabs/a.toml'", "2:8", "include itself, but prefabs/a.toml places prefabs/a.toml"},
        {"[[prefab]]\nfile = 'maps/main.toml'", "2:8", "maps/main.toml places prefabs/a.toml places maps/main.toml"}};
    const std::string twice = "prefab = [{ file = 'prefabs/a.toml', id = 'x' }, { file = 'prefabs/a.toml', id = 'y' }]";
    for (const Fault& fault : faults) {
        SCOPED_TRACE(fault.text);
        expectOnly(Scene().file("prefabs/a.toml", fault.text).map(twice + meadow).loadMessages(), "prefabs/a.toml",
                   fault);
    }
    const auto messagesOf = [](const std::string& prefabs) {
        return Scene().file("prefabs/a.toml", thing("npc", "")).map(prefabs + meadow).loadMessages();
    };
    EXPECT_THAT(messagesOf("prefab = [{ file = 'prefabs/a.toml' }, { file = 'prefabs/a.toml' }]"),
                HasSubstr(R"(give each [[prefab]] an "id")"));
    EXPECT_THAT(messagesOf("prefab = [{ file = 'prefabs/a.toml', id = 'x' }, { file = 'prefabs/a.toml', id = 'x' }]"),
                HasSubstr("choose another id"));
}

TEST(Prefabs, AFewFilesCannotAskForEndlessThings) {
    for (const std::string last :
         {"scenery = [{}]", "inside = [{ id = 'i' }]", "entity = [{ id = 'e', type = 'marker' }]"}) {
        Scene scene;
        for (int level = 0; level < 30; ++level) {
            scene.file(fmt::format("prefabs/{}.toml", level),
                       fmt::format("prefab = [{{ file = 'prefabs/{0}.toml', id = 'a' }}, "
                                   "{{ file = 'prefabs/{0}.toml', id = 'b' }}]",
                                   level + 1));
        }
        scene.file("prefabs/30.toml", last).map("prefab = [{ file = 'prefabs/0.toml' }]" + meadow);
        EXPECT_THAT(scene.loadMessages(), HasSubstr("over the limit of")) << last;
    }
}

} // namespace
} // namespace diorama::loading
