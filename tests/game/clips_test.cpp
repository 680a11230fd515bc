#include "game/state_json.h"
#include "support/puppet.h"
#include "support/scene.h"
#include "world/acts.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string puppetCast = R"(
party = ["knight", "plain"]
[characters.plain]
[characters.knight]
model = "puppet.glb"
clips = { walk = "Walking", greet = "Bow" }
hide = ["Sword"]
)";

class Clips : public testing::Test {
protected:
    Clips() {
        scene.file("puppet.glb", puppetGlb()).file("sheet.svg", R"(<svg width="40" height="40"></svg>)");
        scene.file("sheet.toml", "image = 'sheet.svg'\nframe_size = [10, 10]\ndirections = ['down', 'side', 'up']\n"
                                 "clips = { walk = [0, 1], talk = [2] }");
    }

    /// Starts with `event` as the map is entered, and an entity "it" to the north that has `keys`.
    void start(const std::string& keys, const std::string& event = "") {
        scene.game(puppetCast).script("function events.go() " + event + " end");
        scene.map("on_enter = 'go'\n" + meadow + "[[entity]]\nid = 'it'\nposition = [0, 0, -5]\n" + keys).start();
    }

    /// As the state's JSON has it, with "null" for none.
    std::string clip(const std::string& id = "player") {
        const auto state = nlohmann::json::parse(stateJson(scene.playthrough(), {}));
        const auto& found = (id == "player" ? state.at("player") : state.at("entities").at(id)).at("clip");
        return found.is_null() ? "null" : found.get<std::string>();
    }

    std::size_t meshesOf(std::string_view id) {
        return shownLook(scene.world(), scene.world().indexOf(scene.entity(id)))->instances->size();
    }

    Scene scene;
};

TEST_F(Clips, FollowWhatACharacterWithAModelDoes) {
    start("type = 'marker'");
    const std::vector<std::pair<std::string, std::string>> steps{
        {"5", "idle"},  {"20 right", "walk"}, {"30", "idle"},      {"5 jump", "jump"},
        {"15", "jump"}, {"40", "idle"},       {"2 switch", "null"}};
    for (const auto& [input, wanted] : steps) {
        scene.play(input);
        EXPECT_EQ(clip(), wanted) << input;
    }
    EXPECT_EQ(clip("it"), "null");
}

TEST_F(Clips, AJumpHasNoStandingStillAtItsTopEvenAfterASnapshot) {
    start("type = 'marker'");
    scene.play("5; 3 jump");
    while (!scene.world().leader().body.footing) {
        scene.playthrough().restore(scene.playthrough().snapshot());
        ASSERT_EQ(clip(), "jump");
        scene.play("1 jump");
    }
}

TEST_F(Clips, OfASpriteAreNamedWithoutTheirDirection) {
    scene.file("a.dialogue", "it: Well met, and what a long way you have come to get here.");
    start("type = 'npc'\nsprite = 'sheet.toml'", "wait(0.1) entity('it'):walk_to({ 1, 0, -5 }) say('a.dialogue')");
    std::vector<std::string> seen;
    scene.play("240", [&] {
        if (seen.empty() || seen.back() != clip("it")) {
            seen.push_back(clip("it"));
        }
    });
    std::erase(seen, "idle");
    EXPECT_THAT(seen, ElementsAre("walk", "talk"));
    EXPECT_EQ(clip("it"), "idle");
}

TEST_F(Clips, AScriptPlaysAClipOrAnAnimationOnAnyoneWithAModel) {
    start("type = 'npc'\ncharacter = 'knight'", "entity('player'):play('greet') entity('it'):play('swell') wait(1) "
                                                "entity('it'):play(nil) entity('player'):play('gret')");
    scene.wait(5);
    EXPECT_EQ(clip(), "greet");
    EXPECT_EQ(clip("it"), "swell");
    scene.wait(60);
    EXPECT_EQ(clip("it"), "idle");
    EXPECT_THAT(scene.logged(HappeningKind::Error), ElementsAre(HasSubstr(R"(did you mean "greet"?)")));
}

TEST_F(Clips, AnEntitysOwnKeysComeBeforeItsCharacters) {
    start("type = 'npc'\ncharacter = 'knight'\nhide = []\nclips = { idle = '' }");
    EXPECT_EQ(meshesOf("knight"), 1U);
    EXPECT_EQ(meshesOf("it"), 2U);
    EXPECT_EQ(clip("it"), "null");
    EXPECT_TRUE(scene.entity("it").definition->look->clips.contains("walk"));
}

TEST_F(Clips, AScriptSpawnsAndRedressesCharactersWithModels) {
    start("type = 'npc'\ncharacter = 'knight'\nhide = 'Body'",
          "map.spawn({ type = 'npc', id = 'new', character = 'knight', position = { 5, 0, 0 } }) wait(0.5) "
          "entity('new'):set({ hide = {}, clips = { idle = 'Bow' } }) entity('it'):set({ sprite = 'sheet.toml' }) "
          "entity('player'):set({ sprite = 'sheet.svg' })");
    scene.wait(5);
    EXPECT_EQ(meshesOf("new"), 1U);
    scene.play("60 right");
    EXPECT_EQ(meshesOf("new"), 2U);
    EXPECT_EQ(shownLook(scene.world(), scene.world().indexOf(scene.entity("it"))), nullptr);
    EXPECT_EQ(shownLook(scene.world(), 0), nullptr);
    EXPECT_EQ(clip(), "idle");
    EXPECT_THAT(scene.logged(HappeningKind::Error), ElementsAre());
}

TEST_F(Clips, AnAnimationThatIsNamedLoopsInPlaceOfThem) {
    start("type = 'prop'\nmodel = 'puppet.glb'\nanimation = 'Bow'");
    EXPECT_EQ(clip("it"), "Bow");
}

TEST_F(Clips, PosesAndHiddenNodesNeverReachTheSimulation) {
    const auto hashWith = [&](const std::string& keys) {
        scene.map(meadow + "[[scenery]]\nmodel = 'puppet.glb'\nposition = [3, 0, 0]\n" + keys).start().play("90 right");
        EXPECT_LT(scene.position().x, 3);
        return scene.playthrough().hash();
    };
    EXPECT_EQ(hashWith(""), hashWith("animation = 'Swell'\nhide = 'Bone1'"));
    EXPECT_EQ(scene.world().map->scenery.size(), 2U);
    hashWith("hide = 'Bone1'");
    EXPECT_EQ(scene.world().map->scenery.back().look.instances->size(), 1U);
    EXPECT_TRUE(scene.world().map->scenery.back().look.lamps.empty());
}

TEST_F(Clips, MistakesAreNamedAtTheirLine) {
    const auto refusal = [](const std::string& game, const std::string& map) {
        Scene other;
        return other.file("puppet.glb", puppetGlb()).game(game).map(map + "\n" + meadow).loadMessages();
    };
    const std::string knight = "[characters.knight]\nmodel = 'puppet.glb'\n";
    EXPECT_THAT(refusal(knight + "clips = { walk = 'Walkign' }", ""),
                HasSubstr(R"(game.toml:4:18: error: unknown animation "Walkign"; did you mean "Walking"?)"));
    EXPECT_THAT(refusal(knight + "hide = ['Body', 'Swrod']", ""),
                HasSubstr(R"(game.toml:4:17: error: unknown node "Swrod"; did you mean "Sword"?)"));
    EXPECT_THAT(refusal("[characters.knight]\nclips = { walk = 'Walking' }", ""),
                HasSubstr(R"("clips" needs a "model")"));
    EXPECT_THAT(refusal("", "[[scenery]]\nmodel = 'puppet.glb'\nhide = ['sword']"),
                HasSubstr(R"(main.toml:3:9: error: unknown node "sword"; did you mean "Sword"?)"));
    EXPECT_THAT(refusal("", "[[scenery]]\nhide = ['Sword']"), HasSubstr(R"("hide" needs a "model")"));
    EXPECT_THAT(refusal("", "[[entity]]\nid = 'a'\ntype = 'prop'\nhide = ['Sword']"),
                HasSubstr(R"("hide" needs a "model")"));
}

} // namespace
} // namespace diorama
