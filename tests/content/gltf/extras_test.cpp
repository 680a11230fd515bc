#include "base/files.h"
#include "content/loading.h"
#include "support/gltf_builder.h"

namespace diorama::loading {
namespace {

using testing::HasSubstr;

/// `nodes` may use mesh 0, a triangle 1 m wide and high. `keys` follow the model's path.
Scene& withModel(Scene& scene, const std::string& nodes, const std::string& keys = "") {
    scene.file("level.glb", GltfBuilder().set("nodes", nodes).glb());
    return scene.map("[[scenery]]\nmodel = 'level.glb'\n" + keys + meadow);
}

TEST(Extras, MakeEntitiesAndPointsThatMoveWithTheirModel) {
    Scene scene;
    withModel(scene, R"([
        {'name': 'yard', 'translation': [0, 0, -2], 'children': [1], 'extras': {'type': 'scenery', 'artist': 'me'}},
        {'name': 'it', 'rotation': [0, -0.7071068, 0, 0.7071068],
         'extras': {'type': 'npc', 'path': ['post'], 'asleep': 1, 'interact.kind': 'save', 'cycles': {}}},
        {'name': 'post', 'translation': [1, 0, 0]}])",
              "position = [10, 0, 0]\nheading = 90\nscale = 2");
    const EntityDefinition& npc = definitionOf(scene.start());
    EXPECT_AT(npc.position, 14, 0, 0, 1e-6);
    EXPECT_EQ(npc.heading, 180);
    EXPECT_AT(npc.as<Actor>()->path.at(0).at, 10, 0, 2, 1e-6);
    EXPECT_TRUE(npc.as<Actor>()->asleep);
    EXPECT_EQ(npc.interact.kind, "save");
}

TEST(Extras, PassSceneryKeysToChildrenAndDeclareInsides) {
    Scene scene;
    withModel(scene, R"([
        {'children': [1, 2, 3], 'extras': {'inside': 'hut', 'solid': false}},
        {'mesh': 0}, {'mesh': 0, 'extras': {'solid': true}},
        {'name': 'it', 'children': [4], 'extras': {'type': 'prop', 'when': 'false'}},
        {'name': 'on it', 'extras': {'type': 'prop'}}])",
              "diggable = false");
    const MapDefinition& map = *scene.start().world().map;
    ASSERT_EQ(map.insides.size(), 1);
    for (const std::size_t piece : {0U, 1U}) {
        EXPECT_EQ(map.scenery.at(piece).traits.place, Place{0});
        EXPECT_EQ(map.scenery.at(piece).traits.solid, piece == 1);
        EXPECT_FALSE(map.scenery.at(piece).traits.diggable);
    }
    EXPECT_EQ(definitionOf(scene, "on it").place, Place{0});
    EXPECT_FALSE(scene.entity("on it").exists);
}

TEST(Extras, AMeshGivesARegionItsBoxAndIsNeitherDrawnNorSolid) {
    Scene scene;
    withModel(scene, "[{'name': 'it', 'mesh': 0, 'translation': [5, 0, 0], 'scale': [4, 3, 1], "
                     "'extras': {'type': 'hazard'}}]");
    const StandingBox box = scene.start().entity("it").box();
    EXPECT_AT(box.base, 7, 0, 0, 1e-6);
    EXPECT_AT(box.size, 4, 3, 0, 0.01);
    EXPECT_FALSE(definitionOf(scene).look);
    EXPECT_EQ(scene.world().map->scenery.size(), 1);
}

TEST(Extras, LieOverTheirTemplateAndUnderTheMapsEntity) {
    Scene scene;
    scene.game("templates.folk = { type = 'npc', speed = 1, pause = 1.5, notice = 1 }");
    withModel(scene,
              "[{'name': 'it', 'translation': [5, 0, 0], 'extras': {'template': 'folk', 'speed': 2, 'notice': 2}}]",
              "[[entity]]\nid = 'it'\nspeed = 3");
    const Actor& actor = *definitionOf(scene.start()).as<Actor>();
    EXPECT_EQ(std::tuple(actor.pause, actor.notice, actor.speed), std::tuple(1.5, 2, 3));
    EXPECT_AT(definitionOf(scene).position, 5, 0, 0, 0);
}

TEST(Extras, OverridingASpawnDoesNotMakeItTheFirst) {
    Scene scene;
    withModel(scene, "[{'name': 'a', 'extras': {'type': 'spawn'}}, {'name': 'b', 'extras': {'type': 'spawn'}}]");
    scene.map("[[scenery]]\nmodel = 'level.glb'\n[[entity]]\nid = 'b'\nheading = 90").start();
    EXPECT_EQ(scene.world().map->findSpawn("").value()->id, "a");
}

TEST(Extras, TakeColoursFromBlendersPicker) {
    Scene scene;
    withModel(scene, "[{'mesh': 0, 'extras': {'color': [1, 0.214, 0]}}]").start();
    EXPECT_NEAR(scene.world().map->scenery.at(0).look.tint.g, 0.5, 0.001);
}

TEST(Extras, StayWithinTheLimitOfCoordinatesOnceScaled) {
    Scene scene;
    withModel(scene, "[{'name': 'post', 'translation': [9000, 0, 0]}]", "scale = 9000");
    EXPECT_THAT(scene.loadMessages(), HasSubstr("limit of ±100,000"));
    withModel(scene, "[{'mesh': 0, 'scale': [9000, 1, 1]}]", thing("prop", "model = 'level.glb'\nscale = 9000"));
    EXPECT_THAT(scene.loadMessages(), HasSubstr("limit of ±100,000"));
}

TEST(Extras, ATypeInTheWrongCaseGetsAWarning) {
    Scene scene;
    withModel(scene, "[{'name': 'it', 'extras': {'type': 'NPC'}}, {'extras': {'type': 'floor'}}]");
    EXPECT_EQ(
        scene.loadMessages(),
        "maps/main.toml:2:9: warning: the node \"it\" is no entity, as its type is \"NPC\"; did you mean \"npc\"?\n");
}

TEST(Extras, FaultsNameTheModelAndTheNode) {
    Scene scene;
    withModel(scene, "[{'name': 'it', 'extras': {'type': 'npc', 'speed': 'fast'}}]");
    expectOnly(scene.loadMessages(), "maps/main.toml", {"", "2:9", R"(level.glb, node "it": "speed" takes a number)"});
}

TEST(Extras, EachInstanceOfACollectionHasEntitiesAndPointsOfItsOwn) {
    Scene scene;
    scene.file("yard.glb", readFile(DIORAMA_SOURCE_DIR "/tests/content/blender/yard.glb", limits::megabyte).value());
    scene.map("[[scenery]]\nmodel = 'yard.glb'\n" + meadow).start();
    EXPECT_AT(definitionOf(scene, "Post.guard").as<Actor>()->path.at(0).at, 10, 0, 2, 1e-6);
    EXPECT_AT(definitionOf(scene, "Post.001.guard").as<Actor>()->path.at(0).at, 20, 0, 2, 1e-6);
    EXPECT_AT(scene.world().map->points.at("Post.001.beat"), 20, 0, 2, 1e-6);
    EXPECT_AT(definitionOf(scene, "gate").as<Entrance>()->walkTo.value(), 2, 0, 0, 1e-6);
}

TEST(Extras, EachInstanceOfAHouseHasAnInsideOfItsOwn) {
    Scene scene;
    const std::string house = "{'name': 'room', 'mesh': 0, 'extras': {'inside': 'room'}},"
                              "{'name': 'door', 'extras': {'type': 'door', 'to': 'room'}}";
    withModel(scene,
              "[{'name': 'A', 'children': [1, 2]}, " + house + ", {'name': 'B', 'children': [4, 5]}, " + house + "]");
    const MapDefinition& map = *scene.start().world().map;
    ASSERT_EQ(map.insides.size(), 2);
    EXPECT_EQ(map.insides[1].id, "B.room");
    EXPECT_EQ(definitionOf(scene, "A.door").as<Junction>()->to, map.scenery.at(0).traits.place);
    EXPECT_EQ(definitionOf(scene, "B.door").as<Junction>()->to, Place{1});
    EXPECT_EQ(map.scenery.at(1).traits.place, Place{1});
}

TEST(Extras, InstancesWithinInstancesAreNamedByTheirWholePath) {
    Scene scene;
    const std::string box = "{'name': 'cube', 'extras': {'type': 'prop', 'id': 'box'}}";
    withModel(scene, "[{'name': 'A', 'children': [1, 2]}, {'name': 'left', 'children': [3]},"
                     " {'name': 'right', 'children': [4]}, " +
                         box + ", " + box +
                         ","
                         " {'name': 'B', 'children': [6, 7]}, {'name': 'left', 'children': [8]}, {'name': 'right'}, " +
                         box + "]");
    std::vector<std::string> ids;
    for (const EntityDefinition& entity : scene.start().world().map->entities) {
        ids.push_back(entity.id);
    }
    EXPECT_THAT(ids, testing::IsSupersetOf({"A.left.box", "A.right.box", "B.box"}));
}

TEST(Models, ACharactersFrontIsTurnedToItsHeadingAndAPropsIsNot) {
    for (const auto& [type, front] : {std::pair("npc", -1), std::pair("prop", 1)}) {
        Scene scene;
        withModel(scene, "[{'mesh': 0}]", thing(type, "model = 'level.glb'"));
        EXPECT_AT(definitionOf(scene.start()).look->transform.z, 0, 0, 1.0 * front, 1e-9) << type;
    }
}

} // namespace
} // namespace diorama::loading
