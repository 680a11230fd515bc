#pragma once

#include "content/model.h"
#include "render/gl/objects.h"

#include <optional>
#include <vector>

namespace diorama {

/// Some neighbouring triangles of a primitive, and where they go.
struct Patch {
    const Primitive* primitive = nullptr;
    std::size_t firstIndex = 0;
    std::size_t indexCount = 0;
    Transform transform;
    /// Linear; multiplies the vertices' colours.
    gl::Float4 color{1, 1, 1, 1};
    /// For a projected texture: from the primitive's space to one in which a repeat is a unit cube.
    std::optional<Transform> projection;
};

/// Triangles in the graphics driver's memory, as the scenery's shader reads them.
class Geometry {
public:
    /// Joins the patches, and measures their vertices from `origin`.
    Geometry(std::span<const Patch* const> patches, Vec3 origin);

    /// The first attribute that is left for what each instance has.
    static constexpr GLuint firstFreeAttribute = 4;

    void bind() const;
    void draw(std::size_t instances) const;
    [[nodiscard]] std::size_t triangles() const { return indexCount_ / 3; }

private:
    gl::VertexArray array_;
    gl::Buffer vertices_;
    gl::Buffer indices_;
    std::size_t indexCount_ = 0;
};

} // namespace diorama
