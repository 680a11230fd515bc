#include "content/gltf/animations.h"

#include "base/text.h"
#include "content/gltf/accessor.h"

#include <fmt/core.h>

namespace diorama::gltf {
namespace {

/// In all of a model's channels together.
constexpr std::size_t mostKeys = 10'000'000;
/// A day. Anything longer is damage, and would overflow a count of ticks.
constexpr double mostSeconds = 86'400;

/// Nothing for morph weights, and for what extensions animate.
std::optional<TrsPart> partNamed(std::string_view path) {
    if (path == "translation") {
        return TrsPart::Translation;
    }
    if (path == "rotation") {
        return TrsPart::Rotation;
    }
    return path == "scale" ? std::optional(TrsPart::Scale) : std::nullopt;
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

void readKeys(Document& document, const JsonValue& sampler, Channel& channel, std::size_t& room) {
    const bool rotates = channel.part == TrsPart::Rotation;
    const Accessor input(document, sampler.at("input"), {"SCALAR"});
    const Accessor output(document, sampler.at("output"), {rotates ? "VEC4" : "VEC3"});
    channel.interpolation = readInterpolation(sampler["interpolation"]);
    const bool spline = channel.interpolation == Interpolation::CubicSpline;
    const std::size_t count = input.size() * (spline ? 3 : 1);
    if (output.size() != count) {
        sampler.fail(fmt::format("has {} values for {} times, which need {}", output.size(), input.size(), count));
    }
    if (count > room) {
        sampler.fail(fmt::format("the animations have too many keys; the limit is {}", mostKeys));
    }
    room -= count;

    channel.times = readTimes(input);
    channel.values.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        channel.values.push_back(output[i]);
        if (rotates && !spline) {
            normalize(channel.values.back());
        }
    }
}

} // namespace

void readAnimations(Document& document, const Hierarchy& hierarchy, Model& model) {
    std::size_t room = mostKeys;
    for (std::size_t index = 0; const JsonValue& json : document.root()["animations"].items()) {
        const std::string name(json["name"].text(std::to_string(index++)));
        Animation& animation = model.animations[name];
        for (const JsonValue& channelJson : json["channels"].items()) {
            const JsonValue& target = channelJson.at("target");
            const auto part = partNamed(target.at("path").text());
            if (!part || !target["node"]) {
                continue;
            }
            const Hierarchy::Entry& node = hierarchy.nodes[document.indexIn("nodes", target["node"])];
            if (!node.sceneIndex) {
                continue;
            }
            if (node.local != node.rest.transform()) {
                document.warn(
                    fmt::format("the animation {} cannot move a node that is placed by a matrix", inQuotes(name)));
                continue;
            }
            Channel& channel = animation.channels.emplace_back(Channel{.node = *node.sceneIndex, .part = *part});
            readKeys(document, samplerOf(json, channelJson), channel, room);
            animation.seconds = std::max(animation.seconds, channel.times.back());
        }
    }
}

} // namespace diorama::gltf
