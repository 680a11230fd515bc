#include "editor/opened.h"

#include <fmt/core.h>
#include <sys/wait.h>

namespace diorama::editor {
namespace {

using testing::HasSubstr;

/// In the scene's folder with no display. `$diorama` is the real program, and all that is printed goes to "log".
int shell(const Scene& scene, std::string_view command) {
    const std::string line = fmt::format("cd '{0}' && unset DISPLAY WAYLAND_DISPLAY && export XDG_DATA_HOME='{0}/data' "
                                         "SDL_AUDIODRIVER=dummy diorama='{1}/diorama' && {2} >log 2>&1 </dev/null",
                                         scene.folder().path().string(), DIORAMA_BINARY_DIR, command);
    const int status = std::system(line.c_str());
    return WEXITSTATUS(status);
}

TEST(Window, AHouseAGuardTilesAndAPrefabAreAddedWithTheMouseAndKeysAndTheSavedGameRuns) {
    const std::string original = "# Mind this comment.\r\n" + meadow;
    Scene scene;
    scene.game("title = 'Before'").map(original).start();
    ASSERT_EQ(shell(scene, "timeout 600 xvfb-run -a -s '-noreset -screen 0 1280x720x24' '" DIORAMA_SOURCE_DIR
                           "/tests/editor/build-a-house' \"$diorama\""),
              0)
        << scene.folder().read("log");
    const std::string saved = scene.folder().read("maps/main.toml");
    EXPECT_THAT(saved, testing::StartsWith("# Mind this comment.\r\n"));
    EXPECT_THAT(saved, testing::Not(HasSubstr("guard_2")));

    const Node root = parseFile(saved, "").value();
    EXPECT_THAT(elementsIn(nodeAt(root, {"tiles", std::size_t{0}, "rows"})), testing::SizeIs(1)) << saved;
    ASSERT_THAT(elementsIn(root.find("prefab")), testing::SizeIs(1)) << saved;
    EXPECT_THAT(scene.folder().read(std::string(elementsIn(root.find("prefab"))[0].textAt("file"))),
                HasSubstr("character = "));

    scene.start();
    const Node first = parseFile(scene.folder().read("first-save.toml"), "").value();
    const Vec3 post = scene.entity("guard").position();
    EXPECT_LT(post.x, pointIn(elementsIn(first.find("entity")).back().find("position")).value().x - 1);
    EXPECT_EQ(scene.entity("guard").definition->as<Actor>()->behavior, Behavior::Guard);
    scene.playUntil("", [&] { return scene.entity("guard").position().x > post.x + 3; });

    // The house is straight ahead of the spawn.
    scene.folder().write("walk.input", "180 up\n");
    EXPECT_EQ(shell(scene, R"("$diorama" run . --input walk.input)"), 0);
    EXPECT_THAT(scene.folder().read("log"), testing::ContainsRegex(R"("inside": ?"house")"));
}

TEST(Window, SaysWhyItCannotOpen) {
    Scene scene;
    scene.map(meadow).start();
    EXPECT_EQ(shell(scene, R"("$diorama" edit .)"), 1);
    EXPECT_THAT(scene.folder().read("log"), HasSubstr("no display"));
    EXPECT_EQ(shell(scene, R"("$diorama" edit . --map mian)"), 2);
    EXPECT_THAT(scene.folder().read("log"), HasSubstr(R"(did you mean "main"?)"));
    EXPECT_EQ(shell(scene, R"("$diorama" edit maps)"), 1);
    EXPECT_THAT(scene.folder().read("log"), HasSubstr("not a game's folder"));
}

} // namespace
} // namespace diorama::editor
