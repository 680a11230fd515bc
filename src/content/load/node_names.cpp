#include "content/load/node_names.h"

#include <algorithm>

namespace diorama {
namespace {

/// Blender's names have at most 63 bytes. Longer ones, repeated for every node beneath, could fill the memory.
constexpr std::size_t longestPrefix = 256;

/// The names of the nodes above one, each with a dot after it, from the nearest whose name is unique.
struct Ancestry {
    std::string nearestUnique;
    std::string between;
};

Ancestry ancestryOf(const Model& model, std::size_t node, const ById<int>& uses) {
    Ancestry ancestry;
    for (auto above = model.nodes[node].parent; above; above = model.nodes[*above].parent) {
        const std::string& name = model.nodes[*above].name;
        if (name.size() + ancestry.between.size() > longestPrefix) {
            break;
        }
        if (!name.empty() && uses.at(name) == 1) {
            ancestry.nearestUnique = name + '.';
            break;
        }
        ancestry.between.insert(0, name.empty() ? "" : name + '.');
    }
    return ancestry;
}

} // namespace

NodeNames::NodeNames(const Model& model) : model_(model), ends_(model.nodes.size()) {
    // A node's descendants follow it in the model's list.
    for (std::size_t node = ends_.size(); node-- > 0;) {
        ends_[node] = std::max(ends_[node], node + 1);
        if (const auto parent = model.nodes[node].parent) {
            ends_[*parent] = std::max(ends_[*parent], ends_[node]);
        }
    }
}

void NodeNames::settle() {
    std::erase_if(bearers_, [](const auto& entry) { return entry.second.size() == 1; });
    if (bearers_.empty()) {
        return;
    }
    ById<int> uses;
    for (const ModelNode& node : model_.nodes) {
        ++uses[node.name];
    }
    for (const auto& [name, nodes] : bearers_) {
        ById<int> rivals;
        for (const std::size_t node : nodes) {
            ++rivals[ancestryOf(model_, node, uses).nearestUnique];
        }
        for (const std::size_t node : nodes) {
            // Instances within an instance need the whole path.
            if (const auto [unique, between] = ancestryOf(model_, node, uses); !unique.empty()) {
                newNames_[node].append(unique).append(rivals[unique] > 1 ? between : "").append(name);
            }
        }
    }
}

const std::string* NodeNames::newNameOf(std::size_t node) const {
    const auto found = newNames_.find(node);
    return found != newNames_.end() ? &found->second : nullptr;
}

const std::string* NodeNames::seenFrom(std::size_t asker, std::string_view name) const {
    const auto bearers = bearers_.find(name);
    for (std::optional above = asker; above && bearers != bearers_.end(); above = model_.nodes[*above].parent) {
        const auto first = std::ranges::lower_bound(bearers->second, *above);
        const auto end = std::ranges::lower_bound(bearers->second, ends_[*above]);
        if (first != end) {
            return end - first == 1 ? newNameOf(*first) : nullptr;
        }
    }
    return nullptr;
}

NodeNames::Instance NodeNames::instanceOf(std::size_t node, std::string_view name) const {
    const std::vector<std::size_t>& bearers = bearers_.find(name)->second;
    std::size_t top = node;
    for (auto above = model_.nodes[node].parent; above; above = model_.nodes[*above].parent) {
        if (std::ranges::lower_bound(bearers, ends_[*above]) - std::ranges::lower_bound(bearers, *above) > 1) {
            break;
        }
        top = *above;
    }
    const std::string& newName = newNames_.at(node);
    return {top, ends_[top], newName.substr(0, newName.size() - name.size())};
}

} // namespace diorama
