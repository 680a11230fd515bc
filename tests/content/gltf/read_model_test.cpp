#include "content/blank_png.h"
#include "content/near.h"
#include "content/pose.h"
#include "support/gltf_builder.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Corners = std::vector<Vec3>;
using Uv = std::array<float, 2>;

Corners triangle() {
    return {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
}

class Gltf : public testing::Test, public GltfBuilder {
protected:
    void expectCorners(const Corners& expected) {
        const Corners corners = cornersOf(model());
        ASSERT_EQ(corners.size(), expected.size());
        for (std::size_t i = 0; i < corners.size(); ++i) {
            EXPECT_TRUE(isNear(corners[i], expected[i])) << "corner " << i;
        }
    }
};

TEST_F(Gltf, DataMayBeInTheFileEmbeddedOrBesideIt) {
    folder.write("models/data/é 100%.bin", buffer());
    folder.write("models/a+%20b.bin", buffer());
    const std::string embedded = "data:application/gltf-buffer;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA";
    for (const std::string& file :
         {glb(), json(embedded), "\xEF\xBB\xBF\r\n" + json(embedded), json("data/%C3%A9%20100%25.bin"),
          json(R"(.\\data\\é 100%.bin)"), json("a+%20b.bin")}) {
        const auto result = read(file);
        ASSERT_TRUE(result) << result.error();
        EXPECT_EQ(cornersOf(*result), triangle());
    }
    EXPECT_THAT(warnings, ElementsAre());
}

TEST_F(Gltf, NodesAreListedParentsFirstWithTheirAncestorsApplied) {
    set("nodes", "[{'name': 'Leaf', 'mesh': 0, 'matrix': [-1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,1,1]},"
                 " {'children': [0], 'translation': [10,0,0], 'rotation': [0,0.7071,0,0.7071], 'scale': [2,3,4]}]");
    expectCorners({{14, 0, 0}, {14, 0, 2}, {14, 3, 0}});
    const ModelNode leaf = model().nodes.at(1);
    EXPECT_EQ(leaf.name, "Leaf");
    EXPECT_EQ(leaf.parent, 0U);
    EXPECT_EQ(leaf.instances.at(0).node, 1U);
    EXPECT_LT(leaf.instances.at(0).transform.determinant(), 0);
}

TEST_F(Gltf, OnlyTheDefaultSceneIsShown) {
    set("nodes", "[{'name': 'a'}, {'name': 'b', 'children': [2]}, {}]")
        .set("scenes", "[{'nodes': [0]}, {'nodes': [2, 1, 1]}, {}]");
    EXPECT_EQ(model().nodes.at(0).name, "a");
    EXPECT_EQ(set("scene", "1").model().nodes.size(), 2U);
    EXPECT_TRUE(set("scene", "2").model().nodes.empty());
    EXPECT_THAT(warnings, ElementsAre("models/a.gltf: its scene is empty"));
}

TEST_F(Gltf, StripsAndFansKeepTheirWindingAndLinesAreLeftOut) {
    floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}).data("SCALAR", 5121, {0, 1, 3, 2});
    primitive("'attributes': {'POSITION': 1}, 'mode': 5");
    expectCorners({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}});
    primitive("'attributes': {'POSITION': 1}, 'mode': 6, 'indices': 2");
    expectCorners({{1, 0, 0}, {1, 1, 0}, {0, 0, 0}, {1, 1, 0}, {0, 1, 0}, {0, 0, 0}});
    primitive("'attributes': {'POSITION': 1}, 'mode': 1");
    expectCorners({});
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("points and lines")));
}

TEST_F(Gltf, VerticesThatNoTriangleUsesDoNotCount) {
    floats("VEC3", {9e9F, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0}).data("SCALAR", 5125, bytesOf<std::uint32_t>({1, 2, 3}));
    EXPECT_EQ(primitive("'attributes': {'POSITION': 1}, 'indices': 2").model().meshes.at(0).bounds.max,
              (Vec3{1, 1, 0}));
}

TEST_F(Gltf, MissingNormalsAreFlat) {
    floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1}).data("SCALAR", 5121, {0, 1, 2, 0, 2, 3});
    const Primitive folded = primitive("'attributes': {'POSITION': 1}, 'indices': 2").firstPrimitive();
    for (std::size_t i = 0; i < 6; ++i) {
        EXPECT_EQ(toVec3(folded.vertices.at(folded.indices.at(i)).normal), (i < 3 ? Vec3{0, 0, 1} : Vec3{1, 0, 0}));
    }
}

TEST_F(Gltf, InterleavedAndQuantisedAttributesAreDecoded) {
    view(bytesOf<std::int16_t>({-2, 0, 0, 0, -32768, 0, 0, 0, 300, 0, 0, 0, 0, 9, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0}),
         ", 'byteStride': 16");
    accessor("'bufferView': 1, 'type': 'VEC3', 'componentType': 5122, 'count': 3");
    accessor("'bufferView': 1, 'byteOffset': 8, 'type': 'VEC3', 'componentType': 5122, 'count': 3, 'normalized': true");
    data("VEC3", 5121, bytesOf<std::uint8_t>({255, 51, 0, 0, 0, 0, 0, 0, 0}), ", 'normalized': true");
    primitive("'attributes': {'POSITION': 1, 'NORMAL': 2, 'COLOR_0': 3}")
        .set("extensionsRequired", "['KHR_mesh_quantization']");

    expectCorners({{-2, 0, 0}, {300, 0, 0}, {0, 5, 0}});
    const std::vector<Vertex> vertices = firstPrimitive().vertices;
    EXPECT_THAT(vertices[0].color, ElementsAre(1, 0.2F, 0, 1));
    EXPECT_THAT(vertices[0].normal, ElementsAre(-1, 0, 0));
    EXPECT_THAT(vertices[1].normal, ElementsAre(0, 1, 0));
    EXPECT_THAT(vertices[2].normal, ElementsAre(0, 0, 1));
}

TEST_F(Gltf, SparseValuesReplaceDenseOnesOrZeros) {
    view({0, 2}).view(bytesOf<float>({1, 2, 3, 4, 5, 6}));
    const std::string sparse = "'type': 'VEC3', 'componentType': 5126, 'count': 3, 'sparse': {'count': 2, "
                               "'indices': {'bufferView': 1, 'componentType': 5121}, 'values': {'bufferView': 2}}";
    accessor(sparse + ", 'bufferView': 0").accessor(sparse);
    primitive("'attributes': {'POSITION': 1}");
    expectCorners({{1, 2, 3}, {1, 0, 0}, {4, 5, 6}});
    primitive("'attributes': {'POSITION': 2}");
    expectCorners({{1, 2, 3}, {0, 0, 0}, {4, 5, 6}});
}

TEST_F(Gltf, NodesAndInstancesShareOneMesh) {
    floats("VEC3", {0, 0, 1, 0, 0, 2}).floats("VEC4", {0, 0, 0, 1, 0, 0, 1, 0});
    set("nodes", "[{'mesh': 0}, {'mesh': 0, 'scale': [2,2,2], 'extensions': "
                 "{'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 1, 'ROTATION': 2}}}}]");
    expectCorners(
        {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 2}, {2, 0, 2}, {0, 2, 2}, {0, 0, 4}, {-2, 0, 4}, {0, -2, 4}});
    EXPECT_EQ(model().meshes.size(), 1U);
}

TEST_F(Gltf, MorphWeightsAreTheNodesOrElseTheMeshs) {
    floats("VEC3", {0, 0, 4, 0, 0, 0, 0, 0, 0});
    set("meshes",
        "[{'weights': [0.5], 'primitives': [{'attributes': {'POSITION': 0}, 'targets': [{'POSITION': 1}]}]}]");
    set("nodes", "[{'mesh': 0}, {'mesh': 0, 'weights': [1]}]");
    expectCorners({{0, 0, 2}, {1, 0, 0}, {0, 1, 0}, {0, 0, 4}, {1, 0, 0}, {0, 1, 0}});
}

TEST_F(Gltf, ASkinnedMeshIsPlacedByItsJointsAlone) {
    data("VEC4", 5121, {0, 9, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0}).floats("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 0.5, 0.5, 0, 0});
    floats("MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -1, 1});
    primitive("'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}");
    set("skins", "[{'joints': [1, 2], 'inverseBindMatrices': 3}]").set("scenes", "[{'nodes': [0]}]");
    set("nodes", "[{'mesh': 0, 'skin': 0, 'translation': [99,0,0]}, {'children': [2], 'translation': [0,0,2]}, "
                 "{'translation': [0,0,5]}]");
    expectCorners({{0, 0, 2}, {1, 0, 6}, {0, 1, 4}});

    set("nodes", "[{'mesh': 0, 'skin': 0}, {'children': [2], 'scale': [-1,1,1]}, {'translation': [0,0,1]}]");
    expectCorners({{0, 0, 0}, {0, 1, 0}, {-1, 0, 0}});
    EXPECT_THAT(set("skins", "[{'joints': [1]}]").refusal(), HasSubstr("names joint 1, but the skin has 1"));
}

TEST_F(Gltf, AMaterialBringsItsImagesSamplerAndMapping) {
    folder.write("models/wood.png", blankPng(8, 4));
    floats("VEC2", {0, 0, 1, 0, 0, 1}).view(blankPng(2, 2));
    primitive("'attributes': {'POSITION': 0, 'TEXCOORD_0': 1, 'TEXCOORD_1': 1}, 'material': 0");
    set("images", "[{'uri': 'wood.png'}, {'bufferView': 2}]")
        .set("textures", "[{'source': 0, 'sampler': 0}, {'source': 1}]");
    set("samplers", "[{'magFilter': 9728, 'wrapS': 33071, 'wrapT': 33648}]");
    set("materials",
        "[{'alphaMode': 'MASK', 'alphaCutoff': 0.25, 'doubleSided': true, 'emissiveFactor': [1, 0.5, 0],"
        " 'emissiveTexture': {'index': 1}, 'extensions': {'KHR_materials_emissive_strength': {'emissiveStrength': 2}},"
        " 'pbrMetallicRoughness': {'baseColorFactor': [0.5, 0, 1, 0.75], 'baseColorTexture': {'index': 0, 'texCoord': "
        "1,"
        " 'extensions': {'KHR_texture_transform': {'offset': [5, 7], 'scale': [2, 3], 'rotation': "
        "1.5707963267948966}}}}}]");

    const auto [vertices, indices, material, emissiveUvs, bending] = firstPrimitive();
    EXPECT_EQ(material.texture->name, "models/wood.png");
    EXPECT_EQ(material.emissiveTexture->bytes, blankPng(2, 2));
    EXPECT_THAT(material.baseColor, ElementsAre(0.5, 0, 1, 0.75));
    EXPECT_THAT(material.emissive, ElementsAre(2, 1, 0));
    EXPECT_EQ(material.sampling, (Sampling{TextureWrap::Clamp, TextureWrap::Mirror, TextureFilter::Nearest}));
    EXPECT_EQ(material.emissiveSampling, Sampling{});
    EXPECT_EQ(std::tuple(material.alphaMode, material.alphaCutoff, material.doubleSided, material.unlit),
              std::tuple(AlphaMode::Mask, 0.25F, true, false));
    EXPECT_EQ((std::vector{vertices[0].uv, vertices[1].uv, vertices[2].uv}), (std::vector<Uv>{{5, 7}, {5, 5}, {8, 7}}));
    EXPECT_EQ(emissiveUvs, (std::vector<Uv>{{0, 0}, {1, 0}, {0, 1}}));

    EXPECT_THAT(set("images", "[{'uri': 'wod.png'}, {'bufferView': 2}]").refusal(),
                HasSubstr(R"(no file "models/wod.png")"));
    EXPECT_TRUE(set("materials", "[{'extensions': {'KHR_materials_unlit': {}}}]").firstPrimitive().material.unlit);
}

TEST_F(Gltf, ExtrasKeepTheirOrderAndTypes) {
    set("nodes",
        "[{'extras': {'z': 1, 'gone': null, 'z': 5000000000, 'a': [1.5, 'é', true], 'data': {}}}, {'extras': 3}]");
    const Model result = model();
    const Node::Table& extras = *result.nodes[0].extras.as<Node::Table>();
    ASSERT_EQ(extras.size(), 3U);
    EXPECT_EQ(*extras[0].node.as<std::int64_t>(), 5'000'000'000);
    const Node::List& list = *extras[1].node.as<Node::List>();
    EXPECT_EQ(std::tuple(*list[0].as<double>(), *list[1].as<std::string>(), *list[2].as<bool>()),
              std::tuple(1.5, "é", true));
    EXPECT_EQ(extras[2].key, "data");
    EXPECT_TRUE(result.nodes[1].extras.as<Node::Table>()->empty());
}

TEST_F(Gltf, AnimationsMoveTheNodesOfTheScene) {
    floats("SCALAR", {0, 2}).floats("VEC3", {0, 1, 0, 0, 5, 0});
    set("nodes", "[{'mesh': 0, 'translation': [0,1,0]}, {'children': [0], 'scale': [2,2,2]}, {}]")
        .set("scenes", "[{'nodes': [1]}]");
    set("animations", "[{'name': 'Open', 'samplers': [{'input': 1, 'output': 2}], 'channels': ["
                      " {'sampler': 0, 'target': {'node': 0, 'path': 'translation'}},"
                      " {'sampler': 0, 'target': {'node': 0, 'path': 'weights'}},"
                      " {'sampler': 0, 'target': {'node': 2, 'path': 'scale'}}]}]");
    const Model gate = model();
    const Animation& open = gate.animations.at("Open");
    EXPECT_EQ(open.seconds, 2);
    EXPECT_EQ(movedNodes(gate, open), (std::vector{false, true}));
    EXPECT_TRUE(isNear(pose(gate, open, 1).at(1).origin, {0, 6, 0}));

    set("nodes", "[{'matrix': [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,1,0,1]}, {'children': [0]}, {}]");
    EXPECT_TRUE(model().animations.at("Open").channels.empty());
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("placed by a matrix")));
}

TEST_F(Gltf, ARequiredExtensionThatOnlyRefinesAMaterialGetsAWarning) {
    set("extensionsRequired", "['KHR_materials_transmission', 'KHR_materials_variants']");
    EXPECT_EQ(cornersOf(model()).size(), 3U);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("KHR_materials_transmission"), HasSubstr("KHR_materials_variants")));
}

} // namespace
} // namespace diorama
