#pragma once

#include "content/model.h"
#include "render/floats.h"
#include "render/gl/objects.h"
#include "render/scenery/bend_tables.h"
#include "render/wind.h"

#include <memory>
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
    /// Of sprites that lie in one plane, that of the highest layer shows. 0 for anything else.
    int layer = 0;
    /// Its vertices are stored unbent, for the shader to bend. It is then the only patch of its buffer.
    bool bends = false;
};

/// Triangles in the graphics driver's memory, as the scenery's shader reads them.
class MeshBuffer {
public:
    /// The ground is the faces that are nearly level. `Sorted` is all of them, as `sortFrom` left them.
    enum class Faces { All, Steep, Ground, Sorted };
    enum class Order {
        AsGiven,
        /// An order from near to far is kept for each point of the compass.
        ByHeading,
        /// As given, but `sortFrom` may be called.
        ByEye,
    };

    /// Joins the patches, and measures their vertices from `origin`.
    MeshBuffer(std::span<const Patch* const> patches, Vec3 origin, Order order);

    /// Puts the faces in order from far to near, for an eye in the mesh's space.
    void sortFrom(Vec3 eye) const;
    /// `instances` holds `valuesEach` `vec4`s for each, which the shader gets from location 4 on.
    void draw(const gl::Buffer& instances, std::size_t valuesEach, std::size_t first, std::size_t count,
              double viewHeading = 0, Faces faces = Faces::All) const;
    [[nodiscard]] std::size_t triangles(Faces faces = Faces::All) const;
    /// Whether it must be drawn with the `bendShader`.
    [[nodiscard]] bool bends() const { return bendable_ != nullptr; }

private:
    struct Face {
        /// Of its bounds, which the two halves of a rectangle share.
        Vec3 centre;
        std::array<std::uint32_t, 3> corners{};
    };

    struct Bendable {
        gl::Buffer ranges;
        VectorTable table;
    };

    std::unique_ptr<Bendable> bendable_;
    /// Empty unless it can be sorted.
    std::vector<Face> faces_;
    /// Only if it has an emissive texture, so that other vertices stay small.
    std::optional<gl::Buffer> emissiveUvs_;
    gl::VertexArray array_;
    gl::Buffer vertices_;
    gl::Buffer indices_;
    std::size_t indexCount_ = 0;
    /// In each order these come first.
    std::size_t steepIndexCount_ = 0;
    std::size_t orders_ = 1;
};

} // namespace diorama
