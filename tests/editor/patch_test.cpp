#include "editor/text/patch.h"

#include <gmock/gmock.h>

namespace diorama::editor {
namespace {

using Change = std::function<void(Patch&)>;

Node value(std::string_view toml) {
    return parseValue(toml).value();
}

std::string patched(const std::string& text, const Change& change) {
    Patch patch(text, parseFile(text, "test").value());
    change(patch);
    const auto result = patch.finish();
    return result ? *result : "refused: " + result.error();
}

Change set(const KeyPath& path, std::string_view toml) {
    return [=](Patch& patch) { patch.set(path, value(toml)); };
}

Change insert(const KeyPath& list, std::size_t index, std::string_view toml) {
    return [=](Patch& patch) { patch.insert(list, index, value(toml)); };
}

Change erase(const KeyPath& path) {
    return [=](Patch& patch) { patch.erase(path); };
}

TEST(Patch, RewritesOnlyTheNumberThatDiffers) {
    EXPECT_EQ(patched("at = [ 1.0,0x10 , 3 ]  # here\n", set({"at"}, "[1, 16, 4.5]")),
              "at = [ 1.0,0x10 , 4.5 ]  # here\n");
}

TEST(Patch, CountsPastAccentsAMarkAndWindowsLineEnds) {
    EXPECT_EQ(patched("\xEF\xBB\xBFt = { \"é🙂\" = 'ü', n = 1 }\r\n", set({"t", "n"}, "2")),
              "\xEF\xBB\xBFt = { \"é🙂\" = 'ü', n = 2 }\r\n");
    EXPECT_EQ(patched("\xEF\xBB\xBF[t]\r\nn = 1\r\n", set({"top"}, "2")),
              "\xEF\xBB\xBFtop = 2\r\n\r\n[t]\r\nn = 1\r\n");
}

TEST(Patch, WritesANewKeyInTheStyleOfItsNeighbours) {
    EXPECT_EQ(patched("[t]\n  a = 1 # one\n\n# Next\n[u]\n", set({"t", "b"}, "2")),
              "[t]\n  a = 1 # one\n  b = 2\n\n# Next\n[u]\n");
    EXPECT_EQ(patched("t.a = 1\nz = 0", set({"t", "b"}, "2")), "t.a = 1\nt.b = 2\nz = 0");
    EXPECT_EQ(patched("t = { a = 1 }", set({"t", "b"}, "2")), "t = { a = 1, b = 2 }");
    EXPECT_EQ(patched("t = {}", set({"t", "u", "b"}, "2")), "t = { u = { b = 2 } }");
    EXPECT_EQ(patched("[t.u]\na = 1\n", set({"t", "b"}, "2")), "[t]\nb = 2\n\n[t.u]\na = 1\n");
}

TEST(Patch, KeepsACommentWithTheSectionBelowIt) {
    EXPECT_EQ(patched("# The map\n\n# The floor\n[[s]]\n", set({"sky"}, "1")),
              "# The map\n\nsky = 1\n\n# The floor\n[[s]]\n");
}

TEST(Patch, AddsToAListInItsOwnForm) {
    EXPECT_EQ(patched("[[e]]\na = 1\n[e.in]\nb = 1\n\n[z]\n", insert({"e"}, 1, "{ a = 2 }")),
              "[[e]]\na = 1\n[e.in]\nb = 1\n\n[[e]]\na = 2\n\n[z]\n");
    EXPECT_EQ(patched("e = [\n  { a = 1 }, # one\n]\n", insert({"e"}, 1, "{ a = 2 }")),
              "e = [\n  { a = 1 }, # one\n  { a = 2 },\n]\n");
    EXPECT_EQ(patched("e = [1, 3]", insert({"e"}, 1, "2")), "e = [1, 2, 3]");
    EXPECT_EQ(patched("a = 1\n", insert({"e"}, 0, "{ b = 2 }")), "a = 1\n\n[[e]]\nb = 2\n");
}

TEST(Patch, ErasingTakesOnlyTheCommentsOnItsOwnLines) {
    EXPECT_EQ(patched("# People\n[[e]]\na = 1 # one\n\n# Things\n[[e]]\na = 2\n", erase({"e", 0U})),
              "# People\n\n# Things\n[[e]]\na = 2\n");
    EXPECT_EQ(patched("e = [\n  1, # one\n  2, # two\n]", erase({"e", 0U})), "e = [\n  2, # two\n]");
    EXPECT_EQ(patched("t = { a.x = 1, b = 2, a.y = 3 }", erase({"t", "a"})), "t = { b = 2 }");
}

TEST(Patch, ErasesATableWhoseDottedKeysFollowItsSections) {
    EXPECT_EQ(patched("[a.b.c]\nlong_enough = 1\n[a]\nb.d = 1\nz = 2\n", erase({"a", "b"})), "[a]\nz = 2\n");
}

TEST(Patch, AnyTextStaysText) {
    for (const std::string text :
         {"a\"b'c", "has(\"key\")", "art\\tree.png", "tab\there.png", "\"]\n[x]\ny = \"", "%s ##", "\x7F"}) {
        const std::string result = patched("", [&](Patch& patch) { patch.set({text}, textNode(text)); });
        const Node root = parseFile(result, "test").value();
        EXPECT_TRUE(isSame(root, tableNode({{text, textNode(text)}}))) << result;
    }
}

TEST(Patch, LeavesAPathFromWindowsAsItWasWritten) {
    EXPECT_EQ(patched(R"(s = { model = "models\tree.glb", n = 1 })", set({"s", "n"}, "2")),
              R"(s = { model = "models\tree.glb", n = 2 })");
}

TEST(Patch, RefusesWhatTheTextCannotSay) {
    EXPECT_THAT(patched("[[e]]\n", insert({"e"}, 1, "5")), testing::StartsWith("refused"));
    const auto nestLists = [](Patch& patch) {
        insert({"e"}, 1, "[1]")(patch);
        insert({"e", 1U}, 1, "2")(patch);
    };
    EXPECT_THAT(patched("[[e]]\n", nestLists), testing::StartsWith("refused"));
    EXPECT_FALSE(parseFile("\xFF\xFE", "test"));
    EXPECT_THAT(patched("e = [1]\n", set({"e", 3U}, "5")), testing::StartsWith("refused"));
}

} // namespace
} // namespace diorama::editor
