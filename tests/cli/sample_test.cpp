#include "game/input_file.h"
#include "game/playthrough.h"
#include "support/temp_folder.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::filesystem::path sampleFolder = std::filesystem::path(DIORAMA_SOURCE_DIR) / "examples/lantern-hollow";

using SamplePlaytest = testing::TestWithParam<std::string>;

TEST_P(SamplePlaytest, Passes) {
    const TempFolder folder;
    const std::string command = fmt::format("cd '{}' && '{}/diorama' test '{}' {} >out 2>&1", folder.path().string(),
                                            DIORAMA_BINARY_DIR, sampleFolder.string(), GetParam());
    EXPECT_EQ(std::system(command.c_str()), 0);
    EXPECT_THAT(folder.read("out"), HasSubstr("1 passed, 0 failed"));
}

INSTANTIATE_TEST_SUITE_P(SampleGame, SamplePlaytest, testing::ValuesIn(GameFolder(sampleFolder).stems("tests", ".lua")),
                         [](const auto& test) { return test.param; });

TEST(SampleGame, TheTourGoesThroughTheInnAndEndsOnTheMeadow) {
    Diagnostics diagnostics;
    const auto definition = loadGame(sampleFolder, diagnostics);
    ASSERT_TRUE(definition);
    const InputFile tour =
        parseInputFile(definition->folder.readText("tour.input").value(), "tour.input", diagnostics).value();
    Playthrough game = Playthrough::start(definition, tour.options, diagnostics).value();
    std::map<HappeningKind, std::vector<std::string>> logged;
    for (InputPlayer player(tour.spans); !player.isOver();) {
        game.step(player.next());
        for (const LogEntry& entry : game.log()) {
            logged[entry.happening.kind].push_back(entry.happening.id);
        }
    }

    EXPECT_THAT(diagnostics.all(), IsEmpty());
    EXPECT_THAT(logged[HappeningKind::Enter], ElementsAre("inn", "cellar"));
    EXPECT_EQ(game.world().map->id, "meadow");
    EXPECT_THAT(game.world().chain.presentGuests, ElementsAre("maki"));
    EXPECT_TRUE(isTruthy(game.world().progress.flags.at("Meadow.bridge_down")));
    for (const HappeningKind fault : {HappeningKind::Error, HappeningKind::Stuck, HappeningKind::Respawn}) {
        EXPECT_THAT(logged[fault], IsEmpty());
    }
}

} // namespace
} // namespace diorama
