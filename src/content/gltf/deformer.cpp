#include "content/gltf/deformer.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace diorama::gltf {
namespace {

/// Only for numbers that came from floats, or that are no larger.
std::array<float, 3> asFloats(Vec3 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

Vec3 asVec3(const std::array<float, 3>& v) {
    return {v[0], v[1], v[2]};
}

Vec3 valueOrZero(const std::optional<Accessor>& accessor, std::size_t index) {
    return accessor ? xyz((*accessor)[index]) : Vec3{};
}

template <class T>
Bending::Range rangeFrom(std::size_t first, const std::vector<T>& list) {
    return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(list.size() - first)};
}

} // namespace

std::size_t countTargets(const JsonValue& mesh) {
    std::size_t most = 0;
    for (const JsonValue& primitive : mesh["primitives"].items()) {
        most = std::max(most, primitive["targets"].items().size());
    }
    return most;
}

std::optional<Accessor> readAttribute(Document& document, const JsonValue& reference,
                                      std::initializer_list<std::string_view> types, std::size_t vertices) {
    if (!reference) {
        return std::nullopt;
    }
    const Accessor accessor(document, reference, types);
    accessor.requireSize(vertices);
    return accessor;
}

Deformer::Deformer(Document& document, const JsonValue& primitive, const Deformation& deformation)
    : document_(&document), primitive_(&primitive), deformation_(&deformation),
      positions_(document, primitive["attributes"]["POSITION"], {"VEC3"}),
      normals_(readAttribute(document, primitive["attributes"]["NORMAL"], {"VEC3"}, size())) {
    findTargets();
    if (!deformation.joints.empty()) {
        findInfluences();
    }
}

void Deformer::findTargets() {
    const std::span<const JsonValue> targets = (*primitive_)["targets"].items();
    const std::span<const JsonValue> weights = deformation_->weights;
    // A skinned mesh is bent from before its morph targets, so it needs even those whose weights never change.
    const bool keepsRest = !deformation_->movingJoints.empty();
    document_->spend(targets.size(), *primitive_);
    for (std::uint32_t i = 0; i < targets.size(); ++i) {
        const double weight = i < weights.size() ? weights[i].number() : 0;
        if (weight == 0 && !deformation_->morphs) {
            continue;
        }
        const Target target{i, weight, readAttribute(*document_, targets[i]["POSITION"], {"VEC3"}, size()),
                            normals_ ? readAttribute(*document_, targets[i]["NORMAL"], {"VEC3"}, size())
                                     : std::nullopt};
        if (weight != 0) {
            restTargets_.push_back(target);
        }
        if (deformation_->morphs || keepsRest) {
            movingTargets_.push_back(target);
        }
    }
}

void Deformer::findInfluences() {
    const JsonValue& attributes = (*primitive_)["attributes"];
    const auto read = [&](const JsonValue& reference) {
        return readAttribute(*document_, reference, {"VEC4"}, size());
    };
    for (int set = 0; const auto joints = read(attributes[fmt::format("JOINTS_{}", set)]); ++set) {
        joints->requireUnsigned();
        sets_.push_back({*joints, *read(attributes.at(fmt::format("WEIGHTS_{}", set)))});
    }
}

double Deformer::forEachInfluence(std::size_t index, const auto& visit) const {
    const std::size_t count = deformation_->joints.size();
    double total = 0;
    for (const InfluenceSet& set : sets_) {
        const Vec4 joints = set.joints[index];
        const Vec4 weights = set.weights[index];
        for (std::size_t i = 0; i < joints.size(); ++i) {
            if (weights[i] <= 0) {
                continue;
            }
            const auto number = static_cast<std::uint32_t>(joints[i]);
            if (number >= count) {
                set.joints.fail(fmt::format("names joint {}, but the skin has {}", number, count));
            }
            visit(number, weights[i]);
            total += weights[i];
        }
    }
    return total;
}

Transform Deformer::skinAt(std::size_t index) const {
    Transform sum{{}, {}, {}, {}};
    const double total = forEachInfluence(index, [&](std::uint32_t number, double weight) {
        const Transform& joint = deformation_->joints[number];
        sum = {sum.x + joint.x * weight, sum.y + joint.y * weight, sum.z + joint.z * weight,
               sum.origin + joint.origin * weight};
    });
    // Quantised weights seldom add up to exactly 1.
    return total > 0 ? Transform{sum.x / total, sum.y / total, sum.z / total, sum.origin / total} : Transform{};
}

std::pair<Vec3, Vec3> Deformer::atRest(std::size_t index) const {
    Vec3 position = xyz(positions_[index]);
    Vec3 normal = valueOrZero(normals_, index);
    for (const Target& target : restTargets_) {
        position += valueOrZero(target.positions, index) * target.weight;
        normal += valueOrZero(target.normals, index) * target.weight;
    }
    if (!sets_.empty()) {
        const Transform skin = skinAt(index);
        const Transform cofactors{cross(skin.y, skin.z), cross(skin.z, skin.x), cross(skin.x, skin.y)};
        position = skin.point(position);
        normal = cofactors.direction(normal) * (skin.determinant() < 0 ? -1 : 1);
    }
    return {position, normalized(normal)};
}

bool Deformer::isMirrored(std::size_t index) const {
    return !sets_.empty() && skinAt(index).determinant() < 0;
}

Bending::Range Deformer::addInfluences(std::size_t index, std::vector<Bending::Influence>& influences) const {
    const std::size_t first = influences.size();
    const double total = forEachInfluence(
        index, [&](std::uint32_t joint, double weight) { influences.push_back({joint, static_cast<float>(weight)}); });
    for (Bending::Influence& influence : std::span(influences).subspan(first)) {
        influence.weight = static_cast<float>(influence.weight / total);
    }
    return rangeFrom(first, influences);
}

Bending::Range Deformer::addShifts(std::size_t index, std::vector<Bending::Shift>& shifts) const {
    const std::size_t first = shifts.size();
    for (const Target& target : movingTargets_) {
        const Vec3 position = valueOrZero(target.positions, index);
        const Vec3 normal = valueOrZero(target.normals, index);
        // Most targets move a small part of their mesh.
        if (position != Vec3{} || normal != Vec3{}) {
            shifts.push_back({target.number, asFloats(position), asFloats(normal)});
        }
    }
    return rangeFrom(first, shifts);
}

Bending Deformer::bendingOf(std::span<const Vertex> vertices, std::span<const std::uint32_t> sources) const {
    Bending bending;
    if (deformation_->movingJoints.empty() && !deformation_->morphs) {
        return bending;
    }
    bending.vertices.reserve(sources.size());
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const std::size_t index = sources[i];
        Vec3 normal = valueOrZero(normals_, index);
        if (normalized(normal) == Vec3{}) {
            // It has been given its triangle's at rest, which is taken back through the skin.
            const Transform skin = skinAt(index);
            const Vec3 given = asVec3(vertices[i].normal);
            normal = {dot(skin.x, given), dot(skin.y, given), dot(skin.z, given)};
        }
        const Bending::Vertex& added = bending.vertices.emplace_back(
            Bending::Vertex{asFloats(xyz(positions_[index])), asFloats(normalized(normal, up)),
                            addInfluences(index, bending.influences), addShifts(index, bending.shifts)});
        // What is read counts, and so does the room for what is kept.
        document_->spend(2 * movingTargets_.size() + 2 * sets_.size() + 2 * std::size_t{added.influences.count} +
                             7 * std::size_t{added.shifts.count},
                         *primitive_);
        if (bending.influences.size() + bending.shifts.size() > Bending::mostEntries) {
            primitive_->fail(fmt::format("its vertices have too many weights and shifts of morph targets to animate; "
                                         "the limit is {} million for one material of a mesh",
                                         Bending::mostEntries / 1'000'000));
        }
    }
    return bending;
}

void rigMesh(Mesh& mesh, const JsonValue& json, const Deformation& deformation) {
    if (deformation.movingJoints.empty() && !deformation.morphs) {
        return;
    }
    Rig& rig = mesh.rig;
    rig.targets.resize(countTargets(json));
    for (std::size_t i = 0; i < std::min(rig.targets.size(), deformation.weights.size()); ++i) {
        rig.targets[i].restWeight = deformation.weights[i].number();
    }
    std::map<std::uint32_t, std::uint32_t> newNumbers;
    for (Primitive& primitive : mesh.primitives) {
        Bending& bending = primitive.bending;
        for (Bending::Influence& influence : bending.influences) {
            const auto [known, isNew] = newNumbers.try_emplace(influence.joint, rig.joints.size());
            if (isNew) {
                rig.joints.push_back(deformation.movingJoints[influence.joint]);
            }
            influence.joint = known->second;
        }
        for (const Bending::Vertex& vertex : bending.vertices) {
            for (const Bending::Influence& influence : bending.influencesOf(vertex)) {
                Bounds& reach = rig.joints[influence.joint].reach;
                reach = reach.with(asVec3(vertex.position));
            }
            if (vertex.influences.count == 0) {
                rig.unjointed = rig.unjointed.with(asVec3(vertex.position));
            }
        }
        for (const Bending::Shift& shift : bending.shifts) {
            Vec3& reach = rig.targets[shift.target].reach;
            reach = highest(reach, highest(asVec3(shift.position), -asVec3(shift.position)));
        }
    }
}

} // namespace diorama::gltf
