#pragma once

#include "content/gltf/deformer.h"
#include "content/model.h"

#include <vector>

namespace diorama::gltf {

class MeshReader {
public:
    explicit MeshReader(Document& document) : document_(&document) {}

    /// From the declared counts alone, so that a model can be refused before any of it is decoded.
    [[nodiscard]] std::size_t countTriangles(const JsonValue& mesh);
    [[nodiscard]] Mesh read(const JsonValue& json, const Deformation& deformation);

private:
    [[nodiscard]] std::size_t trianglesOf(const JsonValue& primitive) const;
    [[nodiscard]] std::vector<std::uint32_t> readCorners(const JsonValue& primitive, std::size_t vertexCount);
    [[nodiscard]] std::vector<std::uint32_t> renumber(std::vector<std::uint32_t>& corners);
    [[nodiscard]] Primitive readPrimitive(const JsonValue& json, const Deformation& deformation);

    Document* document_;
    /// For each vertex of the file, one more than its new number; all zeros between primitives. It is kept because
    /// many small primitives may share one large list of vertices.
    std::vector<std::uint32_t> newNumbers_;
};

} // namespace diorama::gltf
