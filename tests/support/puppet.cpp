#include "support/puppet.h"

#include "base/angles.h"
#include "support/gltf_builder.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

constexpr double puppetHeight = 2;
constexpr int firstBone = 4;
constexpr int puppetKeys = 31;

void append(std::vector<float>& numbers, std::initializer_list<double> more) {
    for (const double number : more) {
        numbers.push_back(static_cast<float>(number));
    }
}

/// Adds the accessors 1 to 6.
void addColumn(GltfBuilder& gltf, PuppetSize size) {
    std::vector<float> positions;
    std::vector<float> normals;
    std::vector<float> swelling;
    std::vector<float> weights;
    std::vector<std::uint16_t> joints;
    std::vector<std::uint32_t> indices;
    for (int ring = 0; ring <= size.bands; ++ring) {
        const double share = 1.0 * ring / size.bands;
        // A joint has all of the upper half of its bone, and shares the lower half with the joint before it.
        const int joint = std::min(static_cast<int>(share * size.joints), size.joints - 1);
        const double own = std::min(0.5 + share * size.joints - joint, 1.0);
        for (int side = 0; side < size.sides; ++side) {
            const Vec3 out = directionOf(-360.0 * side / size.sides);
            append(positions, {out.x / 4, share * puppetHeight, out.z / 4});
            append(normals, {out.x, 0, out.z});
            append(swelling, {out.x / 2, 0, out.z / 2});
            append(weights, {own, 1 - own, 0, 0});
            joints.insert(joints.end(), {static_cast<std::uint16_t>(joint),
                                         static_cast<std::uint16_t>(std::max(joint - 1, 0)), 0, 0});
            const auto at = [&](int above, int along) {
                return static_cast<std::uint32_t>((ring + above) * size.sides + (side + along) % size.sides);
            };
            if (ring < size.bands) {
                indices.insert(indices.end(), {at(0, 0), at(0, 1), at(1, 1), at(0, 0), at(1, 1), at(1, 0)});
            }
        }
    }
    gltf.floats("VEC3", positions).floats("VEC3", normals).floats("VEC3", swelling).floats("VEC4", weights);
    gltf.data("VEC4", 5123, bytesOf(joints)).data("SCALAR", 5125, bytesOf(indices));
    gltf.set("meshes",
             "[{'primitives': [{'attributes': {'POSITION': 0}}]}, {'primitives': [{'attributes': {'POSITION': 1, "
             "'NORMAL': 2, 'WEIGHTS_0': 4, 'JOINTS_0': 5}, 'targets': [{'POSITION': 3}], 'indices': 6}]}]");
}

/// Adds the accessor 7.
void addSkeleton(GltfBuilder& gltf, int count) {
    const double bone = puppetHeight / count;
    std::string nodes = fmt::format("[{{'name': 'Rig', 'children': [1, 4]}}, {{'name': 'Body', 'mesh': 1, 'skin': 0}}, "
                                    "{{'name': 'Sword', 'mesh': 0, 'translation': [0, {}, 0], 'children': [3]}}, "
                                    "{{'name': 'Flame', 'extensions': {{'KHR_lights_punctual': {{'light': 0}}}}}}",
                                    bone);
    std::string joints;
    std::vector<float> inverses;
    for (int i = 0; i < count; ++i) {
        nodes += fmt::format(", {{'name': 'Bone{}', 'translation': [0, {}, 0], 'children': [{}]}}", i, i > 0 ? bone : 0,
                             i + 1 < count ? firstBone + i + 1 : 2);
        joints += fmt::format("{}{}", i > 0 ? ", " : "", firstBone + i);
        append(inverses, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -bone * i, 0, 1});
    }
    gltf.floats("MAT4", inverses).set("nodes", nodes + "]");
    gltf.set("skins", fmt::format("[{{'joints': [{}], 'inverseBindMatrices': 7}}]", joints));
    gltf.set("extensions", "{'KHR_lights_punctual': {'lights': [{'type': 'point'}]}}");
}

void addAnimations(GltfBuilder& gltf, int joints) {
    std::vector<float> times;
    for (int key = 0; key < puppetKeys; ++key) {
        append(times, {key / (puppetKeys - 1.0)});
    }
    gltf.floats("SCALAR", times);
    int accessor = 8;
    std::string animations = "[{'name': 'Swell', 'samplers': [{'input': 8, 'output': 8}], "
                             "'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'weights'}}]}";
    const auto add = [&](std::string_view name, double sway, double bow) {
        std::vector<float> turns;
        for (const double time : times) {
            const SinCos half = sinCos((sway * sinCos(360 * time).sin + bow * time) / (joints - 1) / 2);
            append(turns, {0, 0, -half.sin, half.cos});
        }
        gltf.floats("VEC4", turns);
        animations += fmt::format(", {{'name': '{}', 'samplers': [{{'input': 8, 'output': {}}}], 'channels': [", name,
                                  ++accessor);
        for (int i = 1; i < joints; ++i) {
            animations += fmt::format("{{'sampler': 0, 'target': {{'node': {}, 'path': 'rotation'}}}}{}", firstBone + i,
                                      i + 1 < joints ? ", " : "]}");
        }
    };
    add("Idle", 0, 0);
    add("Walking", 40, 0);
    add("Rig|Jump", -20, 0);
    add("Bow", 0, 90);
    gltf.set("animations", animations + "]");
}

} // namespace

std::string puppetGlb(PuppetSize size) {
    GltfBuilder gltf;
    addColumn(gltf, size);
    addSkeleton(gltf, size.joints);
    addAnimations(gltf, size.joints);
    return gltf.glb();
}

} // namespace diorama
