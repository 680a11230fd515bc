#include "content/near.h"
#include "content/shapes.h"

#include <map>

namespace diorama {
namespace {

class EveryShape : public testing::TestWithParam<Shape> {
protected:
    Model model = makeShape(GetParam());
    Primitive surface = model.meshes.at(0).primitives.at(0);

    [[nodiscard]] const Vertex& corner(std::size_t index) const {
        return surface.vertices.at(surface.indices.at(index));
    }
    [[nodiscard]] Vec3 point(std::size_t index) const { return toVec3(corner(index).position); }
};

TEST_P(EveryShape, FillsTheUnitBoxExactly) {
    Bounds bounds;
    for (const Vertex& vertex : surface.vertices) {
        bounds = bounds.with(toVec3(vertex.position));
    }
    for (const Bounds& box : {bounds, model.meshes[0].bounds}) {
        EXPECT_EQ(box.min, (Vec3{-0.5, 0, -0.5}));
        EXPECT_EQ(box.max, (Vec3{0.5, 1, 0.5}));
    }
    EXPECT_EQ(model.nodes.at(0).instances.at(0).transform, Transform{});
}

TEST_P(EveryShape, IsClosed) {
    std::map<std::pair<std::array<float, 3>, std::array<float, 3>>, int> edges;
    for (std::size_t i = 0; i < surface.indices.size(); ++i) {
        ++edges[{corner(i).position, corner(i / 3 * 3 + (i + 1) % 3).position}];
    }
    for (const auto& [edge, count] : edges) {
        ASSERT_EQ(count, 1);
        ASSERT_TRUE(edges.contains({edge.second, edge.first}));
    }
}

TEST_P(EveryShape, IsConvexAndFacesOutward) {
    for (std::size_t i = 0; i < surface.indices.size(); i += 3) {
        const Vec3 area = cross(point(i + 1) - point(i), point(i + 2) - point(i));
        ASSERT_GT(length(area), 1e-4);
        const Vec3 outward = normalized(area);
        const Vec3 onFace = point(i);
        for (const Vertex& vertex : surface.vertices) {
            ASSERT_LT(dot(toVec3(vertex.position) - onFace, outward), 1e-5);
        }
        for (std::size_t k = i; k < i + 3; ++k) {
            ASSERT_NEAR(length(toVec3(corner(k).normal)), 1, 1e-6);
            ASSERT_GT(dot(toVec3(corner(k).normal), outward), 0.98);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Shapes, EveryShape,
                         testing::Values(Shape::Box, Shape::Ramp, Shape::Cylinder, Shape::Sphere, Shape::Cone));

TEST(Shapes, TheRampRisesTowardsTheNorth) {
    const Model ramp = makeShape(Shape::Ramp);
    for (const Vertex& vertex : ramp.meshes[0].primitives[0].vertices) {
        EXPECT_TRUE(vertex.position[1] == 0 || vertex.position[2] == -0.5F);
    }
}

TEST(Shapes, TheSphereIsSmooth) {
    const Model sphere = makeShape(Shape::Sphere);
    for (const Vertex& vertex : sphere.meshes[0].primitives[0].vertices) {
        EXPECT_TRUE(isNear(toVec3(vertex.normal), toVec3(vertex.position) * 2 - up));
    }
}

} // namespace
} // namespace diorama
