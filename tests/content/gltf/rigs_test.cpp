#include "base/random.h"
#include "content/near.h"
#include "content/pose.h"
#include "support/gltf_builder.h"
#include "support/puppet.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::HasSubstr;

/// Every corner of every triangle in a pose, in the model's space.
std::vector<Vec3> cornersIn(const Model& model, const Pose& pose) {
    std::vector<Vec3> corners;
    for (const ModelNode& node : model.nodes) {
        for (const MeshInstance& instance : node.instances) {
            const std::optional<Bend> bend = bendOf(model, instance, pose);
            for (const Primitive& primitive : model.meshes[instance.mesh].primitives) {
                for (const std::uint32_t index : primitive.indices) {
                    const Vec3 point =
                        bend ? bend->positionOf(primitive.bending, index) : toVec3(primitive.vertices[index].position);
                    EXPECT_TRUE(!bend || bend->bounds.grown(1e-5).overlaps(Bounds{}.with(point)));
                    corners.push_back(posed(instance, pose).point(point));
                }
            }
        }
    }
    return corners;
}

/// Its animation is "a".
class Rigs : public testing::Test, public GltfBuilder {
protected:
    void animate(const std::string& sampler, int node, std::string_view path) {
        set("animations", fmt::format("[{{'name': 'a', 'samplers': [{{{}}}], 'channels': [{{'sampler': 0, 'target': "
                                      "{{'node': {}, 'path': '{}'}}}}]}}]",
                                      sampler, node, path));
    }

    /// Every corner takes a fifth from joint 4 and the rest from joints 0 to 3, in bytes that add up to 250. Joint 4
    /// rises by 10 m in a second.
    void skinWithFiveJoints() {
        data("VEC4", 5121, bytesOf<std::uint8_t>({0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3}));
        data("VEC4", 5121, std::string(12, 50), ", 'normalized': true");
        // A joint without a weight may be any number.
        data("VEC4", 5121, bytesOf<std::uint8_t>({4, 99, 0, 0, 4, 0, 0, 0, 4, 0, 0, 0}));
        data("VEC4", 5121, bytesOf<std::uint8_t>({50, 0, 0, 0, 50, 0, 0, 0, 50, 0, 0, 0}), ", 'normalized': true");
        floats("SCALAR", {0, 1}).floats("VEC3", {0, 0, 0, 0, 10, 0});
        primitive("'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2, 'JOINTS_1': 3, 'WEIGHTS_1': 4}");
        set("nodes", "[{'mesh': 0, 'skin': 0, 'translation': [50, 0, 0]}, {}, {}, {}, {}, {}]");
        set("skins", "[{'joints': [1, 2, 3, 4, 5]}]");
        animate("'input': 5, 'output': 6", 5, "translation");
    }

    std::vector<Vec3> cornersAt(double seconds) {
        const Model read = model();
        return cornersIn(read, pose(read, read.animations.at("a"), seconds));
    }
};

TEST_F(Rigs, EveryInfluenceCountsAndTheNodeOfASkinnedMeshDoesNot) {
    skinWithFiveJoints();
    EXPECT_TRUE(isNear(cornersAt(0.5)[1], {1, 1, 0}));
    EXPECT_TRUE(isNear(cornersOf(model())[1], {1, 0, 0}));
    EXPECT_EQ(movedNodes(model(), model().animations.at("a")), (std::vector{true, false, false, false, false, true}));

    animate("'input': 5, 'output': 6", 0, "translation");
    EXPECT_TRUE(isNear(cornersAt(0.5)[1], {1, 0, 0}));
}

TEST_F(Rigs, OneMeshMayWearTwoSkinsWithJointsOutsideTheScene) {
    skinWithFiveJoints();
    set("nodes", "[{'mesh': 0, 'skin': 0}, {}, {}, {}, {}, {}, {'mesh': 0, 'skin': 1}, {'translation': [5, 0, 0]}]");
    set("skins", "[{'joints': [1, 2, 3, 4, 5]}, {'joints': [5, 5, 5, 5, 7]}]");
    set("scenes", "[{'nodes': [0, 1, 2, 3, 4, 5, 6]}]");
    EXPECT_TRUE(isNear(cornersAt(1)[0], {0, 2, 0}));
    EXPECT_TRUE(isNear(cornersAt(1)[3], {1, 8, 0}));
}

TEST_F(Rigs, AMirroredSkeletonKeepsItsTrianglesAndNormalsOutward) {
    skinWithFiveJoints();
    set("nodes", "[{'mesh': 0, 'skin': 0}, {}, {}, {}, {}, {}, {'scale': [-1, 1, 1], 'children': [1, 2, 3, 4, 5]}]");
    const std::vector<Vec3> corners = cornersAt(1);
    EXPECT_TRUE(isNear(corners[2], {-1, 2, 0}));
    EXPECT_TRUE(isNear(cross(corners[1] - corners[0], corners[2] - corners[0]), {0, 0, 1}));
    EXPECT_TRUE(isNear(toVec3(firstPrimitive().bending.vertices.at(0).normal), {0, 0, 1}));
}

TEST_F(Rigs, SixSparseMorphTargetsFollowASplineFromTheirRestWeights) {
    view(bytesOf<std::uint16_t>({2})).view(bytesOf<float>({0, 0, 1}));
    accessor("'type': 'VEC3', 'componentType': 5126, 'count': 3, 'sparse': {'count': 1, "
             "'indices': {'bufferView': 1, 'componentType': 5123}, 'values': {'bufferView': 2}}");
    // Each of the two keys has six tangents in, six values and six tangents out.
    std::vector<float> keys(36);
    keys[18 + 6 + 5] = 4;
    floats("SCALAR", {0, 1}).floats("SCALAR", keys);
    set("meshes", "[{'weights': [1, 0, 0, 0, 0, 0], 'primitives': [{'attributes': {'POSITION': 0}, 'targets': "
                  "[{'POSITION': 0}, {}, {}, {}, {}, {'POSITION': 1}]}]}]");
    animate("'input': 2, 'output': 3, 'interpolation': 'CUBICSPLINE'", 0, "weights");
    EXPECT_TRUE(isNear(cornersOf(model())[2], {0, 2, 0}));
    EXPECT_TRUE(isNear(cornersAt(0.25)[2], {0, 1, 0.625}));
    EXPECT_TRUE(isNear(cornersAt(0.25)[1], {1, 0, 0}));
    EXPECT_EQ(firstPrimitive().bending.shifts.size(), 3U);

    animate("'input': 2, 'output': 3", 0, "weights");
    EXPECT_THAT(refusal(), HasSubstr("has 36 values for 2 times and 6 morph targets, which need 12"));
}

TEST_F(Rigs, WhatNoAnimationCanBendKeepsNoRig) {
    skinWithFiveJoints();
    EXPECT_FALSE(model().meshes[0].rig.empty());
    set("animations", "");
    EXPECT_TRUE(model().meshes[0].rig.empty());
    EXPECT_TRUE(firstPrimitive().bending.vertices.empty());
}

TEST_F(Rigs, BrokenSkinsAreRefusedByName) {
    const std::vector<std::array<std::string, 3>> cases{
        {"skins", "[{'joints': [1, 2, 3, 4]}]", "names joint 4, but the skin has 4"},
        {"skins", "[{'joints': [1, 2, 3, 4, 77]}]", "skins[0].joints[4]: there is no nodes[77]"},
        {"skins", "[{'joints': [1, 2, 3, 4, 5], 'inverseBindMatrices': 0}]", "needs an accessor of type MAT4"},
        {"skins", "[]", "there is no skins[0]"},
        {"meshes", "[{'primitives': [{'attributes': {'POSITION': 0, 'JOINTS_0': 1}}]}]", "WEIGHTS_0"},
        {"meshes", "[{'primitives': [{'attributes': {'POSITION': 0, 'JOINTS_0': 2, 'WEIGHTS_0': 2}}]}]", "unsigned"}};
    skinWithFiveJoints();
    const std::string meshes = "[{'primitives': [{'attributes': {'POSITION': 0, 'JOINTS_0': 3, 'WEIGHTS_0': 4}}]}]";
    for (const auto& [key, json, message] : cases) {
        set("skins", "[{'joints': [1, 2, 3, 4, 5]}]").set("meshes", meshes).set(key, json);
        EXPECT_THAT(refusal(), HasSubstr(message));
    }
}

TEST_F(Rigs, APoseThatFliesApartLeavesTheMeshAtRest) {
    skinWithFiveJoints();
    floats("VEC3", {1, 1, 1, 3e38F, 3e38F, 3e38F});
    animate("'input': 5, 'output': 7", 5, "scale");
    EXPECT_TRUE(isNear(cornersAt(1)[1], {1, 0, 0}));
}

TEST_F(Rigs, WhatABoneHoldsFollowsItThroughAFade) {
    const Model puppet = read(puppetGlb()).value();
    const ModelNode& sword = *std::ranges::find(puppet.nodes, "Sword", &ModelNode::name);
    const Animation& bow = puppet.animations.at("Bow");
    EXPECT_TRUE(isNear(posed(sword.instances.at(0), pose(puppet, bow, 1)).origin, {1, 1, 0}));
    EXPECT_TRUE(isNear(posed(*puppet.nodes.back().lamp, pose(puppet, bow, 1)).position, {1, 1, 0}));

    // Half way, the bone has turned half as far, and has not shrunk.
    const Pose fading(puppet, std::array{PoseLayer{&bow, 1}, PoseLayer{&puppet.animations.at("Swell"), 1, 0.5}});
    EXPECT_TRUE(isNear(posed(sword.instances.at(0), fading).origin, {std::sqrt(0.5), 1 + std::sqrt(0.5), 0}));
    EXPECT_TRUE(isNear(cornersIn(puppet, fading).front(), {0, 0, -0.5}));
}

TEST_F(Rigs, AnyMixStaysWithinItsBoundsAndAWholeLayerHidesThoseBefore) {
    const Model puppet = read(puppetGlb({.joints = 5, .bands = 10, .sides = 3})).value();
    Random random{11};
    const auto anyLayer = [&] {
        PoseLayer layer{&std::next(puppet.animations.begin(), random.below(5))->second};
        layer.seconds = random.unit();
        layer.share = random.unit();
        return layer;
    };
    for (int i = 0; i < 40; ++i) {
        std::vector layers{anyLayer(), anyLayer(), anyLayer()};
        std::ignore = cornersIn(puppet, {puppet, layers});
        layers.back().share = 1;
        const std::vector<Vec3> alone = cornersIn(puppet, {puppet, std::span(layers).last(1)});
        for (std::size_t corner = 0; const Vec3 mixed : cornersIn(puppet, {puppet, layers})) {
            ASSERT_TRUE(isNear(mixed, alone[corner++]));
        }
    }
}

} // namespace
} // namespace diorama
