#pragma once

#include "content/game_definition.h"
#include "content/model.h"

namespace diorama {

/// Tells apart the nodes of a model that share a name, as those in the instances of a Blender collection do. Each is
/// called after the nearest node above it whose name is unique: the `box` in `Crate.001` is `Crate.001.box`.
class NodeNames {
public:
    explicit NodeNames(const Model& model);

    /// Puts a node in the running for a name. Nodes must come in the model's order.
    void add(std::size_t node, std::string_view name) { bearers_[std::string(name)].push_back(node); }
    /// Call this once, after the last `add`.
    void settle();

    /// Null unless the node had to be renamed.
    [[nodiscard]] const std::string* newNameOf(std::size_t node) const;
    /// The new name of the node called `name` that is the closest kin to `asker`; null if there is no such new name.
    [[nodiscard]] const std::string* seenFrom(std::size_t asker, std::string_view name) const;

    struct Instance {
        /// The model's nodes from `first` up to `end`.
        std::size_t first = 0;
        std::size_t end = 0;
        /// What comes before the old name in the new.
        std::string prefix;
    };
    /// For a node that was renamed from `name`: the largest branch in which it alone has that name.
    [[nodiscard]] Instance instanceOf(std::size_t node, std::string_view name) const;

private:
    const Model& model_;
    /// For each node, one past its last descendant.
    std::vector<std::size_t> ends_;
    ById<std::vector<std::size_t>> bearers_;
    std::map<std::size_t, std::string> newNames_;
};

} // namespace diorama
