#include "editor/model/checker.h"
#include "editor/opened.h"
#include "game/input_file.h"

#include <thread>

namespace diorama::editor {
namespace {

using testing::HasSubstr;

struct Solving : Opened {
    /// Opens a small yard with a gem in it, and a hatch to a cellar that has no way out.
    void openYard(std::string_view goal) {
        scene.game(std::string(goal) + "\n[items.gem]\n").map(R"(
            scenery = [{ position = [0, -1, 0], size = [8, 1, 8] }]
            entity = [{ id = "start", type = "spawn" },
                      { id = "gem", type = "pickup", item = "gem", position = [-3, 0, 0] },
                      { id = "hatch", type = "exit", map = "cellar", position = [3, 0, 0] }])");
        scene.map("scenery = [{ position = [0, -1, 0], size = [4, 1, 4] }]\nentity = [{ id = 's', type = 'spawn' }]",
                  "cellar");
        workspace.emplace(scene.start().folder().path());
    }

    std::optional<CheckReport> awaitReport() {
        std::optional<CheckReport> report;
        while (checker.isRunning()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            report = checker.takeReport();
        }
        return report;
    }

    std::vector<Finding> solve() {
        checker.solve(workspace->project().folder());
        return awaitReport().value().findings;
    }

    void watch(const Finding& finding) {
        Diagnostics faults;
        const InputFile replay = parseInputFile(finding.replay, "replay", faults).value();
        scene.start(replay.options).play(finding.replay);
    }

    Checker checker;
};

TEST_F(Solving, ASoftlockHasAReplayAndGoesWithAnUnsavedEdit) {
    openYard("goal = 'has(\"gem\")'");
    const std::vector<Finding> findings = solve();
    ASSERT_GE(findings.size(), 2);
    EXPECT_EQ(findings[0].code, "softlock");
    EXPECT_EQ(findings[1].map, "main");
    EXPECT_EQ(findings[1].subject, "hatch");
    watch(findings[1]);
    EXPECT_EQ(scene.world().map->id, "cellar");

    edit([](MapEdit& map) { deleteThings(map, {entity("hatch")}); });
    const Finding verdict = solve().at(0);
    EXPECT_EQ(verdict.code, "finishable");
    EXPECT_FALSE(verdict.replay.empty());
}

TEST_F(Solving, AGameWithNoGoalIsToldSoAndAStoppedSearchReportsNothing) {
    openYard("");
    EXPECT_THAT(solve().at(0).message, HasSubstr("goal"));
    checker.solve(workspace->project().folder());
    checker.cancel();
    EXPECT_FALSE(awaitReport().has_value());
}

} // namespace
} // namespace diorama::editor
