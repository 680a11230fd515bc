#include "render/scenery/mesh_buffer.h"

#include "base/angles.h"
#include "render/gl/program.h"

#include <algorithm>
#include <bit>
#include <cstddef>

namespace diorama {
namespace {

struct PackedVertex {
    /// The last is how far it sways.
    gl::Float4 position;
    /// Unless the texture is projected, the last is the layer.
    std::array<float, 3> textureSpot;
    std::array<std::uint16_t, 4> color;
    /// The last is whether it casts a shadow.
    std::array<std::int8_t, 4> normal;
};

/// Keeps normals upright under uneven scaling, and pointing outwards under mirroring.
Transform forNormals(const Transform& t) {
    const double side = t.determinant() < 0 ? -1 : 1;
    const double size = side * std::max({lengthSquared(t.x), lengthSquared(t.y), lengthSquared(t.z), 1e-100});
    return {cross(t.y, t.z) / size, cross(t.z, t.x) / size, cross(t.x, t.y) / size, {}};
}

class Joiner {
public:
    explicit Joiner(Vec3 origin) : origin_(origin) {}

    void add(const Patch& patch) {
        const Primitive& primitive = *patch.primitive;
        const auto used = std::span(primitive.indices).subspan(patch.firstIndex, patch.indexCount);
        const Transform normals = forNormals(patch.transform);
        const std::size_t start = indices.size();
        renumbered_.resize(std::max(renumbered_.size(), primitive.vertices.size()), unseen);
        for (const std::uint32_t index : used) {
            if (renumbered_[index] == unseen) {
                renumbered_[index] = static_cast<std::uint32_t>(vertices.size());
                Vertex vertex = primitive.vertices[index];
                if (patch.bends) {
                    vertex.position = primitive.bending.vertices[index].position;
                    vertex.normal = primitive.bending.vertices[index].normal;
                    bendingRanges.push_back(addBending(primitive.bending, index, bendingEntries));
                }
                vertices.push_back(packed(vertex, patch, normals));
                if (primitive.material.emissiveTexture) {
                    emissiveUvs.push_back(primitive.emissiveUvs.empty() ? primitive.vertices[index].uv
                                                                        : primitive.emissiveUvs[index]);
                }
            }
            indices.push_back(renumbered_[index]);
        }
        for (const std::uint32_t index : used) {
            renumbered_[index] = unseen;
        }
        if (patch.transform.determinant() < 0) {
            for (std::size_t i = start; i + 2 < indices.size(); i += 3) {
                std::swap(indices[i], indices[i + 1]);
            }
        }
    }

    std::vector<PackedVertex> vertices;
    std::vector<std::array<float, 2>> emissiveUvs;
    std::vector<gl::Float4> bendingRanges;
    std::vector<gl::Float4> bendingEntries;
    std::vector<std::uint32_t> indices;

private:
    static constexpr std::uint32_t unseen = ~0U;

    [[nodiscard]] PackedVertex packed(const Vertex& vertex, const Patch& patch, const Transform& normals) const {
        const Vec3 position = widened(vertex.position);
        const Vec3 normal = normalized(normals.direction(widened(vertex.normal)), up) * 127;
        const auto channel = [&](std::size_t c) {
            return static_cast<std::uint16_t>(std::clamp(vertex.color[c] * patch.color[c], 0.0F, 1.0F) * 65535);
        };
        const Vec3 placed = patch.transform.point(position);
        return {gl::pack(placed - origin_, patch.sway.at(placed.y)),
                narrowed(patch.projection ? patch.projection->point(position)
                                          : Vec3{vertex.uv[0], vertex.uv[1], 1.0 * patch.layer}),
                {channel(0), channel(1), channel(2), channel(3)},
                {static_cast<std::int8_t>(normal.x), static_cast<std::int8_t>(normal.y),
                 static_cast<std::int8_t>(normal.z), static_cast<std::int8_t>(patch.castsShadow ? 127 : 0)}};
    }

    Vec3 origin_;
    std::vector<std::uint32_t> renumbered_;
};

/// Appends the steep triangles and then the ground's, and returns how many indices the steep ones took.
/// Each kind is nearest first for an eye that looks along `ahead`, if that is not zero, so that fewer hidden pixels are
/// shaded. Faces in one plane stay in the author's order, which decides between them: those that run along the view
/// come last, and the others are sorted only by whole metres.
std::size_t addInOrder(const Joiner& joined, Vec3 ahead, std::vector<std::uint32_t>& indices) {
    constexpr double levelEnough = 0.85;
    std::vector<std::tuple<bool, double, std::size_t>> order;
    for (std::size_t first = 0; first + 2 < joined.indices.size(); first += 3) {
        const auto corner = [&](std::size_t i) {
            const gl::Float4& position = joined.vertices[joined.indices[first + i]].position;
            return Vec3{position[0], position[1], position[2]};
        };
        const Vec3 normal = normalized(cross(corner(1) - corner(0), corner(2) - corner(0)));
        const double depth = std::floor(dot(corner(0) + corner(1) + corner(2), ahead) / 3 + 0.137);
        const bool runsAlong = std::abs(dot(normal, ahead)) < 0.01 || !std::isfinite(depth);
        order.emplace_back(std::abs(normal.y) > levelEnough, runsAlong ? Bounds::endless : depth, first);
    }
    std::ranges::sort(order);
    std::size_t steep = 0;
    for (const auto& [isGround, depth, first] : order) {
        indices.insert(indices.end(), {joined.indices[first], joined.indices[first + 1], joined.indices[first + 2]});
        steep += isGround ? 0 : 3;
    }
    return steep;
}

} // namespace

MeshBuffer::MeshBuffer(std::span<const Patch* const> patches, Vec3 origin, Order order) {
    const bool isSorted = order == Order::ByHeading;
    Joiner joined(origin);
    for (const Patch* patch : patches) {
        joined.add(*patch);
    }
    indexCount_ = joined.indices.size() / 3 * 3;
    orders_ = isSorted ? 4 : 1;
    std::vector<std::uint32_t> ordered;
    for (std::size_t quarter = 0; quarter < orders_; ++quarter) {
        const Vec3 ahead = isSorted ? directionOf(90 * static_cast<double>(quarter)) : Vec3{};
        steepIndexCount_ = addInOrder(joined, ahead, ordered);
    }
    if (order == Order::ByEye) {
        for (std::size_t first = 0; first < indexCount_; first += 3) {
            const std::array corners{joined.indices[first], joined.indices[first + 1], joined.indices[first + 2]};
            Bounds bounds;
            for (const std::uint32_t corner : corners) {
                const gl::Float4& position = joined.vertices[corner].position;
                bounds = bounds.with(Vec3{position[0], position[1], position[2]});
            }
            faces_.push_back({bounds.centre(), corners});
        }
        // The second half is for `sortFrom` to fill.
        ordered.resize(2 * indexCount_);
    }
    glBindVertexArray(array_.id());
    gl::fill<std::uint32_t>(indices_, GL_ELEMENT_ARRAY_BUFFER, ordered,
                            faces_.empty() ? GL_STATIC_DRAW : GL_DYNAMIC_DRAW);
    gl::fill<PackedVertex>(vertices_, GL_ARRAY_BUFFER, joined.vertices, GL_STATIC_DRAW);
    gl::describeAttribute(0, 4, GL_FLOAT, sizeof(PackedVertex), offsetof(PackedVertex, position));
    gl::describeAttribute(1, 3, GL_FLOAT, sizeof(PackedVertex), offsetof(PackedVertex, textureSpot));
    gl::describeAttribute(2, 4, GL_UNSIGNED_SHORT, sizeof(PackedVertex), offsetof(PackedVertex, color));
    gl::describeAttribute(3, 4, GL_BYTE, sizeof(PackedVertex), offsetof(PackedVertex, normal));
    if (joined.emissiveUvs.size() == joined.vertices.size()) {
        gl::fill<std::array<float, 2>>(emissiveUvs_.emplace(), GL_ARRAY_BUFFER, joined.emissiveUvs, GL_STATIC_DRAW);
        gl::describeAttribute(13, 2, GL_FLOAT, sizeof(joined.emissiveUvs.front()), 0);
    }
    if (!joined.bendingRanges.empty()) {
        bendable_ = std::make_unique<Bendable>();
        gl::fill<gl::Float4>(bendable_->ranges, GL_ARRAY_BUFFER, joined.bendingRanges, GL_STATIC_DRAW);
        gl::describeAttribute(14, 4, GL_FLOAT, sizeof(gl::Float4), 0);
        bendable_->table.fill(std::move(joined.bendingEntries));
    }
}

void MeshBuffer::sortFrom(Vec3 eye) const {
    std::vector<std::pair<double, std::size_t>> order;
    order.reserve(faces_.size());
    for (const Face& face : faces_) {
        order.emplace_back(-lengthSquared(face.centre - eye), order.size());
    }
    std::ranges::sort(order);
    std::vector<std::array<std::uint32_t, 3>> sorted;
    sorted.reserve(order.size());
    for (const auto& [nearness, face] : order) {
        sorted.push_back(faces_[face].corners);
    }
    const auto bytes = static_cast<GLsizeiptr>(std::span(sorted).size_bytes());
    glBindVertexArray(array_.id());
    glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, bytes, bytes, sorted.data());
}

std::size_t MeshBuffer::triangles(Faces faces) const {
    const std::size_t first = faces == Faces::Ground ? steepIndexCount_ : 0;
    return ((faces == Faces::Steep ? steepIndexCount_ : indexCount_) - first) / 3;
}

void MeshBuffer::draw(const gl::Buffer& instances, std::size_t valuesEach, std::size_t first, std::size_t count,
                      double viewHeading, Faces faces) const {
    const std::size_t order =
        faces == Faces::Sorted ? 1 : static_cast<std::size_t>(wrapHeading(viewHeading + 45) / 90) % orders_;
    const std::size_t firstIndex = order * indexCount_ + (faces == Faces::Ground ? steepIndexCount_ : 0);
    constexpr GLuint firstLocation = 4;
    if (bendable_) {
        bendable_->table.bind(gl::bendingUnit);
    }
    glBindVertexArray(array_.id());
    glBindBuffer(GL_ARRAY_BUFFER, instances.id());
    gl::describeInstances(firstLocation, valuesEach, first * valuesEach * sizeof(gl::Float4));
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(3 * triangles(faces)), GL_UNSIGNED_INT,
                            std::bit_cast<const void*>(firstIndex * sizeof(std::uint32_t)),
                            static_cast<GLsizei>(count));
}

} // namespace diorama
