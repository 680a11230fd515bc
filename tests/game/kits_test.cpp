#include "support/scene.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

Scene& withFishingKit(Scene& scene, const std::string& tables, const std::string& mapKeys = "") {
    return scene.game("kits = ['fishing']\nflags = { said = '' }\nitems.worm = {}\n" + tables)
        .file("kits/fishing/kit.toml", R"(
            [tables.fish]
            name = { type = "text", required = true }
            weight = { type = "number", min = 0, default = 1 }
            bait = { type = "item" }
            [game]
            fish = { type = "fish", by = "id" }
            [map]
            bites = { type = "id", of = "fish", list = true }
            [interactions.fish]
            depth = { type = "integer", max = 9 })")
        .file("kits/fishing/scripts/fish.lua", R"(
            function interactions.fish()
              local fish = game.kit("fishing").fish[map.kit("fishing").bites[1]]
              flags.said = fish.id .. " " .. fish.index .. " " .. fish.weight
            end)")
        .file("kits/fishing/maps/pond.toml", meadow)
        .map(mapKeys + meadow + "[[entity]]\nid = 'rod'\ntype = 'marker'\ninteract = { kind = 'fish' }");
}

constexpr const char* twoFish = "[fishing.fish.pike]\nname = 'Pike'\n[fishing.fish.eel]\nname = 'Eel'\n";

TEST(Kits, GiveScriptsTheirKeysWithDefaults) {
    Scene scene;
    withFishingKit(scene, twoFish, "fishing.bites = ['eel']\n").start().play("1 interact; 2");
    EXPECT_EQ(scene.flag("said"), "eel 2 1");
}

TEST(Kits, AGameReplacesWhatAKitDefinesAndPushesItsMaps) {
    Scene scene;
    withFishingKit(scene, twoFish).script("function interactions.fish() map.push('fishing/pond') end");
    scene.start().play("1 interact; 2").settle();
    EXPECT_EQ(scene.world().map->id, "fishing/pond");
    EXPECT_THAT(scene.logged(HappeningKind::Error), IsEmpty());
}

TEST(Kits, TheirKeysGetTheEnginesErrors) {
    const auto messagesFor = [](const std::string& tables, const std::string& mapKeys = "") {
        Scene scene;
        return withFishingKit(scene, tables, mapKeys).loadMessages();
    };
    EXPECT_THAT(messagesFor("[fishing.fish.eel]\nname = 'Eel'\nwieght = 2"),
                AllOf(HasSubstr("game.toml:7:"), HasSubstr(R"(did you mean "weight"?)")));
    EXPECT_THAT(messagesFor("[fishing.fish.eel]\nname = 'Eel'\nbait = 'wurm'"), HasSubstr(R"(did you mean "worm"?)"));
    EXPECT_THAT(messagesFor("[fishing.fish.eel]\nname = 'Eel'\nweight = -1"), HasSubstr("game.toml:7:"));
    EXPECT_THAT(messagesFor("[fishing.fish.eel]\nweight = 1"), HasSubstr(R"("name")"));
    EXPECT_THAT(messagesFor(twoFish, "fishing.bites = ['pyke']\n"),
                AllOf(HasSubstr("maps/main.toml:1:"), HasSubstr(R"(did you mean "pike"?)")));
}

TEST(Kits, AFaultInTheDeclarationsNamesItsLine) {
    for (const auto& [declaration, cause] :
         {std::pair("a = { type = 'intger' }", R"(did you mean "integer"?)"),
          std::pair("a = { type = 'id' }", R"("of")"), std::pair("a = { type = 'choice' }", R"("choices")"),
          std::pair("a = { type = 'integer', default = 'x' }", "whole number")}) {
        Scene scene;
        scene.game("kits = ['mine']").map(meadow).file("kits/mine/kit.toml", std::string("[game]\n") + declaration);
        EXPECT_THAT(scene.loadMessages(), AllOf(HasSubstr("kits/mine/kit.toml:2:"), HasSubstr(cause)));
    }
    Scene scene;
    EXPECT_THAT(scene.game("kits = ['../x']").map(meadow).loadMessages(), HasSubstr("a kit's name has only"));
}

} // namespace
} // namespace diorama
