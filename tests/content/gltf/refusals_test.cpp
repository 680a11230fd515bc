#include "base/random.h"
#include "support/gltf_builder.h"

#include <gmock/gmock.h>

#include <limits>

namespace diorama {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string chainOfNodes(int length) {
    std::string nodes = "[";
    for (int i = 1; i < length; ++i) {
        nodes += "{'children': [" + std::to_string(i) + "]}, ";
    }
    return nodes + "{}]";
}

TEST(GltfRefusal, GivesThePathAndCauseOfABadValue) {
    const std::string vec3 = "[{'type': 'VEC3', 'componentType': 5126, ";
    const std::string view = "[{'buffer': 0, 'byteLength': 36, ";
    const std::string sparse =
        vec3 + "'count': 3, 'sparse': {'values': {'bufferView': 0}, 'indices': {'bufferView': 0, 'componentType': 5125";
    const std::vector<std::array<std::string, 3>> cases{
        {"asset", "", "not a glTF file"},
        {"asset", "{'version': '1.0'}", "export it as glTF 2.0"},
        {"extensionsRequired", "['KHR_draco_mesh_compression']", R"("KHR_draco_mesh_compression" is not supported)"},
        {"extras", std::string(100'000, '['), "nested too deeply; the limit is 200"},
        {"scenes", "[{'nodes': [1]}]", "scenes[0].nodes[0]: there is no nodes[1]"},
        {"nodes", "{}", "nodes: must be a list"},
        {"nodes", "[{'mesh': -1}]", "nodes[0].mesh: is -1"},
        {"nodes", "[{'mesh': '0'}]", "nodes[0].mesh: must be a number"},
        {"nodes", "[{'children': [0]}]", "cycle"},
        {"nodes", "[{}, {'children': [2, 0]}, {'children': [1]}]", "cycle"},
        {"nodes", "[{'children': [2]}, {'children': [2]}, {}]", "already a child of nodes[0]"},
        {"nodes", chainOfNodes(201), "the limit is 200"},
        {"nodes", "[{'scale': [1, 1]}]", "nodes[0].scale: must be a list of 3 numbers"},
        {"nodes", "[{'scale': [1, null, 1]}]", "nodes[0].scale[1]: must be a finite number"},
        {"nodes", "[{'scale': [1, 1e999, 1]}]", "a number is too large"},
        {"nodes", "[{'scale': [1e200, 1, 1]}]", "not finite"},
        {"nodes", "[{'translation': [0, 0, -100001]}]", "the limit is ±100000"},
        {"nodes", "[{'mesh': 0, 'scale': [1, 100001, 1]}]", "the limit is ±100000"},
        {"meshes", "[{'primitives': [{'attributes': {'POSITION': 0}, 'mode': 7}]}]", "mode: must be from 0 to 6"},
        {"meshes", "[{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 0}]}]", "type SCALAR"},
        {"accessors", vec3 + "'count': 4000000000}]", "1333333333 triangles; the limit is 10 million"},
        {"accessors", vec3 + "'count': 29000000}]", "accessors[0]: the model expands too far"},
        {"accessors", vec3 + "'count': 4, 'bufferView': 0}]",
         "accessors[0]: ends at byte 48, but its buffer view has 36"},
        {"accessors", vec3 + "'count': 3, 'bufferView': 0, 'byteOffset': 4294967295}]", "ends at byte 4294967331"},
        {"accessors", sparse + "}, 'count': 2}}]", "must rise"},
        {"accessors", sparse + ", 'byteOffset': 12}, 'count': 1}}]", "stay below 3"},
        {"accessors", sparse + "}, 'count': 4}}]", "sparse.values: ends at byte 48"},
        {"bufferViews", view + "'byteOffset': 4}]", "bufferViews[0]: ends at byte 40, but its buffer has 36"},
        {"bufferViews", view + "'byteStride': 8}]", "take 12 bytes each"},
        {"buffers", "[{'byteLength': 99}]", "it has 36 of its 99 bytes"},
        {"buffers", "[{'byteLength': 4000000000}]", "the limit is 512 MB"},
        {"buffers", "[{'byteLength': 36, 'uri': 'gone.bin'}]", R"(there is no file "models/gone.bin")"},
        {"buffers", "[{'byteLength': 36, 'uri': '..%2F%2E%2E/a.bin'}]", "leaves the game folder"},
        {"buffers", "[{'byteLength': 36, 'uri': 'file:///a.bin'}]", "leaves the game folder"},
        {"buffers", "[{'byteLength': 36, 'uri': 'data:;base64,A?'}]", "not valid base64"},
        {"animations", "[{'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'scale'}}]}]", "no sampler 0"},
    };
    for (const auto& [key, json, cause] : cases) {
        const std::string refusal = GltfBuilder().set(key, json).refusal();
        EXPECT_THAT(refusal, StartsWith("models/a.gltf:"));
        EXPECT_THAT(refusal, HasSubstr(cause));
    }
    EXPECT_EQ(GltfBuilder().set("nodes", chainOfNodes(200)).refusal(), "accepted");
}

TEST(GltfRefusal, GivesLineAndColumnInATextFile) {
    GltfBuilder gltf;
    EXPECT_THAT(gltf.refusal("{\r\n \"é\": 1,\r\n \"ü\" 2}"),
                StartsWith("models/a.gltf:3:6: not valid JSON: unexpected"));
    EXPECT_EQ(gltf.refusal("{\"asset\":\n  {\"version\": 2}}"), "models/a.gltf:2:15: asset.version: must be a string");
}

TEST(GltfRefusal, CoversBadNumbersInTheData) {
    GltfBuilder gltf;
    gltf.floats("VEC3", {0, 0, 0, 1, 0, 0, 0, std::numeric_limits<float>::quiet_NaN(), 0});
    gltf.data("SCALAR", 5121, {0, 1, 3}).floats("VEC3", {0, 1, 0}).floats("SCALAR", {0, 2, 1});
    const std::vector<std::pair<std::string, std::string>> cases{
        {"'attributes': {'POSITION': 1}", "accessors[1]: holds a number that is not finite"},
        {"'attributes': {'POSITION': 0}, 'indices': 2", "names vertex 3, but there are 3"},
        {"'attributes': {'POSITION': 0, 'NORMAL': 3}", "has 1 elements, but 3 are needed"},
        {"'attributes': {'POSITION': 0}, 'indices': 4", "unsigned integers"},
    };
    for (const auto& [members, cause] : cases) {
        EXPECT_THAT(gltf.primitive(members).refusal(), HasSubstr(cause));
    }
    gltf.set("nodes", "[{}]")
        .set("animations", "[{'samplers': [{'input': 4, 'output': 0}], 'channels': [{'sampler': 0, 'target': {'node': "
                           "0, 'path': 'scale'}}]}]");
    EXPECT_THAT(gltf.refusal(), HasSubstr("must rise"));
}

TEST(GltfRefusal, CountsEveryInstanceBeforeReadingAny) {
    GltfBuilder gltf;
    gltf.accessor("'type': 'VEC3', 'componentType': 5126, 'count': 10000000");
    gltf.set("nodes",
             "[{'mesh': 0, 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'SCALE': 1}}}}, {'mesh': 0}]");
    EXPECT_EQ(gltf.refusal(), "models/a.gltf: the model has 10000001 triangles; the limit is 10 million");
}

TEST(GltfRefusal, CountsInstancesThatTakeNoRoomInTheFile) {
    GltfBuilder gltf;
    gltf.accessor("'type': 'SCALAR', 'componentType': 5126, 'count': 1000001");
    gltf.set("nodes", "[{'mesh': 0, 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'_ID': 1}}}}]");
    EXPECT_THAT(gltf.refusal(), HasSubstr("1000001 instances of meshes; the limit is 1 million"));
}

TEST(GltfRefusal, NamesFilesThatAreNotModels) {
    GltfBuilder gltf;
    EXPECT_THAT(gltf.refusal(""), HasSubstr("empty"));
    EXPECT_THAT(gltf.refusal("BLENDER-v304\xFF"), HasSubstr("not a glTF file"));
    EXPECT_THAT(gltf.refusal("version https://git-lfs.github.com/spec/v1\n"), HasSubstr("Git LFS"));
    const std::string whole = gltf.glb();
    for (std::size_t size = 4; size < whole.size(); size += 7) {
        EXPECT_THAT(gltf.refusal(whole.substr(0, size)), HasSubstr("cut short"));
    }
}

TEST(GltfRefusal, ADamagedFileIsRefusedOrGivesSoundGeometry) {
    GltfBuilder gltf;
    gltf.data("SCALAR", 5121, {0, 1, 2, 1})
        .primitive("'attributes': {'POSITION': 0, 'NORMAL': 0}, 'indices': 1, 'mode': 5");
    Random random{1};
    for (int i = 0; i < 500; ++i) {
        std::string bytes = gltf.glb();
        char& byte = bytes[random.below(static_cast<int>(bytes.size()))];
        byte = static_cast<char>(byte >= '0' && byte <= '9' ? '0' + random.below(10) : random.below(256));
        const auto model = gltf.read(bytes);
        if (!model) {
            EXPECT_THAT(model.error(), StartsWith("models/a.gltf:"));
            continue;
        }
        for (const Vec3 corner : cornersOf(*model)) {
            EXPECT_LT(length(corner), 2e5);
        }
    }
}

} // namespace
} // namespace diorama
