#include "content/shapes.h"

#include "base/angles.h"

#include <span>
#include <utility>

namespace diorama {
namespace {

constexpr int roundSegments = 32;
constexpr int sphereSegments = 24;
constexpr int sphereBands = 16;

std::array<float, 3> floats(Vec3 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

void addVertex(Primitive& primitive, Vec3 position, Vec3 normal, Vec2 uv) {
    primitive.vertices.push_back(
        {floats(position), floats(normal), {static_cast<float>(uv.x), static_cast<float>(uv.y)}});
}

std::uint32_t nextIndex(const Primitive& primitive) {
    return static_cast<std::uint32_t>(primitive.vertices.size());
}

/// A picture stands upright on a wall, and has north at its top on anything else.
Vec2 flatUv(Vec3 point, Vec3 normal) {
    if (normal.y == 0) {
        return {0.5 + dot(point, cross(up, normal)), 1 - point.y};
    }
    return {0.5 + (normal.y > 0 ? point.x : -point.x), 0.5 + point.z};
}

/// A convex polygon, anticlockwise seen from outside.
void addFace(Primitive& primitive, const std::vector<Vec3>& corners) {
    const Vec3 normal = normalized(cross(corners[1] - corners[0], corners[2] - corners[0]));
    const std::uint32_t first = nextIndex(primitive);
    for (const Vec3 corner : corners) {
        addVertex(primitive, corner, normal, flatUv(corner, normal));
    }
    for (std::uint32_t i = first + 2; i < nextIndex(primitive); ++i) {
        primitive.indices.insert(primitive.indices.end(), {first, i - 1, i});
    }
}

void addDisc(Primitive& primitive, double height, bool facesUp) {
    std::vector<Vec3> rim;
    rim.reserve(roundSegments);
    for (int i = 0; i < roundSegments; ++i) {
        const int clockwiseSteps = facesUp ? (roundSegments - i) % roundSegments : i;
        rim.push_back(directionOf(360.0 * clockwiseSteps / roundSegments) * 0.5 + up * height);
    }
    addFace(primitive, rim);
}

/// A point of the outline that is spun round the Y axis to make a smooth surface.
struct Ring {
    double radius = 0;
    double height = 0;
    /// Away from the axis, and up.
    Vec2 normal;
};

/// `rings` go from top to bottom. The texture's seam is to the north, behind the shape.
void addSpun(Primitive& primitive, std::span<const Ring> rings, std::uint32_t segments) {
    const std::uint32_t first = nextIndex(primitive);
    for (std::size_t row = 0; row < rings.size(); ++row) {
        const Ring& ring = rings[row];
        for (std::uint32_t i = 0; i <= segments; ++i) {
            const Vec3 outward = directionOf(360.0 * (i % segments) / segments);
            addVertex(primitive, outward * ring.radius + up * ring.height,
                      normalized(outward * ring.normal.x + up * ring.normal.y),
                      {1 - static_cast<double>(i) / segments,
                       static_cast<double>(row) / static_cast<double>(rings.size() - 1)});
        }
    }
    for (std::uint32_t row = 0; row + 1 < rings.size(); ++row) {
        for (std::uint32_t i = 0; i < segments; ++i) {
            const std::uint32_t above = first + row * (segments + 1) + i;
            const std::uint32_t below = above + segments + 1;
            // At a pole, one triangle of the pair has no area.
            if (rings[row].radius > 0) {
                primitive.indices.insert(primitive.indices.end(), {above, above + 1, below + 1});
            }
            if (rings[row + 1].radius > 0) {
                primitive.indices.insert(primitive.indices.end(), {above, below + 1, below});
            }
        }
    }
}

constexpr Vec3 northWest{-0.5, 0, -0.5};
constexpr Vec3 northEast{0.5, 0, -0.5};
constexpr Vec3 southEast{0.5, 0, 0.5};
constexpr Vec3 southWest{-0.5, 0, 0.5};

void addBox(Primitive& primitive) {
    const std::vector base{northWest, northEast, southEast, southWest};
    addFace(primitive, base);
    addFace(primitive, {southWest + up, southEast + up, northEast + up, northWest + up});
    for (std::size_t i = 0; i < base.size(); ++i) {
        const Vec3 left = base[(i + 1) % base.size()];
        addFace(primitive, {left, base[i], base[i] + up, left + up});
    }
}

void addRamp(Primitive& primitive) {
    addFace(primitive, {northWest, northEast, southEast, southWest});
    addFace(primitive, {southWest, southEast, northEast + up, northWest + up});
    addFace(primitive, {northEast, northWest, northWest + up, northEast + up});
    addFace(primitive, {southEast, northEast, northEast + up});
    addFace(primitive, {northWest, southWest, northWest + up});
}

void addSphere(Primitive& primitive) {
    std::vector<Ring> rings;
    for (int i = 0; i <= sphereBands; ++i) {
        const auto [sine, cosine] = sinCos(180.0 * i / sphereBands);
        rings.push_back({sine / 2, (1 + cosine) / 2, {sine, cosine}});
    }
    addSpun(primitive, rings, sphereSegments);
}

Primitive surfaceOf(Shape shape) {
    Primitive primitive;
    switch (shape) {
    case Shape::Box:
        addBox(primitive);
        break;
    case Shape::Ramp:
        addRamp(primitive);
        break;
    case Shape::Cylinder:
        addSpun(primitive, std::array{Ring{0.5, 1, {1, 0}}, Ring{0.5, 0, {1, 0}}}, roundSegments);
        addDisc(primitive, 1, true);
        addDisc(primitive, 0, false);
        break;
    case Shape::Sphere:
        addSphere(primitive);
        break;
    case Shape::Cone:
        addSpun(primitive, std::array{Ring{0, 1, {1, 0.5}}, Ring{0.5, 0, {1, 0.5}}}, roundSegments);
        addDisc(primitive, 0, false);
        break;
    }
    return primitive;
}

} // namespace

Model makeShape(Shape shape) {
    Model model;
    model.meshes.push_back({{surfaceOf(shape)}, {northWest, southEast + up}});
    model.nodes.emplace_back().instances.emplace_back();
    return model;
}

} // namespace diorama
