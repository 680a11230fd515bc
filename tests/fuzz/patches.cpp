#include "base/random.h"
#include "editor/text/patch.h"
#include "fuzz/readers.h"

namespace diorama::fuzz {
namespace {

using namespace editor;

KeyPath randomPath(const Node& root, Random& random) {
    KeyPath path;
    for (const Node* node = &root; random.below(5) > 0; node = nodeAt(root, path)) {
        const auto* table = node->as<Node::Table>();
        const std::size_t size = table != nullptr ? table->size() : elementsIn(node).size();
        if (size == 0) {
            break;
        }
        const auto index = static_cast<std::size_t>(random.below(static_cast<int>(size)));
        path.push_back(table != nullptr ? Step((*table)[index].key) : Step(index));
    }
    return path;
}

void changeAtRandom(Patch& patch, const Node& value, Random& random) {
    const KeyPath path = randomPath(patch.root(), random);
    const Node* old = nodeAt(patch.root(), path);
    const int choice = random.below(4);
    if (choice == 0) {
        patch.erase(path);
    } else if (choice == 1 && old->as<Node::List>() != nullptr) {
        patch.insert(path, random.below(static_cast<int>(elementsIn(old).size()) + 1), value);
    } else if (choice == 2 || path.empty()) {
        patch.set(path / std::string(random.below(2) == 0 ? "k" : "new key"), value);
    } else {
        patch.set(path, value);
    }
}

} // namespace

void patchToml(std::string_view bytes) {
    Random random{bytes.size()};
    const std::string text(takePart(bytes));
    const auto root = parseFile(text, "a");
    if (!root) {
        return;
    }
    Patch same(text, *root);
    same.set({}, *root);
    require(same.finish() == text, "setting what is there changes no byte");

    Patch patch(text, *root);
    while (!bytes.empty()) {
        changeAtRandom(patch, parseValue(takePart(bytes)).value_or(numberNode(1)), random);
    }
    if (const auto after = patch.finish()) {
        require(isSame(parseFile(*after, "a").value(), patch.root()), "the text has the values that were set");
    }
}

} // namespace diorama::fuzz
