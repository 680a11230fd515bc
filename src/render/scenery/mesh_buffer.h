#pragma once

#include "content/model.h"
#include "render/gl/objects.h"
#include "render/wind.h"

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
    Sway sway;
    bool castsShadow = true;
};

/// Triangles in the graphics driver's memory, as the scenery's shader reads them.
class MeshBuffer {
public:
    /// The ground is the faces that are nearly level.
    enum class Faces { All, Steep, Ground };

    /// Joins the patches, and measures their vertices from `origin`.
    /// With `isSorted`, its triangles are kept in an order from near to far for each point of the compass.
    MeshBuffer(std::span<const Patch* const> patches, Vec3 origin, bool isSorted = false);

    /// `instances` holds `valuesEach` `vec4`s for each, which the shader gets from location 4 on.
    void draw(const gl::Buffer& instances, std::size_t valuesEach, std::size_t first, std::size_t count,
              double viewHeading = 0, Faces faces = Faces::All) const;
    [[nodiscard]] std::size_t triangles(Faces faces = Faces::All) const;

private:
    gl::VertexArray array_;
    gl::Buffer vertices_;
    gl::Buffer indices_;
    std::size_t indexCount_ = 0;
    /// In each order these come first.
    std::size_t steepIndexCount_ = 0;
    std::size_t orders_ = 1;
};

} // namespace diorama
