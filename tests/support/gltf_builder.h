#pragma once

#include "content/model.h"
#include "support/temp_folder.h"

#include <cstring>
#include <expected>
#include <map>
#include <string>
#include <vector>

namespace diorama {

template <class T>
std::string bytesOf(const std::vector<T>& numbers) {
    std::string bytes(numbers.size() * sizeof(T), '\0');
    std::memcpy(bytes.data(), numbers.data(), bytes.size());
    return bytes;
}

/// Writes a tiny glTF file and reads it back. It starts as one node that shows one triangle: accessor 0, with the
/// corners (0, 0, 0), (1, 0, 0) and (0, 1, 0). JSON is written with single quotes.
class GltfBuilder {
public:
    GltfBuilder();

    /// Replaces a member of the root, or removes it if `json` is empty.
    GltfBuilder& set(const std::string& key, const std::string& json);
    /// Replaces the mesh by one whose only primitive has these members.
    GltfBuilder& primitive(const std::string& members);
    /// Views and accessors are numbered in the order in which they are added. `more` is members, each after a comma.
    GltfBuilder& view(const std::string& bytes, const std::string& more = "");
    GltfBuilder& accessor(const std::string& members);
    /// Adds a view, and an accessor of all of it.
    GltfBuilder& data(const std::string& type, int componentType, const std::string& bytes,
                      const std::string& more = "");
    GltfBuilder& floats(const std::string& type, const std::vector<float>& numbers);

    /// With no `bufferUri`, the buffer is the binary chunk's.
    [[nodiscard]] std::string json(const std::string& bufferUri) const;
    [[nodiscard]] std::string glb() const;
    [[nodiscard]] const std::string& buffer() const { return buffer_; }

    /// Saves `bytes` as "models/a.gltf" and reads that.
    std::expected<Model, std::string> read(const std::string& bytes);
    /// Throws if the model is refused.
    Model model();
    Primitive firstPrimitive() { return model().meshes.at(0).primitives.at(0); }
    std::string refusal(const std::string& bytes);
    std::string refusal() { return refusal(glb()); }

    TempFolder folder;
    std::vector<std::string> warnings;

private:
    std::map<std::string, std::string> members_;
    std::vector<std::string> views_;
    std::vector<std::string> accessors_;
    std::string buffer_;
};

/// Every corner of every triangle, in the model's space.
[[nodiscard]] std::vector<Vec3> cornersOf(const Model& model);

} // namespace diorama
