#include "check/check_game.h"
#include "editor/opened.h"

namespace diorama::editor {
namespace {

using testing::HasSubstr;
using testing::Not;
using Operations = Opened;

const std::string patrol = R"(
[[entity]]
id = "post"
type = "marker"
position = [8, 0, 2]

[[entity]]
id = "sentry"   # keen
type = "npc"
uid = "5d0f5a52-9f0e-4f43-a7b8-2f6d4c1e0a11"
position = [2, 0, 2]
heading = "east"
path = [[4, 0, 2], { at = "post", pause = 3 }]
)";

TEST_F(Operations, AHouseIsSealedAndCanBeEnteredAndLeftHoweverItIsTurned) {
    scene
        .map("scenery = [{ position = [0, -1, 0], size = [20, 1, 20] }]\nentity = [{ id = 'a', type = 'spawn', "
             "position = [7, 0, 0] }]")
        .start();
    workspace.emplace(scene.folder().path());
    add("house", {0, 0, 0});
    edit([](MapEdit& map) { moveThings(map, {inside("house")}, {.turn = -90}); });
    for (const Finding& finding : checkGame(workspace->project().folder()).findings) {
        EXPECT_THAT(finding.code, Not(testing::AnyOf(HasSubstr("leak"), HasSubstr("door"), HasSubstr("reach"))))
            << finding.message;
    }

    ASSERT_TRUE(workspace->project().save().empty());
    scene.start().play("90 left");
    EXPECT_EQ(scene.world().map->idOf(scene.world().place), "house");
    scene.play("180 right");
    EXPECT_EQ(scene.world().place, Place::Outside);
}

TEST_F(Operations, EverythingInTheCatalogueCanBeAddedAndDeletedWithoutATrace) {
    scene.game("[items.nut]\n[templates.crate]\ntype = 'prop'");
    open("[[inside]]\nid = 'hall'\n");
    const std::string before = text();
    for (const Recipe& recipe : catalogueOf(*workspace->game(), workspace->resources())) {
        SCOPED_TRACE(recipe.name);
        add(recipe.name, {10, 0, 10});
        ASSERT_EQ(workspace->selection.size(), 1);
        EXPECT_AT(item(workspace->selection.front()).position, 10, 0, 10, 1e-9);
        edit([&](MapEdit& map) { deleteThings(map, workspace->selection); });
        EXPECT_EQ(text(), before);
    }
}

TEST_F(Operations, APathMovesWithItsOwnerExceptForItsNamedPoints) {
    open(patrol);
    edit([](MapEdit& map) { moveThings(map, {entity("sentry")}, {{1, 0, 0}}); });
    EXPECT_THAT(text(), HasSubstr("position = [3, 0, 2]\nheading = \"east\"\npath = [[5, 0, 2], { at = \"post\""));
    edit([](MapEdit& map) { moveThings(map, {entity("sentry")}, {.pivot = {3, 0, 2}, .turn = 90}); });
    EXPECT_THAT(text(), HasSubstr("heading = \"south\"\npath = [[5, 0, 2]"));
}

TEST_F(Operations, CopiesHaveTheirOwnIdsAndUidsAndReferToEachOther) {
    open(patrol);
    edit([](MapEdit& map) { duplicateThings(map, {entity("post"), entity("sentry")}, {0, 0, 5}); });
    const EntityDefinition& copy = *item(entity("sentry_2")).entity;
    EXPECT_THAT(copy.uid, testing::MatchesRegex("[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}"));
    EXPECT_NE(copy.uid, item(entity("sentry")).entity->uid);
    EXPECT_EQ(copy.as<Actor>()->path.back().at, (Vec3{8, 0, 7}));
    EXPECT_EQ(workspace->selection, (Things{entity("post_2"), entity("sentry_2")}));
}

TEST_F(Operations, ACopiedHouseHasItsOwnInsideAndRoof) {
    open();
    add("house", {0, 0, -10});
    edit([](MapEdit& map) { duplicateThings(map, {inside("house")}, {12, 0, 0}); });
    EXPECT_EQ(mapVersion().membersOf(item(inside("house_2"))).size(),
              mapVersion().membersOf(item(inside("house"))).size());
    const Junction& door = *item(entity("house_door_2")).entity->as<Junction>();
    EXPECT_EQ(mapVersion().map->idOf(door.to), "house_2");
    EXPECT_EQ(door.enterTo->x, 12);
}

TEST_F(Operations, WhatIsCutKeepsItsUidOnAnotherMapAndTakesItsPointsAsNumbers) {
    open(patrol);
    const std::shared_ptr<const MapVersion> source = workspace->mapVersion();
    edit([](MapEdit& map) { deleteThings(map, {entity("sentry")}); });
    ASSERT_TRUE(workspace->addMap("yard", false));
    add("inside", {});
    edit([&](MapEdit& map) { pasteThings(map, {source.get(), {entity("sentry")}, true}, {0, 0, 1}, "room"); });
    const EntityDefinition& pasted = *item(entity("sentry")).entity;
    EXPECT_EQ(pasted.uid, source->find(entity("sentry"))->entity->uid);
    EXPECT_EQ(mapVersion().map->idOf(pasted.place), "room");
    EXPECT_EQ(pasted.as<Actor>()->path.back().at, (Vec3{8, 0, 3}));
}

TEST_F(Operations, RenamingAndDeletingMendWhatReferredToIt) {
    open(patrol);
    add("house", {0, 0, -10});
    edit([&](MapEdit& map) { renameThing(map, item(inside("house")), "inn"); });
    EXPECT_THAT(text(), Not(HasSubstr("\"house\"")));
    edit([&](MapEdit& map) { renameThing(map, item(entity("post")), "gate"); });
    EXPECT_THAT(text(), HasSubstr("{ at = \"gate\", pause = 3 }"));
    edit([](MapEdit& map) { deleteThings(map, {entity("gate")}); });
    EXPECT_THAT(text(), HasSubstr("{ at = [8, 0, 2], pause = 3 }"));
}

TEST_F(Operations, WhatWouldBreakTheMapIsRefusedWithTheLoadersReason) {
    open();
    const Outcome outcome = workspace->edit("Delete", [](MapEdit& map) { deleteThings(map, {entity("start")}); });
    EXPECT_THAT(outcome.error(), HasSubstr("no spawn"));
    EXPECT_EQ(workspace->project().nextUndo(), nullptr);
    EXPECT_FALSE(workspace->faults().hasErrors());
}

TEST_F(Operations, InheritedValuesAreOverriddenAndNeverChanged) {
    scene.game("[map_defaults]\nkill_y = -5\n[templates.walker]\ntype = 'npc'\npath = [[1, 0, 0], [2, 0, 0]]");
    open("[[entity]]\nid = 'a'\ntemplate = 'walker'\n");
    const std::string before = text();
    EXPECT_EQ(numberIn(item({}).inherited.find("kill_y")), -5);
    EXPECT_EQ(item(entity("a")).own.find("path"), nullptr);

    edit([](MapEdit& map) { map.set(entity("a"), {"path", 1U}, pointNode({3, 0, 0})); });
    EXPECT_EQ(text(), before + "path = [[1, 0, 0], [3, 0, 0]]\n");
    edit([](MapEdit& map) { map.unset(entity("a"), {"path"}); });
    EXPECT_EQ(text(), before);
}

TEST_F(Operations, SceneryFromMapDefaultsSurvivesTheFirstAddition) {
    scene.game("[map_defaults]\nscenery = [{ size = [9, 1, 9] }]")
        .map("entity = [{ id = 'a', type = 'spawn' }]")
        .start();
    workspace.emplace(scene.folder().path());
    add("box", {});
    EXPECT_EQ(mapVersion().map->scenery.size(), 2);
}

TEST_F(Operations, AnEntityOfAModelIsEditedByAnOverridingEntry) {
    scene.file("post.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "owl", "translation": [1, 0, 0], "extras": {"type": "npc", "speed": 3}}]})");
    open("[[scenery]]\nmodel = 'post.gltf'\nposition = [5, 0, 0]\n");
    const std::string before = text();
    EXPECT_EQ(numberIn(item(entity("owl")).inherited.find("speed")), 3);

    edit([](MapEdit& map) { moveThings(map, {entity("owl")}, {{0, 0, 2}}); });
    EXPECT_THAT(text(), HasSubstr("[[entity]]\nid = \"owl\"\nposition = [6, 0, 2]\n"));
    edit([](MapEdit& map) { map.unset(entity("owl"), {"position"}); });
    EXPECT_EQ(text(), before);
    edit([](MapEdit& map) { deleteThings(map, {entity("owl")}); });
    EXPECT_THAT(text(), HasSubstr("id = \"owl\"\nwhen = false\n"));
}

TEST(Fields, AreToldApartByTheKeyTable) {
    const KeyTables tables{&keysOf(Tag<EntityDefinition>{}), &findEntityType("platform")->keys,
                           &keysOf(Tag<MapDefinition>{})};
    const auto kind = [&](std::string_view name) { return kindOf(*findKey(tables, name)); };
    EXPECT_EQ(kind("solid"), FieldKind::Switch);
    EXPECT_EQ(kind("heading"), FieldKind::Heading);
    EXPECT_EQ(kind("speed"), FieldKind::Number);
    EXPECT_EQ(kind("position"), FieldKind::Numbers);
    EXPECT_EQ(kind("color"), FieldKind::Colour);
    EXPECT_EQ(kind("when"), FieldKind::Words);
    EXPECT_EQ(kind("path"), FieldKind::Tables);
    EXPECT_EQ(kind("camera"), FieldKind::Table);
    EXPECT_EQ(kind("data"), FieldKind::Other);
    EXPECT_THAT(choicesOf(*findKey(tables, "path_mode")), testing::ElementsAre("ping_pong", "loop", "once"));
}

} // namespace
} // namespace diorama::editor
