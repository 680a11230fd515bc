#include "content/gltf/animations.h"

#include "base/text.h"
#include "content/gltf/accessor.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama::gltf {
namespace {

/// In all of a model's channels together.
constexpr std::size_t mostKeys = 10'000'000;
/// A day. Anything longer is damage, and would overflow a count of ticks.
constexpr double mostSeconds = 86'400;

/// Nothing for what extensions animate.
std::optional<NodePart> partNamed(std::string_view path) {
    constexpr std::array<std::string_view, 4> names{"translation", "rotation", "scale", "weights"};
    const auto index = static_cast<std::size_t>(std::ranges::find(names, path) - names.begin());
    return index < names.size() ? std::optional(static_cast<NodePart>(index)) : std::nullopt;
}

Interpolation readInterpolation(const JsonValue& json) {
    const std::string_view name = json.text("LINEAR");
    if (name == "STEP") {
        return Interpolation::Step;
    }
    if (name == "CUBICSPLINE") {
        return Interpolation::CubicSpline;
    }
    if (name != "LINEAR") {
        json.fail(fmt::format("must be STEP, LINEAR or CUBICSPLINE, not {}", inQuotes(name)));
    }
    return Interpolation::Linear;
}

const JsonValue& samplerOf(const JsonValue& animation, const JsonValue& channel) {
    const auto samplers = animation["samplers"].items();
    const JsonValue& reference = channel.at("sampler");
    if (reference.whole() >= samplers.size()) {
        reference.fail(fmt::format("there is no sampler {}; the animation has {}", reference.whole(), samplers.size()));
    }
    return samplers[reference.whole()];
}

std::vector<double> readTimes(const Accessor& input) {
    input.requireSize(1);
    std::vector<double> times;
    for (std::size_t key = 0; key < input.size(); ++key) {
        const double time = input[key][0];
        if (!times.empty() && time < times.back()) {
            input.fail("holds the times of an animation, which must rise");
        }
        if (std::abs(time) > mostSeconds) {
            input.fail(fmt::format("holds a time of {} seconds; the limit is {}", time, mostSeconds));
        }
        times.push_back(time);
    }
    return times;
}

/// Quantised quaternions are only roughly of length 1.
void normalize(Vec4& rotation) {
    const double size = std::sqrt(lengthSquared(xyz(rotation)) + rotation[3] * rotation[3]);
    rotation = size > 0 ? Vec4{rotation[0] / size, rotation[1] / size, rotation[2] / size, rotation[3] / size}
                        : Vec4{0, 0, 0, 1};
}

/// Reads a sampler for a channel that has only its node and its part. `targets` counts the morph targets of the node,
/// whose weights may need several channels.
void addChannels(Document& document, const JsonValue& sampler, Channel channel, std::size_t targets,
                 Animation& animation, std::size_t& room) {
    const bool rotates = channel.part == NodePart::Rotation;
    const bool morphs = channel.part == NodePart::Weights;
    const Accessor input(document, sampler.at("input"), {"SCALAR"});
    const Accessor output(document, sampler.at("output"), {morphs ? "SCALAR" : rotates ? "VEC4" : "VEC3"});
    channel.interpolation = readInterpolation(sampler["interpolation"]);
    const bool spline = channel.interpolation == Interpolation::CubicSpline;
    const std::size_t count = input.size() * (spline ? 3 : 1);
    const std::size_t each = morphs ? targets : 1;
    if (const std::uint64_t needed = std::uint64_t{count} * each; output.size() != needed) {
        sampler.fail(fmt::format("has {} values for {} times{}, which need {}", output.size(), input.size(),
                                 morphs ? fmt::format(" and {} morph targets", targets) : "", needed));
    }
    if (output.size() > room) {
        sampler.fail(fmt::format("the animations have too many keys; the limit is {}", mostKeys));
    }
    room -= output.size();

    channel.times = readTimes(input);
    channel.values.resize(count);
    animation.seconds = std::max(animation.seconds, channel.times.back());
    constexpr std::size_t width = std::tuple_size_v<Vec4>;
    for (; channel.firstTarget < each; channel.firstTarget += width) {
        for (std::size_t key = 0; key < count; ++key) {
            Vec4& value = channel.values[key] = morphs ? Vec4{} : output[key];
            for (std::size_t i = 0; morphs && i < std::min(width, each - channel.firstTarget); ++i) {
                value[i] = output[key * each + channel.firstTarget + i][0];
            }
            if (rotates && !spline) {
                normalize(value);
            }
        }
        animation.channels.push_back(channel);
    }
}

std::size_t targetsOf(const Model& model, std::size_t node) {
    const std::vector<MeshInstance>& instances = model.nodes[node].instances;
    return instances.empty() ? 0 : model.meshes[instances.front().mesh].rig.targets.size();
}

} // namespace

std::set<std::size_t> findMorphedNodes(const Document& document) {
    std::set<std::size_t> nodes;
    for (const JsonValue& animation : document.root()["animations"].items()) {
        for (const JsonValue& channel : animation["channels"].items()) {
            const JsonValue& target = channel.at("target");
            if (partNamed(target.at("path").text()) == NodePart::Weights && target["node"]) {
                nodes.insert(document.indexIn("nodes", target["node"]));
            }
        }
    }
    return nodes;
}

void readAnimations(Document& document, const Hierarchy& hierarchy, Model& model) {
    std::size_t room = mostKeys;
    for (std::size_t index = 0; const JsonValue& json : document.root()["animations"].items()) {
        const std::string name(json["name"].text(std::to_string(index++)));
        Animation& animation = model.animations[name];
        animation.name = name;
        for (const JsonValue& channelJson : json["channels"].items()) {
            const JsonValue& target = channelJson.at("target");
            const auto part = partNamed(target.at("path").text());
            if (!part || !target["node"]) {
                continue;
            }
            const Hierarchy::Entry& node = hierarchy.nodes[document.indexIn("nodes", target["node"])];
            const std::size_t targets = node.sceneIndex ? targetsOf(model, *node.sceneIndex) : 0;
            if (!node.sceneIndex || (part == NodePart::Weights && targets == 0)) {
                continue;
            }
            if (part != NodePart::Weights && node.local != node.rest.transform()) {
                document.warn(
                    fmt::format("the animation {} cannot move a node that is placed by a matrix", inQuotes(name)));
                continue;
            }
            addChannels(document, samplerOf(json, channelJson), {.node = *node.sceneIndex, .part = *part}, targets,
                        animation, room);
        }
    }
}

} // namespace diorama::gltf
