#pragma once

#include "content/gltf/accessor.h"
#include "content/model.h"

#include <optional>
#include <span>
#include <vector>

namespace diorama::gltf {

/// How a node bends its mesh.
struct Deformation {
    /// At rest, one for each morph target.
    std::span<const JsonValue> weights;
    /// At rest, from the mesh's space to the model's, for each joint of a skin.
    std::span<const Transform> joints;
    /// The same joints, if an animation may move them; otherwise none.
    std::span<const Rig::Joint> movingJoints;
    /// An animation changes the weights.
    bool morphs = false;
};

/// The most that any of a mesh's primitives has.
[[nodiscard]] std::size_t countTargets(const JsonValue& mesh);

/// Reads an attribute that may be absent, and that must have a value for each of a primitive's `vertices`.
[[nodiscard]] std::optional<Accessor> readAttribute(Document& document, const JsonValue& reference,
                                                    std::initializer_list<std::string_view> types,
                                                    std::size_t vertices);

/// Reads the morph targets and the skin of one primitive. Vertices go by their numbers in the file.
class Deformer {
public:
    Deformer(Document& document, const JsonValue& primitive, const Deformation& deformation);

    [[nodiscard]] std::size_t size() const { return positions_.size(); }
    /// The further values that bringing one vertex to rest reads.
    [[nodiscard]] std::size_t cost() const { return 2 * (restTargets_.size() + sets_.size()); }

    /// Returns a vertex's position and normal at rest. The normal is zero if the file gives none that is usable.
    [[nodiscard]] std::pair<Vec3, Vec3> atRest(std::size_t index) const;
    [[nodiscard]] bool isMirrored(std::size_t index) const;

    /// `sources` are the file's numbers for `vertices`, which are at rest. Joints keep their numbers in the skin.
    [[nodiscard]] Bending bendingOf(std::span<const Vertex> vertices, std::span<const std::uint32_t> sources) const;

private:
    struct Target {
        std::uint32_t number = 0;
        double weight = 0;
        std::optional<Accessor> positions;
        std::optional<Accessor> normals;
    };

    /// Four joints for each vertex, and the share of each.
    struct InfluenceSet {
        Accessor joints;
        Accessor weights;
    };

    void findTargets();
    void findInfluences();
    /// Calls `visit` with each joint that pulls a vertex, and its weight as written. Returns the sum of the weights.
    double forEachInfluence(std::size_t index, const auto& visit) const;
    [[nodiscard]] Transform skinAt(std::size_t index) const;
    [[nodiscard]] Bending::Range addInfluences(std::size_t index, std::vector<Bending::Influence>& influences) const;
    [[nodiscard]] Bending::Range addShifts(std::size_t index, std::vector<Bending::Shift>& shifts) const;

    Document* document_;
    const JsonValue* primitive_;
    const Deformation* deformation_;
    Accessor positions_;
    std::optional<Accessor> normals_;
    /// Those that have a weight at rest, and all of them if an animation changes the weights.
    std::vector<Target> restTargets_;
    std::vector<Target> movingTargets_;
    std::vector<InfluenceSet> sets_;
};

/// Makes the rig of a mesh whose primitives have their `bending`, and numbers their joints as the rig does.
void rigMesh(Mesh& mesh, const JsonValue& json, const Deformation& deformation);

} // namespace diorama::gltf
