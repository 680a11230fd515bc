#include "base/angles.h"
#include "base/random.h"
#include "content/near.h"
#include "content/pose.h"

namespace diorama {
namespace {

/// Anticlockwise, seen from above.
Vec4 turnAboutY(double degrees) {
    const auto [sine, cosine] = sinCos(degrees / 2);
    return {0, sine, 0, cosine};
}

void addNode(Model& model, std::optional<std::size_t> parent, const Trs& rest) {
    const Transform above = parent ? model.nodes[*parent].transform : Transform{};
    model.nodes.push_back(
        {.parent = parent, .transform = above * rest.transform(), .local = rest.transform(), .rest = rest});
}

TEST(Pose, ADoorSwingsAboutItsHingeAndTakesItsKnobAlong) {
    Model house;
    addNode(house, {}, {.translation = {10, 0, 0}, .scale = {2, 2, 2}});
    addNode(house, 0, {.translation = {1, 0, 0}});
    addNode(house, 1, {.translation = {0.5, 0.5, 0}});
    addNode(house, 0, {});
    const Animation open{{{1, NodePart::Rotation, Interpolation::Linear, {0, 1}, {turnAboutY(0), turnAboutY(90)}}}, 1};

    EXPECT_EQ(movedNodes(house, open), (std::vector{false, true, true, false}));
    EXPECT_TRUE(isNear(pose(house, open, 0).at(2).origin, {13, 1, 0}));
    const Pose opened = pose(house, open, 5);
    EXPECT_TRUE(isNear(opened.at(2).origin, {12, 1, -1}));
    EXPECT_FALSE(opened.contains(0));
    EXPECT_FALSE(opened.contains(3));
}

TEST(Pose, ChannelsOfOneNodeCombineAndAFlatNodeComesAlong) {
    Model model;
    addNode(model, {}, {});
    addNode(model, 0, {.scale = {1, 0, 1}});
    const Animation grow{{{0, NodePart::Scale, Interpolation::Step, {0}, {{3, 3, 3}}},
                          {0, NodePart::Translation, Interpolation::Step, {0}, {{0, 1, 0}}}}};
    EXPECT_TRUE(isNear(pose(model, grow, 0).at(0).point({1, 0, 0}), {3, 1, 0}));
    EXPECT_TRUE(isNear(pose(model, grow, 0).at(1).point({1, 1, 0}), {3, 1, 0}));
}

TEST(Pose, NodesGrowFromAScaleOfZero) {
    Model model;
    addNode(model, {}, {.translation = {5, 0, 0}, .scale = {}});
    addNode(model, 0, {.translation = {1, 0, 0}, .scale = {}});
    const Animation grow{{{0, NodePart::Scale, Interpolation::Step, {0}, {{2, 2, 2}}},
                          {1, NodePart::Scale, Interpolation::Step, {0}, {{1, 1, 1}}}}};
    const MeshInstance instance{.transform = model.nodes[1].transform, .node = 1};
    EXPECT_TRUE(isNear(posed(instance, {}).point({0, 1, 0}), {5, 0, 0}));
    EXPECT_TRUE(isNear(posed(instance, pose(model, grow, 0)).point({0, 1, 0}), {7, 2, 0}));
}

TEST(Channel, HoldsItsEndsAndInterpolatesBetween) {
    Channel channel{.times = {1, 3}, .values = {{10}, {20}}};
    EXPECT_EQ(channel.at(-5)[0], 10);
    EXPECT_EQ(channel.at(1.5)[0], 12.5);
    EXPECT_EQ(channel.at(9)[0], 20);
    channel.interpolation = Interpolation::Step;
    EXPECT_EQ(channel.at(2.99)[0], 10);
    EXPECT_EQ(channel.at(3)[0], 20);
}

TEST(Channel, ASplineReproducesTheCubicThatItWasTakenFrom) {
    const Channel cube{
        0, NodePart::Translation, Interpolation::CubicSpline, {1, 3}, {{99}, {1}, {3}, {27}, {27}, {99}}};
    for (const double t : {1.0, 1.3, 2.0, 2.9, 3.0}) {
        EXPECT_NEAR(cube.at(t)[0], t * t * t, 1e-12);
    }
}

TEST(Channel, RotationTurnsSteadilyTheShortWayRound) {
    Random random{7};
    for (int i = 0; i < 200; ++i) {
        const double from = random.between(-360, 360);
        const double to = random.between(-360, 360);
        const double share = random.unit();
        const Channel turn{0, NodePart::Rotation, Interpolation::Linear, {0, 1}, {turnAboutY(from), turnAboutY(to)}};
        const Vec3 ahead = Trs{.rotation = turn.at(share)}.transform().direction(directionOf(0));
        EXPECT_TRUE(isNear(ahead, directionOf(-from - turnBetween(from, to) * share)));
    }
}

} // namespace
} // namespace diorama
