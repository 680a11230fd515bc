#include "content/gltf/hierarchy.h"

#include "base/limits.h"
#include "content/gltf/accessor.h"

#include <fmt/core.h>

namespace diorama::gltf {
namespace {

/// Room for all the entities and scenery that a map may have. A node takes two bytes in a file, and 800 in memory.
constexpr std::size_t mostNodes = 5 * limits::thingsOnMap;

Vec3 readVec3(const JsonValue& json, double fallback) {
    const auto v = json.numbers<3>({fallback, fallback, fallback});
    return {v[0], v[1], v[2]};
}

class HierarchyReader {
public:
    explicit HierarchyReader(const Document& document)
        : document_(&document), json_(document.root()["nodes"].items()) {}

    Hierarchy read() {
        if (json_.size() > mostNodes) {
            document_->root().fail(fmt::format("the model has {} nodes; the limit is {}", json_.size(), mostNodes));
        }
        hierarchy_.nodes.resize(json_.size());
        linkParents();
        refuseCyclesAndDepth();
        const JsonValue& root = document_->root();
        const bool hasScenes = !root["scenes"].items().empty();
        for (std::size_t index = 0; index < json_.size(); ++index) {
            if (!hierarchy_.nodes[index].parent) {
                place(index, {});
                if (!hasScenes) {
                    show(index);
                }
            }
        }
        if (hasScenes) {
            showScene(root["scene"] ? document_->follow("scenes", root["scene"]) : root["scenes"].items().front());
        }
        return std::move(hierarchy_);
    }

private:
    void linkParents() {
        for (std::size_t index = 0; index < json_.size(); ++index) {
            for (const JsonValue& child : json_[index]["children"].items()) {
                auto& parent = hierarchy_.nodes[document_->indexIn("nodes", child)].parent;
                if (parent) {
                    child.fail(fmt::format("nodes[{}] is already a child of nodes[{}]; nodes must form a tree, with no "
                                           "cycle and no shared child",
                                           child.whole(), *parent));
                }
                parent = index;
            }
        }
    }

    void refuseCyclesAndDepth() const {
        for (std::size_t index = 0; index < json_.size(); ++index) {
            int depth = 1;
            for (auto above = hierarchy_.nodes[index].parent; above; above = hierarchy_.nodes[*above].parent) {
                if (*above == index) {
                    json_[index].fail("the node is its own ancestor: the nodes form a cycle");
                }
                if (++depth > limits::nesting) {
                    json_[index].fail(fmt::format("the node is below a cycle, or nested too deeply; the limit is {}",
                                                  limits::nesting));
                }
            }
        }
    }

    void place(std::size_t index, const Transform& parent) {
        const JsonValue& json = json_[index];
        Hierarchy::Entry& node = hierarchy_.nodes[index];
        node.rest = {readVec3(json["translation"], 0), json["rotation"].numbers<4>({0, 0, 0, 1}),
                     readVec3(json["scale"], 1)};
        // Some exporters write an identity matrix beside the parts.
        const Transform matrix = json["matrix"] ? fromMatrix(json["matrix"].numbers<16>({})) : Transform{};
        node.local = matrix == Transform{} ? node.rest.transform() : matrix;
        node.global = parent * node.local;
        for (const JsonValue& child : json["children"].items()) {
            place(child.whole(), node.global);
        }
    }

    void showScene(const JsonValue& scene) {
        std::vector<bool> listed(json_.size());
        for (const JsonValue& reference : scene["nodes"].items()) {
            listed[document_->indexIn("nodes", reference)] = true;
        }
        // Some exporters list children beside their roots, which is harmless.
        for (const JsonValue& reference : scene["nodes"].items()) {
            const Hierarchy::Entry& node = hierarchy_.nodes[reference.whole()];
            if (node.parent && !listed[rootOf(*node.parent)]) {
                reference.fail(fmt::format("a scene lists roots, but this node is a child of nodes[{}]", *node.parent));
            }
            if (!node.parent && !node.sceneIndex) {
                show(reference.whole());
            }
        }
    }

    [[nodiscard]] std::size_t rootOf(std::size_t index) const {
        const auto parent = hierarchy_.nodes[index].parent;
        return parent ? rootOf(*parent) : index;
    }

    void show(std::size_t index) {
        hierarchy_.nodes[index].sceneIndex = hierarchy_.scene.size();
        hierarchy_.scene.push_back(index);
        for (const JsonValue& child : json_[index]["children"].items()) {
            show(child.whole());
        }
    }

    const Document* document_;
    std::span<const JsonValue> json_;
    Hierarchy hierarchy_;
};

} // namespace

Hierarchy readHierarchy(const Document& document) {
    return HierarchyReader(document).read();
}

} // namespace diorama::gltf
