#include "editor/model/prefabs.h"
#include "editor/model/sample.h"
#include "editor/opened.h"
#include "editor/view/picking.h"

namespace diorama::editor {
namespace {

using testing::HasSubstr;

Thing prefab(std::size_t index) {
    return {.kind = Thing::Kind::Prefab, .index = index};
}

struct Prefabs : Opened {
    /// Opens a map with a house at (0, 0, -6), and makes the prefab "inn" of it.
    void makeInn() {
        open();
        add("house", {0, 0, -6});
        const Outcome outcome = makePrefab(*workspace, "inn", {0, 0, -6});
        ASSERT_TRUE(outcome.has_value()) << outcome.error();
    }

    [[nodiscard]] const EntityDefinition& loaded(const std::string& id) const {
        return mapVersion().map->entities.at(mapVersion().map->entityIndices.at(id));
    }

    [[nodiscard]] Sample sample(std::string_view name) {
        const std::vector<Recipe> recipes = catalogueOf(*workspace->game(), workspace->resources());
        return sampleOf(*std::ranges::find(recipes, name, &Recipe::name), *workspace);
    }
};

TEST_F(Prefabs, AHouseBecomesAPrefabWhereItStoodAndCanStillBeEntered) {
    makeInn();
    EXPECT_THAT(text(),
                testing::EndsWith("[[prefab]]\nfile = \"prefabs/inn.toml\"\nid = \"inn\"\nposition = [0, 0, -6]\n"));
    EXPECT_THAT(text(), testing::Not(HasSubstr("house")));
    EXPECT_EQ(workspace->selection, Things{prefab(0)});
    ASSERT_TRUE(workspace->project().save().empty());
    scene.start().play("180 up");
    EXPECT_EQ(scene.world().map->idOf(scene.world().place), "inn.house");
}

TEST_F(Prefabs, MakingOneIsOneUndoThatTakesItsFileAway) {
    makeInn();
    workspace->openMap("prefabs/inn.toml");
    workspace->undo();
    EXPECT_EQ(workspace->mapId(), "main");
    EXPECT_NE(mapVersion().find(inside("house")), nullptr);
    EXPECT_THAT(prefabFiles(*workspace->game(), workspace->resources()), testing::IsEmpty());
    workspace->redo();
    EXPECT_EQ(workspace->mapId(), "main");
    EXPECT_NE(mapVersion().find(prefab(0)), nullptr);
}

TEST_F(Prefabs, AnInstanceIsPickedMovedTurnedAndCopiedWhole) {
    makeInn();
    EXPECT_EQ(thingsAlong({mapVersion()}, {{1, 20, -6}, -up}).at(0).item->thing, prefab(0));
    edit([](MapEdit& map) { moveThings(map, {prefab(0)}, {{10, 0, 0}, {0, 0, -6}, 90}); });
    EXPECT_AT(loaded("inn.house_door").position, 7.15, 0, -6, 1e-3);
    edit([](MapEdit& map) { duplicateThings(map, {prefab(0)}, {0, 0, 20}); });
    EXPECT_AT(loaded("inn_2.house_door").position, 7.15, 0, 14, 1e-3);
    EXPECT_THAT(item(prefab(1)).parts, testing::SizeIs(1));
    edit([](MapEdit& map) { deleteThings(map, {prefab(0)}); });
    EXPECT_EQ(item(prefab(0)).name, "inn_2");
}

TEST_F(Prefabs, AChangeToTheOpenPrefabReachesEveryInstanceAndUndoGoesBackThere) {
    makeInn();
    add("inn", {20, 0, 0});
    workspace->openMap(fileOfPrefab(item(prefab(1)), *workspace->game()).value());
    add("npc", {1, 0, 5});
    workspace->openMap("main");
    EXPECT_AT(loaded("inn.npc").position, 1, 0, -1, 1e-6);
    EXPECT_AT(loaded("inn_2.npc").position, 21, 0, 5, 1e-6);
    workspace->undo();
    EXPECT_EQ(workspace->mapId(), "prefabs/inn.toml");
    EXPECT_EQ(mapVersion().find(entity("npc")), nullptr);
}

TEST_F(Prefabs, JumpsLandWhereTheyDidAndWhatWasInAnInsideStaysThere) {
    open("[[inside]]\nid = 'cave'\n[[entity]]\nid = 's'\ntype = 'spring'\ninside = 'cave'\nposition = [4, 0, 0]\n"
         "target = [9, 0, 0]\n");
    workspace->selection = {entity("s"), scenery(0)};
    EXPECT_THAT(makePrefab(*workspace, "hop", {}).error(), HasSubstr("inside"));
    workspace->selection = {entity("s")};
    ASSERT_TRUE(makePrefab(*workspace, "hop", {4, 0, 0}).has_value());
    EXPECT_AT(loaded("hop.s").as<Launcher>()->target.value(), 9, 0, 0, 1e-6);
    EXPECT_EQ(loaded("hop.s").place, Place{0});
}

TEST_F(Prefabs, BadNamesAndOneThatHoldsItselfAreRefused) {
    makeInn();
    EXPECT_THAT(makePrefab(*workspace, "../x", {}).error(), HasSubstr("letters"));
    EXPECT_THAT(makePrefab(*workspace, "INN", {}).error(), HasSubstr("already"));
    workspace->openMap("prefabs/inn.toml");
    const std::string before = text();
    const Outcome outcome = workspace->edit("Nest", [](MapEdit& map) {
        map.add(Thing::Kind::Prefab, tableNode({{"file", textNode("prefabs/inn.toml")}, {"id", textNode("again")}}));
    });
    EXPECT_THAT(outcome.error(), HasSubstr("itself"));
    EXPECT_EQ(text(), before);
}

TEST_F(Prefabs, AnErrorInTheOpenPrefabNamesItsOwnFileAndLine) {
    scene.file("prefabs/hut.toml", "entity = [{ id = 'n', type = 'npc' }]\n[[scenery]]\nsize = 'big'\n");
    open();
    workspace->openMap("prefabs/hut.toml");
    EXPECT_THAT(workspace->faults().text(), testing::StartsWith("prefabs/hut.toml:3:"));
    saveElsewhere("prefabs/hut.toml", "entity = [{ id = 'n', type = 'npc' }]\n");
    EXPECT_TRUE(mapVersion().isLoaded);
    EXPECT_THAT(mapVersion().items, testing::SizeIs(2));
}

TEST_F(Prefabs, SamplesKnowTheirSizeOrWhyTheyDoNotLoad) {
    scene.file("kit/broken.glb", "not a model");
    makeInn();
    EXPECT_AT(sample("inn").bounds.size(), 9, 5.5, 7, 1e-3);
    EXPECT_TRUE(sample("wall").suitsSide());
    EXPECT_FALSE(sample("floor").suitsSide());
    EXPECT_EQ(sample("wall").likelyCell(), 4);
    EXPECT_THAT(sample("broken").fault, HasSubstr("broken.glb"));
}

} // namespace
} // namespace diorama::editor
