#include "content/gltf/scene.h"

#include "base/limits.h"
#include "content/gltf/accessor.h"
#include "content/gltf/animations.h"
#include "content/gltf/lamps.h"
#include "content/gltf/mesh_reader.h"

#include <fmt/core.h>

#include <set>
#include <tuple>

namespace diorama::gltf {
namespace {

/// An instance need take no room in the file.
constexpr double mostInstances = 1'000'000;

const JsonValue& instancingOf(const JsonValue& node) {
    return node["extensions"]["EXT_mesh_gpu_instancing"]["attributes"];
}

void checkCoordinates(Vec3 point, const JsonValue& node) {
    for (const double coordinate : {point.x, point.y, point.z}) {
        if (!std::isfinite(coordinate) || std::abs(coordinate) > limits::coordinate) {
            node.fail(fmt::format("reaches the coordinate {:g}; the limit is ±{}", coordinate, limits::coordinate));
        }
    }
}

void checkPlacement(const Transform& transform, const JsonValue& node) {
    if (!std::isfinite(lengthSquared(transform.x) * lengthSquared(transform.y) * lengthSquared(transform.z))) {
        node.fail("its scale or rotation is not finite");
    }
    checkCoordinates(transform.origin, node);
}

class SceneReader {
public:
    SceneReader(Document& document, const Hierarchy& hierarchy)
        : document_(&document), hierarchy_(&hierarchy), json_(document.root()["nodes"].items()), meshReader_(document),
          morphed_(findMorphedNodes(document)) {}

    Model read() {
        refuseTooMuch();
        for (const std::size_t index : hierarchy_->scene) {
            addNode(index);
        }
        return std::move(model_);
    }

private:
    std::size_t trianglesOf(const JsonValue& node) {
        if (!node["mesh"]) {
            return 0;
        }
        const auto [known, isNew] = triangles_.try_emplace(document_->indexIn("meshes", node["mesh"]));
        if (isNew) {
            known->second = meshReader_.countTriangles(document_->follow("meshes", node["mesh"]));
        }
        return known->second;
    }

    [[nodiscard]] std::size_t instanceCount(const JsonValue& node) const {
        const JsonValue& attributes = instancingOf(node);
        if (!attributes || attributes.members().empty()) {
            return 1;
        }
        return document_->follow("accessors", *attributes.members().front()).at("count").whole();
    }

    void refuseTooMuch() {
        // As doubles, because the product of two declared counts can overflow.
        double total = 0;
        double instances = 0;
        for (const std::size_t index : hierarchy_->scene) {
            const auto triangles = static_cast<double>(trianglesOf(json_[index]));
            const double count = triangles > 0 ? static_cast<double>(instanceCount(json_[index])) : 0;
            total += triangles * count;
            instances += count;
        }
        if (total > limits::modelTriangles) {
            document_->root().fail(fmt::format("the model has {:.0f} triangles; the limit is {} million", total,
                                               limits::modelTriangles / 1'000'000));
        }
        if (instances > mostInstances) {
            document_->root().fail(fmt::format("the model has {:.0f} instances of meshes; the limit is {} million",
                                               instances, mostInstances / 1e6));
        }
    }

    void addNode(std::size_t index) {
        const JsonValue& json = json_[index];
        const Hierarchy::Entry& entry = hierarchy_->nodes[index];
        checkPlacement(entry.global, json);
        ModelNode node{.name = std::string(json["name"].text()),
                       .parent = entry.parent ? hierarchy_->nodes[*entry.parent].sceneIndex : std::nullopt,
                       .transform = entry.global,
                       .extras = json["extras"].isObject() ? json["extras"].toNode() : Node{},
                       .local = entry.local,
                       .rest = entry.rest};
        if (trianglesOf(json) > 0 && instanceCount(json) > 0) {
            const bool skinned = isSkinned(json);
            addInstances(json, meshOf(json, skinned, morphed_.contains(index)), skinned, node);
        }
        // Blender may put a lamp in a child of the object that has its properties.
        const bool isStandIn = entry.parent && node.name.ends_with("_Orientation");
        node.lamp = readLamp(*document_, json, isStandIn ? json_[*entry.parent] : json);
        if (node.lamp) {
            node.lamp->position = entry.global.origin;
            node.lamp->node = model_.nodes.size();
        }
        model_.nodes.push_back(std::move(node));
    }

    [[nodiscard]] bool isSkinned(const JsonValue& node) const {
        if (!node["skin"]) {
            return false;
        }
        const auto primitives = document_->follow("meshes", node["mesh"])["primitives"].items();
        return static_cast<bool>(primitives.front()["attributes"]["JOINTS_0"]);
    }

    void addInstances(const JsonValue& json, std::size_t mesh, bool skinned, ModelNode& node) {
        // A skinned mesh is placed by its joints alone.
        const Transform placement = skinned ? Transform{} : node.transform;
        const std::size_t count = instanceCount(json);
        const auto attribute = [&](std::string_view name, std::string_view type) {
            std::optional<Accessor> accessor;
            if (const JsonValue& reference = instancingOf(json)[name]) {
                accessor = Accessor(*document_, reference, {type});
                accessor->requireSize(count);
            }
            return accessor;
        };
        const auto translations = attribute("TRANSLATION", "VEC3");
        const auto rotations = attribute("ROTATION", "VEC4");
        const auto scales = attribute("SCALE", "VEC3");

        const Trs unmoved;
        for (std::size_t i = 0; i < count; ++i) {
            const Trs own{translations ? xyz((*translations)[i]) : unmoved.translation,
                          rotations ? (*rotations)[i] : unmoved.rotation, scales ? xyz((*scales)[i]) : unmoved.scale};
            const Transform transform = placement * own.transform();
            const Bounds bounds = transform.bounds(model_.meshes[mesh].bounds);
            checkPlacement(transform, json);
            checkCoordinates(bounds.min, json);
            checkCoordinates(bounds.max, json);
            node.instances.push_back({mesh, transform, model_.nodes.size(), own.transform(), skinned});
        }
    }

    /// Nodes share a mesh of the model if they deform the file's mesh alike.
    std::size_t meshOf(const JsonValue& node, bool skinned, bool morphs) {
        const auto skin = skinned ? std::optional(document_->indexIn("skins", node["skin"])) : std::nullopt;
        std::vector<double> ownWeights;
        for (const JsonValue& weight : node["weights"].items()) {
            ownWeights.push_back(weight.number());
        }
        const auto [known, isNew] =
            meshes_.try_emplace({node["mesh"].whole(), skin, ownWeights, morphs}, model_.meshes.size());
        if (isNew) {
            const JsonValue& mesh = document_->follow("meshes", node["mesh"]);
            const Skin read = skinned ? readSkin(document_->follow("skins", node["skin"])) : Skin{};
            model_.meshes.push_back(
                meshReader_.read(mesh, {(ownWeights.empty() ? mesh : node)["weights"].items(), read.atRest, read.moving,
                                        morphs && countTargets(mesh) > 0}));
        }
        return known->second;
    }

    /// The two lists of joints of a `Deformation`.
    struct Skin {
        std::vector<Transform> atRest;
        std::vector<Rig::Joint> moving;
    };

    Skin readSkin(const JsonValue& json) {
        const auto references = json.at("joints").items();
        document_->spend(references.size(), json);
        std::optional<Accessor> inverses;
        if (const JsonValue& reference = json["inverseBindMatrices"]) {
            inverses = Accessor(*document_, reference, {"MAT4"});
            inverses->requireSize(references.size());
        }
        const bool mayMove = !document_->root()["animations"].items().empty();
        Skin skin;
        for (std::size_t i = 0; i < references.size(); ++i) {
            const Hierarchy::Entry& node = hierarchy_->nodes[document_->indexIn("nodes", references[i])];
            const Transform inverseBind = inverses ? inverses->matrix(i) : Transform{};
            skin.atRest.push_back(inverses ? node.global * inverseBind : node.global);
            if (mayMove) {
                skin.moving.push_back({node.sceneIndex, node.sceneIndex ? inverseBind : skin.atRest.back()});
            }
        }
        return skin;
    }

    Document* document_;
    const Hierarchy* hierarchy_;
    std::span<const JsonValue> json_;
    MeshReader meshReader_;
    /// By the file's mesh.
    std::map<std::size_t, std::size_t> triangles_;
    std::set<std::size_t> morphed_;
    /// From the file's mesh, its skin, the node's morph weights and whether they change, to the model's mesh.
    std::map<std::tuple<std::size_t, std::optional<std::size_t>, std::vector<double>, bool>, std::size_t> meshes_;
    Model model_;
};

} // namespace

Model readScene(Document& document, const Hierarchy& hierarchy) {
    return SceneReader(document, hierarchy).read();
}

} // namespace diorama::gltf
