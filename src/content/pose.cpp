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

std::vector<Transform> pose(const Model& model, const Animation& animation, double seconds) {
    std::map<std::size_t, Trs> targets;
    for (const Channel& channel : animation.channels) {
        Trs& placement = targets.try_emplace(channel.node, model.nodes[channel.node].rest).first->second;
        set(placement, channel.part, channel.at(seconds));
    }

    const std::vector<bool> moved = movedNodes(model, animation);
    std::vector<Transform> placed(model.nodes.size());
    std::vector<Transform> changes(model.nodes.size());
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        const ModelNode& node = model.nodes[i];
        if (!moved[i]) {
            placed[i] = node.transform;
            continue;
        }
        const auto target = targets.find(i);
        const Transform local = target == targets.end() ? node.local : target->second.transform();
        placed[i] = node.parent ? placed[*node.parent] * local : local;
        if (std::isnormal(node.transform.determinant())) {
            changes[i] = placed[i] * node.transform.inverse();
        }
    }
    return changes;
}

} // namespace diorama
