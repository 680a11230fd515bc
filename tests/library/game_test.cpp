#include "diorama/game.h"
#include "support/scene.h"

#include <gmock/gmock.h>

#include <thread>

namespace diorama::core {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string lever = R"(
[[entity]]
id = "lever"
type = "prop"
position = [0, 0, -1.5]
data = { weight = 2.5 }
interact = { kind = "lever", turns = [3, "left"] }
)";

const std::string weevil = R"(
[[entity]]
id = "weevil"
type = "enemy"
position = [2, 0, 0]
encounter = { enemies = ["weevil"] }
)";

class Library : public testing::Test {
protected:
    Library() {
        host.report = [this](const Message& message) { messages.push_back(message.text); };
        folder.write("game.toml", R"(
            party = ["pip", "bram"]
            flags = { pulled = false, Quest.acorns = 0 }
            characters = { pip = {}, bram = {} }
            items = { acorn = {} })");
    }

    std::unique_ptr<Game> start(const std::string& map = "", const Options& options = {}) {
        folder.write("maps/main.toml", meadow + map);
        return Game::start(folder.path(), options, host);
    }

    static void hold(Game& game, int ticks, const Input& input = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            game.step(input);
        }
    }

    static void press(Game& game, Action action) {
        game.step();
        game.step({{action}});
    }

    TempFolder folder;
    Host host;
    std::vector<std::string> messages;
};

TEST_F(Library, ShowsAScriptsListAndSteersIt) {
    folder.write("scripts/a.lua", R"(on("map_changed", function() game.queue("ask") end)
        function events.ask() ui.list({ "One", { text = "Two", detail = 2 } }, { title = "Pick" }) end)");
    const auto game = start();
    press(*game, Action::Down);
    const List list = game->list().value();
    EXPECT_EQ(list.title + list.items.at(list.selected).text + list.items.at(1).detail, "PickTwo2");
    press(*game, Action::Interact);
    EXPECT_FALSE(game->list());
}

TEST_F(Library, PlaysAsTheEngineDoesToTheBit) {
    Scene scene;
    scene.map(meadow).start({.seed = 7}).play("20 right; 1 jump; 30 move=0.25,-0.5 look=1,0");

    const auto game = Game::start(scene.folder().path(), {.seed = 7});
    hold(*game, 20, {{Action::Right}});
    hold(*game, 1, {{Action::Jump}});
    hold(*game, 30, {.move = {0.25, -0.5}, .look = {1, 0}});
    EXPECT_THAT(game->json(), HasSubstr(scene.playthrough().hash()));
    EXPECT_EQ(game->tick(), 51);
    EXPECT_EQ(game->leader().position.x, scene.position().x);
    EXPECT_THAT(game->json(), HasSubstr(R"("tick":51)"));
}

TEST_F(Library, HoldsAGamesOwnActionsByTheirIds) {
    Scene scene;
    scene.game("actions.ring = {}\nflags.heard = ''").map(meadow);
    scene.script("on('action', function(name) flags.heard = name end)").start();
    const auto game = Game::start(scene.folder().path(), {}, host);
    game->step({.ownActions = {"ring", "rung"}});
    EXPECT_EQ(game->flag("heard").text(), "ring");
    EXPECT_THAT(messages, ElementsAre(HasSubstr(R"(unknown action "rung")")));
}

TEST_F(Library, ShowsThePartyTheMapAndTheCamera) {
    host.interactions["lever"] = [](Game&, const Entity&, const Value&) {};
    const auto game = start(lever);
    game->step();
    EXPECT_EQ(game->prompt()->id, "lever");
    hold(*game, 60, {{Action::Right}});

    EXPECT_EQ(game->map(), "main");
    EXPECT_EQ(game->inside(), "");
    EXPECT_EQ(game->leader().character, "pip");
    EXPECT_NEAR(game->leader().velocity.x, 6.5, 1e-6);
    EXPECT_EQ(game->leader().heading, 90);
    EXPECT_EQ(game->chain().at(0).id, "bram");
    EXPECT_NEAR(game->leader().position.x - game->chain().at(0).position.x, 1.41, 0.05);
    EXPECT_EQ(game->entities().at(1).data["weight"].number(), 2.5);
    EXPECT_GT(game->camera().eye.z, 7);
    EXPECT_FALSE(game->prompt());

    game->step({{Action::Jump}});
    EXPECT_EQ(game->log().at(0).kind, "sound");
    EXPECT_FALSE(game->leader().isGrounded);
}

TEST_F(Library, ABrokenGameDoesNotStartAndSaysWhere) {
    EXPECT_EQ(start("postion = [0, 0, 0]"), nullptr);
    EXPECT_THAT(messages, ElementsAre(HasSubstr(R"(maps/main.toml:8:1: error: unknown key "postion")")));
}

TEST_F(Library, AHostsInteractionGetsItsEntityAndItsTable) {
    host.interactions["lever"] = [](Game& game, const Entity& entity, const Value& params) {
        EXPECT_EQ(entity.id, "lever");
        EXPECT_EQ(params["turns"][1].text(), "left");
        game.call("inventory.add", {"acorn", params["turns"][0]});
        game.setFlag("pulled", true);
    };
    const auto game = start(lever);
    press(*game, Action::Interact);
    EXPECT_TRUE(game->flag("pulled").boolean());
    EXPECT_EQ(game->call("inventory.count", {"acorn"})->number(), 3);
    EXPECT_THAT(messages, IsEmpty());
}

TEST_F(Library, AHostFightsABattleATickAtATime) {
    std::vector<int> ticks;
    host.battle = [&](Game&, const Battle& battle) {
        ticks.push_back(battle.tick);
        EXPECT_EQ(battle.encounter["enemies"][0].text(), "weevil");
        return battle.pressed.has(Action::Jump) ? std::optional(Battle::Result::Won) : std::nullopt;
    };
    const auto game = start(weevil);
    while (ticks.empty() && game->tick() < 200) {
        game->step({{Action::Right}});
    }
    EXPECT_FALSE(game->isPlayerFree());
    press(*game, Action::Jump);
    EXPECT_THAT(ticks, ElementsAre(0, 1, 2));
    EXPECT_TRUE(game->isPlayerFree());
    EXPECT_EQ(game->entities().size(), 1);
}

TEST_F(Library, AHandlerThatThrowsIsReportedAndControlReturns) {
    host.battle = [](Game&, const Battle&) -> std::optional<Battle::Result> { throw std::runtime_error("no dice"); };
    const auto game = start(weevil);
    hold(*game, 60, {{Action::Right}});
    EXPECT_THAT(messages, ElementsAre(HasSubstr(R"(error: the host's battle handler failed: "no dice")")));
    EXPECT_TRUE(game->isPlayerFree());
}

TEST_F(Library, AHandlerCannotStepTheGame) {
    host.interactions["lever"] = [](Game& game, const Entity&, const Value&) { game.step(); };
    const auto game = start(lever);
    press(*game, Action::Interact);
    game->step();
    EXPECT_EQ(game->tick(), 3);
    EXPECT_THAT(messages, ElementsAre(HasSubstr("a handler cannot step the game")));
}

TEST_F(Library, GoesBackToASnapshotOfItsOwnButNotFromAHandler) {
    Snapshot before;
    host.interactions["lever"] = [&](Game& game, const Entity&, const Value&) {
        game.setFlag("pulled", true);
        EXPECT_FALSE(game.restore(before));
    };
    auto game = start(lever);
    before = game->snapshot();
    press(*game, Action::Interact);
    const std::string pulled = game->json();
    EXPECT_THAT(messages, ElementsAre(HasSubstr("a handler cannot restore")));

    ASSERT_TRUE(game->restore(before));
    EXPECT_EQ(game->tick(), 0);
    EXPECT_FALSE(game->flag("pulled").boolean());
    press(*game, Action::Interact);
    EXPECT_EQ(game->json(), pulled);

    game = start(lever);
    EXPECT_FALSE(game->restore(before));
    EXPECT_FALSE(game->restore({}));
    EXPECT_THAT(messages.back(), HasSubstr("only into the game that it was taken of"));
}

TEST_F(Library, ValuesGoToScriptsAndBack) {
    folder.write("scripts/main.lua", R"(
        function echo(given) print("echo") return { given = given, kind = math.type(given.count) } end)");
    const auto game = start();
    const Value sent = Value::Table{{"count", 2}, {"list", Value::List{true, 0.5, "é"}}};
    const Value back = *game->call("echo", {sent});
    EXPECT_EQ(back["kind"].text(), "integer");
    EXPECT_TRUE(back["given"]["list"][0].boolean());
    EXPECT_EQ(back["given"]["list"][1].number(), 0.5);
    EXPECT_EQ(back["given"]["list"][2].text(), "é");
    EXPECT_EQ(back["nothing"][4]["here"].kind(), Value::Kind::Null);
    EXPECT_THAT(messages, ElementsAre("echo"));
}

TEST_F(Library, WrongCallsAreReported) {
    const auto game = start();
    EXPECT_FALSE(game->call("nothing"));
    EXPECT_FALSE(game->call("wait", {1}));
    EXPECT_FALSE(game->setFlag("puled", true));
    EXPECT_EQ(game->flag("puled").kind(), Value::Kind::Null);
    EXPECT_THAT(messages,
                ElementsAre(HasSubstr("unknown function"), HasSubstr("wait"), HasSubstr(R"(did you mean "pulled")")));
}

TEST_F(Library, ShowsDialogue) {
    folder.write("scripts/main.lua", R"(
        function events.ask() flags.Quest.acorns = ui.choose({ "One", "Two" }, { prompt = "How many?" }) end)");
    const auto game = start();
    game->call("game.queue", {"ask"});
    hold(*game, 60);
    press(*game, Action::Down);
    EXPECT_EQ(game->textBox()->text, "How many?");
    EXPECT_THAT(game->textBox()->choices, ElementsAre("One", "Two"));
    EXPECT_EQ(game->textBox()->selected, 1);
    press(*game, Action::Interact);
    hold(*game, 10);
    EXPECT_EQ(game->flag("Quest.acorns").number(), 2);
}

TEST_F(Library, EachActionReachesScriptsByItsName) {
    const auto game = start();
    const std::array names{"up",     "down",    "left",     "right",  "jump",         "interact",
                           "cancel", "ability", "ability2", "switch", "center_camera"};
    for (std::size_t action = 0; action < names.size(); ++action) {
        game->step({{static_cast<Action>(action)}});
        EXPECT_TRUE(game->call("input.held", {names[action]})->boolean()) << names[action];
    }
}

TEST_F(Library, SavesAndGoesOn) {
    const TempFolder saves;
    const auto first = start("", {.flags = {"Quest.acorns=4"}, .saves = saves.path()});
    first->call("game.save", {"a"});
    first->step();
    EXPECT_EQ(start("", {.saves = saves.path(), .load = "a"})->flag("Quest.acorns").number(), 4);
}

TEST_F(Library, AStickThatIsNotANumberIsAtRest) {
    const auto game = start();
    hold(*game, 10, {.move = {std::nan(""), std::nan("")}});
    EXPECT_EQ(game->leader().position.x, 0);
}

TEST_F(Library, GamesOnSeparateThreadsAgree) {
    const std::array games{start(), start()};
    {
        const std::jthread one([&] { hold(*games[0], 300, {{Action::Right, Action::Jump}}); });
        const std::jthread other([&] { hold(*games[1], 300, {{Action::Right, Action::Jump}}); });
    }
    EXPECT_EQ(games[0]->json(), games[1]->json());
}

} // namespace
} // namespace diorama::core
