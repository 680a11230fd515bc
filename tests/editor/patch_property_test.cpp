#include "base/random.h"
#include "editor/text/patch.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace diorama::editor {
namespace {

/// Writes random TOML in every style that the format allows.
class Author {
public:
    explicit Author(std::uint64_t seed) : random{seed} { lineBreak_ = pick({"\n", "\r\n", "\r"}); }

    std::string file() {
        std::string text = pick({"", "\xEF\xBB\xBF"});
        text += body("", 0);
        const bool endsAbruptly = text.ends_with(lineBreak_) && random.below(4) == 0;
        return text.substr(0, text.size() - (endsAbruptly ? lineBreak_.size() : 0));
    }

    std::string value(int depth = 0) {
        const int kind = depth < 3 ? random.below(5) : 4;
        if (kind > 1) {
            return pick({"1", "-2.50", "1e3", "0xFF", "true", "''", R"("é \" # ]")", R"('C:\x,}')", "'''a''''",
                         R"(""")" + lineBreak_ + "# no comment" + lineBreak_ + R"([no.header]""")"});
        }
        const bool isList = kind == 0;
        std::string text = isList ? "[" : "{";
        const std::string group = name();
        for (int left = random.below(4); left > 0; --left) {
            text += isList ? gap() : space() + key(group) + "=" + space();
            text += value(depth + 1);
            text += isList ? gap() : space();
            text += left > 1 || (isList && random.below(2) == 0) ? "," : "";
        }
        return text + (isList ? gap() + "]" : "}");
    }

    std::string name() { return fmt::format("k{}", ++count_); }

    Random random;

private:
    std::string pick(const std::vector<std::string>& choices) {
        return choices[random.below(static_cast<int>(choices.size()))];
    }
    std::string space() { return pick({"", " ", " ", " \t"}); }
    std::string comment() { return fmt::format("# <{}> 'ü\" [", ++count_); }
    std::string gap() { return pick({"", " ", lineBreak_ + "  ", " " + comment() + lineBreak_}); }
    std::string lineEnd() { return pick({"", "", " " + comment(), lineBreak_, lineBreak_ + comment()}) + lineBreak_; }

    std::string key(const std::string& group) {
        const std::string last = name();
        return pick({last, last + ' ', "'" + last + " é.'", group + '.' + last, group + " . deep." + last});
    }

    std::string body(const std::string& prefix, int depth) {
        std::string text;
        const std::string group = name();
        for (int left = random.below(4); left > 0; --left) {
            text += space();
            text += key(group) + "= ";
            text += value();
            text += lineEnd();
        }
        for (int left = depth < 2 ? random.below(3) : 0; left > 0; --left) {
            const std::string path = prefix + name() + pick({"", "", ".within"});
            const int elements = random.below(3);
            for (int i = 0; i < std::max(elements, 1); ++i) {
                text += elements > 0 ? "[[" + path + "]]" : "[ " + path + " ]";
                text += lineEnd();
                text += body(path + '.', depth + 1);
            }
        }
        return text;
    }

    std::string lineBreak_;
    int count_ = 0;
};

void listPaths(const Node& node, const KeyPath& path, std::vector<KeyPath>& paths) {
    paths.push_back(path);
    for (const NodeEntry& entry : node.as<Node::Table>() != nullptr ? *node.as<Node::Table>() : Node::Table{}) {
        listPaths(entry.node, path / entry.key, paths);
    }
    for (std::size_t i = 0; i < elementsIn(&node).size(); ++i) {
        listPaths(elementsIn(&node)[i], path / i, paths);
    }
}

/// Whether `shorter` is `longer` with some bytes left out.
bool isWithin(std::string_view shorter, std::string_view longer) {
    for (const char c : longer) {
        shorter.remove_prefix(shorter.starts_with(c) ? 1 : 0);
    }
    return shorter.empty();
}

std::string withoutSpaces(std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\t'; });
    return text;
}

/// A random file, and a random place in it.
struct Trial {
    explicit Trial(std::uint64_t seed) : author(seed), text(author.file()), root(parseFile(text, "").value()) {
        std::vector<KeyPath> paths;
        listPaths(root, {}, paths);
        path = paths[author.random.below(static_cast<int>(paths.size()))];
    }

    /// Fails the test if the patch is refused.
    static std::string apply(const std::string& before, const std::function<void(Patch&)>& change) {
        Patch patch(before, parseFile(before, "").value());
        change(patch);
        const auto result = patch.finish();
        EXPECT_TRUE(result.has_value()) << result.error() << '\n' << before;
        return result.value_or(before);
    }

    Author author;
    std::string text;
    Node root;
    KeyPath path;
};

constexpr std::uint64_t trials = 400;

TEST(PatchProperty, SettingWhatIsThereChangesNoByte) {
    for (std::uint64_t seed = 0; seed < trials; ++seed) {
        const Trial trial(seed);
        const Node same = parseValue(toToml(*nodeAt(trial.root, trial.path))).value();
        ASSERT_EQ(Trial::apply(trial.text, [&](Patch& patch) { patch.set(trial.path, same); }), trial.text) << seed;
    }
}

TEST(PatchProperty, AnyValueCanBeReplacedAndTheRestStays) {
    for (std::uint64_t seed = 0; seed < trials; ++seed) {
        Trial trial(seed);
        const bool isTable = nodeAt(trial.root, trial.path)->as<Node::Table>() != nullptr;
        const bool mustStayTable = isTable && (trial.path.empty() || trial.path.back().index() == 1);
        const Node fresh = parseValue(trial.author.value()).value();
        const Node wanted = mustStayTable ? tableNode({{"only", fresh}}) : fresh;
        const std::string after = Trial::apply(trial.text, [&](Patch& patch) { patch.set(trial.path, wanted); });
        putNode(trial.root, trial.path, wanted);
        ASSERT_TRUE(isSame(parseFile(after, "").value(), trial.root)) << seed << '\n' << after;
    }
}

TEST(PatchProperty, ManyChangesAtOnceGiveTheSameTextAsOneAtATime) {
    for (std::uint64_t seed = 0; seed < trials / 4; ++seed) {
        Trial trial(seed);
        Patch all(trial.text, trial.root);
        for (int i = 0; i < 8; ++i) {
            std::vector<KeyPath> paths;
            listPaths(all.root(), {}, paths);
            const KeyPath path = paths[trial.author.random.below(static_cast<int>(paths.size()))];
            const bool isTable = nodeAt(all.root(), path)->as<Node::Table>() != nullptr;
            const Node fresh = parseValue(trial.author.value()).value();
            const bool erases = trial.author.random.below(4) == 0;
            const auto change = [&](Patch& patch) {
                erases ? patch.erase(path) : patch.set(isTable ? path / "k" : path, fresh);
            };
            change(all);
            trial.text = Trial::apply(trial.text, change);
        }
        ASSERT_EQ(all.finish(), trial.text) << seed;
    }
}

TEST(PatchProperty, AddingRemovesNoByteAndErasingThatAgainRestoresTheText) {
    for (std::uint64_t seed = 0; seed < 2 * trials; ++seed) {
        Trial trial(seed);
        const Node& holder = *nodeAt(trial.root, trial.path);
        const bool isList = holder.as<Node::List>() != nullptr;
        if (!isList && holder.as<Node::Table>() == nullptr) {
            continue;
        }
        const std::size_t size = elementsIn(&holder).size();
        const auto index = static_cast<std::size_t>(trial.author.random.below(static_cast<int>(size) + 1));
        const KeyPath added = isList ? trial.path / index : trial.path / "new key";
        const Node fresh = tableNode({{"n", numberNode(1)}});
        const std::string grown = Trial::apply(trial.text, [&](Patch& patch) {
            isList ? patch.insert(trial.path, index, fresh) : patch.set(added, fresh);
        });
        ASSERT_TRUE(isWithin(trial.text, grown)) << seed << '\n' << grown;
        ASSERT_TRUE(isSame(*nodeAt(parseFile(grown, "").value(), added), fresh)) << seed;

        const std::string back = Trial::apply(grown, [&](Patch& patch) { patch.erase(added); });
        ASSERT_TRUE(isSame(parseFile(back, "").value(), trial.root)) << seed << '\n' << back;
        if (isList && size > 0 && index == size) {
            ASSERT_EQ(withoutSpaces(back), withoutSpaces(trial.text)) << seed;
        }
    }
}

TEST(PatchProperty, ErasingAddsNoByteAndKeepsEveryOtherValue) {
    for (std::uint64_t seed = 0; seed < trials; ++seed) {
        Trial trial(seed);
        const std::string after = Trial::apply(trial.text, [&](Patch& patch) { patch.erase(trial.path); });
        ASSERT_TRUE(isWithin(after, trial.text)) << seed;

        const Node result = parseFile(after, "").value();
        dropNode(trial.root, trial.path);
        std::vector<KeyPath> paths;
        listPaths(trial.root, {}, paths);
        for (const KeyPath& path : paths) {
            const Node* kept = nodeAt(result, path);
            ASSERT_TRUE(startsWith(trial.path, path) || (kept != nullptr && isSame(*kept, *nodeAt(trial.root, path))))
                << seed;
        }
    }
}

} // namespace
} // namespace diorama::editor
