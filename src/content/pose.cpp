#include "content/pose.h"

#include "base/limits.h"

#include <algorithm>

namespace diorama {
namespace {

/// The parts of a model that some animations replace.
struct AnimatedParts {
    /// By a node's slot.
    std::vector<Trs> placements;
    std::map<std::size_t, std::vector<double>> weights;

    void apply(const Channel& channel, std::uint32_t slot, double seconds) {
        const Vec4 value = channel.at(seconds);
        switch (channel.part) {
        case NodePart::Translation:
            placements[slot].translation = xyz(value);
            break;
        case NodePart::Rotation:
            placements[slot].rotation = value;
            break;
        case NodePart::Scale:
            placements[slot].scale = xyz(value);
            break;
        case NodePart::Weights:
            const std::span into = std::span(weights.at(channel.node)).subspan(channel.firstTarget);
            std::copy_n(value.begin(), std::min(value.size(), into.size()), into.begin());
            break;
        }
    }

    void fadeTo(const AnimatedParts& other, double share) {
        for (std::size_t i = 0; i < placements.size(); ++i) {
            placements[i] = mix(placements[i], other.placements[i], share);
        }
        for (auto& [node, own] : weights) {
            std::ranges::transform(own, other.weights.at(node), own.begin(),
                                   [share](double from, double to) { return mix(from, to, share); });
        }
    }
};

std::span<const Channel> channelsOf(const PoseLayer& layer) {
    return layer.animation != nullptr ? layer.animation->channels : std::span<const Channel>();
}

std::vector<double> restWeightsOf(const Rig& rig) {
    std::vector<double> weights(rig.targets.size());
    std::ranges::transform(rig.targets, weights.begin(), &Rig::Target::restWeight);
    return weights;
}

const Rig& rigOf(const Model& model, const ModelNode& node) {
    static const Rig none;
    return node.instances.empty() ? none : model.meshes[node.instances.front().mesh].rig;
}

Vec3 inDoubles(const std::array<float, 3>& v) {
    return {v[0], v[1], v[2]};
}

/// False for what is not a number, too.
bool isOfDrawableSize(const Bounds& bounds) {
    constexpr double most = 10 * limits::coordinate;
    return length(bounds.min) < most && length(bounds.max) < most;
}

} // namespace

std::vector<bool> movedNodes(const Model& model, const Animation& animation) {
    std::vector<bool> placed(model.nodes.size());
    std::vector<bool> moved(model.nodes.size());
    for (const Channel& channel : animation.channels) {
        (channel.part == NodePart::Weights ? moved : placed)[channel.node] = true;
    }
    for (std::size_t i = 0; i < placed.size(); ++i) {
        if (const auto parent = model.nodes[i].parent; parent && placed[*parent]) {
            placed[i] = true;
        }
    }
    const auto isPlaced = [&](const Rig::Joint& joint) { return joint.node && placed[*joint.node]; };
    std::vector<bool> bent;
    bent.reserve(model.meshes.size());
    for (const Mesh& mesh : model.meshes) {
        bent.push_back(std::ranges::any_of(mesh.rig.joints, isPlaced));
    }
    for (std::size_t i = 0; i < moved.size(); ++i) {
        const std::vector<MeshInstance>& instances = model.nodes[i].instances;
        moved[i] = moved[i] || placed[i] || (!instances.empty() && bent[instances.front().mesh]);
    }
    return moved;
}

Pose::Pose(const Model& model, std::span<const PoseLayer> layers) {
    if (std::ranges::all_of(layers, [](const PoseLayer& layer) { return channelsOf(layer).empty(); })) {
        return;
    }
    slots_.assign(model.nodes.size(), unmoved);
    AnimatedParts rest;
    for (const PoseLayer& layer : layers) {
        for (const Channel& channel : channelsOf(layer)) {
            const ModelNode& node = model.nodes[channel.node];
            if (channel.part == NodePart::Weights) {
                rest.weights.try_emplace(channel.node, restWeightsOf(rigOf(model, node)));
            } else if (!contains(channel.node)) {
                slots_[channel.node] = static_cast<std::uint32_t>(rest.placements.size());
                rest.placements.push_back(node.rest);
            }
        }
    }

    AnimatedParts mixed = rest;
    for (const PoseLayer& layer : layers) {
        AnimatedParts own = rest;
        for (const Channel& channel : channelsOf(layer)) {
            own.apply(channel, slots_[channel.node], layer.seconds);
        }
        if (layer.share < 1) {
            mixed.fadeTo(own, layer.share);
        } else {
            mixed = std::move(own);
        }
    }
    weights_ = std::move(mixed.weights);
    placeNodes(model, mixed.placements);
}

void Pose::placeNodes(const Model& model, std::span<const Trs> placements) {
    transforms_.resize(placements.size());
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        const ModelNode& node = model.nodes[i];
        const bool isCarried = node.parent && contains(*node.parent);
        if (contains(i)) {
            const Transform local = placements[slots_[i]].transform();
            transforms_[slots_[i]] =
                !node.parent ? local : (isCarried ? at(*node.parent) : model.nodes[*node.parent].transform) * local;
        } else if (isCarried) {
            slots_[i] = static_cast<std::uint32_t>(transforms_.size());
            transforms_.push_back(at(*node.parent) * node.local);
        }
    }
}

std::span<const double> Pose::weightsOf(std::size_t node) const {
    const auto found = weights_.find(node);
    return found != weights_.end() ? found->second : std::span<const double>();
}

Pose pose(const Model& model, const Animation& animation, double seconds) {
    return {model, std::array{PoseLayer{&animation, seconds}}};
}

Transform posed(const MeshInstance& instance, const Pose& pose) {
    return pose.contains(instance.node) && !instance.isSkinned ? pose.at(instance.node) * instance.local
                                                               : instance.transform;
}

Lamp posed(Lamp lamp, const Pose& pose) {
    if (lamp.node && pose.contains(*lamp.node)) {
        lamp.position = pose.at(*lamp.node).origin;
    }
    return lamp;
}

Vec3 Bend::positionOf(const Bending& bending, std::size_t vertex) const {
    const Bending::Vertex& unbent = bending.vertices[vertex];
    Vec3 morphed = inDoubles(unbent.position);
    for (const Bending::Shift& shift : bending.shiftsOf(unbent)) {
        morphed += inDoubles(shift.position) * weights[shift.target];
    }
    Vec3 skinned;
    for (const auto& [joint, weight] : bending.influencesOf(unbent)) {
        skinned += joints[joint].point(morphed) * weight;
    }
    return unbent.influences.count > 0 ? skinned : morphed;
}

std::optional<Bend> bendOf(const Model& model, const MeshInstance& instance, const Pose& pose) {
    const Rig& rig = model.meshes[instance.mesh].rig;
    const std::span<const double> weights = pose.weightsOf(instance.node);
    const auto isMoved = [&](const Rig::Joint& joint) { return joint.node && pose.contains(*joint.node); };
    if (weights.empty() && std::ranges::none_of(rig.joints, isMoved)) {
        return std::nullopt;
    }

    Bend bend{.weights = weights.empty() ? restWeightsOf(rig) : std::vector(weights.begin(), weights.end())};
    Vec3 slack;
    for (std::size_t i = 0; i < rig.targets.size(); ++i) {
        slack += rig.targets[i].reach * std::abs(bend.weights[i]);
    }
    // A skinned vertex is an average of the places to which its joints would each take it.
    bend.bounds = rig.unjointed.grown(slack);
    bend.joints.reserve(rig.joints.size());
    for (const Rig::Joint& joint : rig.joints) {
        const Transform placed = isMoved(joint) ? pose.at(*joint.node)
                                 : joint.node   ? model.nodes[*joint.node].transform
                                                : Transform{};
        const Bounds reach = bend.joints.emplace_back(placed * joint.inverseBind).bounds(joint.reach.grown(slack));
        if (!isOfDrawableSize(reach)) {
            return std::nullopt;
        }
        bend.bounds = bend.bounds.with(reach);
    }
    return isOfDrawableSize(bend.bounds) ? std::optional(std::move(bend)) : std::nullopt;
}

} // namespace diorama
