#include "support/gltf_builder.h"

#include "content/gltf/read_model.h"

#include <fmt/core.h>

#include <stdexcept>

namespace diorama {
namespace {

std::string listOf(const std::vector<std::string>& objects) {
    std::string list;
    for (const std::string& members : objects) {
        list += fmt::format("{}{{{}}}", list.empty() ? "" : ", ", members);
    }
    return '[' + list + ']';
}

std::string word(std::size_t number) {
    return bytesOf<std::uint32_t>({static_cast<std::uint32_t>(number)});
}

} // namespace

GltfBuilder::GltfBuilder() {
    set("asset", "{'version': '2.0'}").set("nodes", "[{'mesh': 0}]").primitive("'attributes': {'POSITION': 0}");
    floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});
}

GltfBuilder& GltfBuilder::set(const std::string& key, const std::string& json) {
    members_[key] = json;
    return *this;
}

GltfBuilder& GltfBuilder::primitive(const std::string& members) {
    return set("meshes", "[{'primitives': [{" + members + "}]}]");
}

GltfBuilder& GltfBuilder::view(const std::string& bytes, const std::string& more) {
    views_.push_back(
        fmt::format("'buffer': 0, 'byteOffset': {}, 'byteLength': {}{}", buffer_.size(), bytes.size(), more));
    buffer_ += bytes;
    buffer_.resize((buffer_.size() + 3) / 4 * 4);
    return *this;
}

GltfBuilder& GltfBuilder::accessor(const std::string& members) {
    accessors_.push_back(members);
    return *this;
}

GltfBuilder& GltfBuilder::data(const std::string& type, int componentType, const std::string& bytes,
                               const std::string& more) {
    const std::map<std::string, std::size_t> components{
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const std::map<int, std::size_t> sizes{{5120, 1}, {5121, 1}, {5122, 2}, {5123, 2}, {5125, 4}, {5126, 4}};
    const std::size_t count = bytes.size() / components.at(type) / sizes.at(componentType);
    accessor(fmt::format("'bufferView': {}, 'type': '{}', 'componentType': {}, 'count': {}{}", views_.size(), type,
                         componentType, count, more));
    return view(bytes);
}

GltfBuilder& GltfBuilder::floats(const std::string& type, const std::vector<float>& numbers) {
    return data(type, 5126, bytesOf(numbers));
}

std::string GltfBuilder::json(const std::string& bufferUri) const {
    auto members = members_;
    const std::string uri = bufferUri.empty() ? "" : ", 'uri': '" + bufferUri + "'";
    members.try_emplace("buffers", listOf({fmt::format("'byteLength': {}{}", buffer_.size(), uri)}));
    members.try_emplace("bufferViews", listOf(views_));
    members.try_emplace("accessors", listOf(accessors_));
    std::string text;
    for (const auto& [key, value] : members) {
        text += value.empty() ? "" : fmt::format("{}\n'{}': {}", text.empty() ? "{" : ",", key, value);
    }
    std::ranges::replace(text, '\'', '"');
    return text + "\n}";
}

std::string GltfBuilder::glb() const {
    std::string text = json("");
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const std::string chunks = word(text.size()) + "JSON" + text + word(buffer_.size()) + "BIN" + '\0' + buffer_;
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

std::expected<Model, std::string> GltfBuilder::read(const std::string& bytes) {
    folder.write("models/a.gltf", bytes);
    return readModel(GameFolder(folder.path()), "models/a.gltf", warnings);
}

Model GltfBuilder::model() {
    auto result = read(glb());
    if (!result) {
        throw std::runtime_error(result.error());
    }
    return std::move(*result);
}

std::string GltfBuilder::refusal(const std::string& bytes) {
    const auto result = read(bytes);
    return result ? "accepted" : result.error();
}

std::vector<Vec3> cornersOf(const Model& model) {
    std::vector<Vec3> corners;
    for (const ModelNode& node : model.nodes) {
        for (const MeshInstance& instance : node.instances) {
            for (const Primitive& primitive : model.meshes.at(instance.mesh).primitives) {
                for (const std::uint32_t index : primitive.indices) {
                    const auto [x, y, z] = primitive.vertices.at(index).position;
                    corners.push_back(instance.transform.point({x, y, z}));
                }
            }
        }
    }
    return corners;
}

} // namespace diorama
