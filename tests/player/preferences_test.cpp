#include "player/preferences.h"
#include "support/temp_folder.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::Contains;
using testing::Not;

class PlayersSettings : public testing::Test {
protected:
    [[nodiscard]] Preferences open(bool isReadOnly = false) {
        return {game, {folder.path(), isReadOnly}, devices, messages};
    }

    TempFolder folder;
    GameDefinition game;
    std::string said;
    Messages messages{[this](const Diagnostic& message) { said += toString(message); }};
    Window window = Window::openHidden().value();
    Devices devices{window};
};

TEST_F(PlayersSettings, AreKeptUnlessTheyAreReadOnly) {
    open().update({.musicVolume = 3});
    open(true).update({.musicVolume = 1});
    EXPECT_EQ(open().settings().musicVolume, 3);
}

TEST_F(PlayersSettings, ALanguageThatTheGameHasLostIsForgotten) {
    open().update({.language = "fr"});
    EXPECT_EQ(open().settings().language, "");
}

TEST_F(PlayersSettings, AGamesOwnActionIsReboundByItsIdAndOutlivesANewVersion) {
    game.actions.add("map");
    game.input["map"] = {"M", "pad:back"};
    Preferences preferences = open();
    EXPECT_THAT(devices.controlsOf(Action::Switch), Not(Contains(findControl("pad:back").value())));
    preferences.update(preferences.rebound(*game.actions.find("map"), "N"));
    game.actions = {};
    game.actions.add("atlas");
    game.actions.add("map");
    std::ignore = open();
    EXPECT_EQ(devices.inUse().controlOf(*game.actions.find("map")), findControl("N").value());
    game.actions = {};
    std::ignore = open();
    EXPECT_EQ(said, "");
}

TEST_F(PlayersSettings, AnActionThatLosesItsOnlyKeyGetsTheOneThatWasDisplaced) {
    Preferences preferences = open();
    preferences.update(preferences.rebound(Action::Jump, "Escape"));
    EXPECT_THAT(devices.controlsOf(Action::Jump), Contains(findControl("Escape").value()));
    EXPECT_THAT(devices.controlsOf(Action::Jump), Contains(findControl("pad:a").value()));
    EXPECT_THAT(devices.controlsOf(Action::Menu), Contains(findControl("Space").value()));
    EXPECT_THAT(devices.controlsOf(Action::Menu), Not(Contains(findControl("Escape").value())));
}

TEST_F(PlayersSettings, AnUnknownKeyLeavesTheGamesOwnControls) {
    folder.write("player.settings", R"({"input": {"jump": ["No such key"]}})");
    const Preferences preferences = open();
    EXPECT_THAT(said, testing::HasSubstr("the saved controls are not used"));
    EXPECT_THAT(devices.controlsOf(Action::Jump), Contains(findControl("Space").value()));
}

} // namespace
} // namespace diorama
