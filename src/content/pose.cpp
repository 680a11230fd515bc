#include "content/pose.h"

namespace diorama {
namespace {

void set(Trs& placement, TrsPart part, const Vec4& value) {
    switch (part) {
    case TrsPart::Translation:
        placement.translation = xyz(value);
        break;
    case TrsPart::Rotation:
        placement.rotation = value;
        break;
    case TrsPart::Scale:
        placement.scale = xyz(value);
        break;
    }
}

} // namespace

std::vector<bool> movedNodes(const Model& model, const Animation& animation) {
    std::vector<bool> moved(model.nodes.size());
    for (const Channel& channel : animation.channels) {
        moved[channel.node] = true;
    }
    for (std::size_t i = 0; i < moved.size(); ++i) {
        if (const auto parent = model.nodes[i].parent; parent && moved[*parent]) {
            moved[i] = true;
        }
    }
    return moved;
}

Pose pose(const Model& model, const Animation& animation, double seconds) {
    std::map<std::size_t, Trs> targets;
    for (const Channel& channel : animation.channels) {
        Trs& placement = targets.try_emplace(channel.node, model.nodes[channel.node].rest).first->second;
        set(placement, channel.part, channel.at(seconds));
    }

    const std::vector<bool> moved = movedNodes(model, animation);
    Pose placed;
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        if (!moved[i]) {
            continue;
        }
        const ModelNode& node = model.nodes[i];
        const auto target = targets.find(i);
        Transform transform = target == targets.end() ? node.local : target->second.transform();
        if (const auto parent = node.parent) {
            transform = (moved[*parent] ? placed.at(*parent) : model.nodes[*parent].transform) * transform;
        }
        placed.emplace_hint(placed.end(), i, transform);
    }
    return placed;
}

Transform posed(const MeshInstance& instance, const Pose& pose) {
    const auto node = pose.find(instance.node);
    return node == pose.end() ? instance.transform : node->second * instance.local;
}

} // namespace diorama
