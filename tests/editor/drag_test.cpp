#include "editor/opened.h"
#include "editor/view/drag.h"
#include "editor/view/frozen_view.h"

namespace diorama::editor {
namespace {

using Kind = Handle::Kind;
using testing::HasSubstr;

struct Dragging : Opened {
    [[nodiscard]] Ray rayTo(Vec3 point) const { return rayThrough(lens, pixelOf(lens, point).value()); }

    /// Takes hold of whatever handle is on the screen at `from`.
    void drag(const Thing& thing, Tool tool, Vec3 from, Vec3 to, Snapping snapping = {}) {
        const std::vector<Handle> handles = handlesOf(mapVersion(), {thing}, tool, lens);
        const Handle* handle = handleAt(handles, lens, pixelOf(lens, from).value());
        ASSERT_NE(handle, nullptr);
        Drag held(workspace->mapVersion(), Place::Outside, {thing}, *handle, rayTo(from));
        held.follow(rayTo(to), snapping, false);
        edit([&](MapEdit& map) { held.apply(map); });
    }

    [[nodiscard]] Handle handleOf(const Thing& thing, Tool tool, Kind kind) const {
        const std::vector<Handle> handles = handlesOf(mapVersion(), {thing}, tool, lens);
        return *std::ranges::find(handles, kind, &Handle::kind);
    }

    Lens lens{FreeCamera{.heading = 20}.view(), 1000, 700};
};

TEST_F(Dragging, AnArrowMovesAlongItsAxisAloneAndSnaps) {
    open("[[scenery]]\nposition = [0.1, 0, 0.123]\n");
    drag(scenery(1), Tool::Move, {1.6, 0, 0.123}, {4.7, 0, 0.123});
    EXPECT_THAT(text(), HasSubstr("[3, 0, 0.123]"));
    drag(scenery(1), Tool::Move, {4.5, 0, 0.123}, {4.873, 0, 0.123}, {.isOn = false});
    EXPECT_THAT(text(), HasSubstr("[3.37, 0, 0.123]"));
}

TEST_F(Dragging, TheRingTurnsInSteps) {
    open("[[scenery]]\n");
    const double radius = handleOf(scenery(1), Tool::Turn, Kind::Ring).reach;
    drag(scenery(1), Tool::Turn, {0, 0, -radius}, {3, 0, -3.2});
    EXPECT_EQ(item(scenery(1)).heading, 45);
}

TEST_F(Dragging, PullingASideLeavesTheOppositeOneWhereItIs) {
    open("[[scenery]]\nsize = [2, 2, 4]\nheading = 90\n");
    drag(scenery(1), Tool::Resize, {2, 1, 0}, {5.1, 1, 0});
    EXPECT_THAT(text(), HasSubstr("size = [2, 2, 7]\nheading = 90\nposition = [1.5, 0, 0]\n"));
}

TEST_F(Dragging, ASpringsTargetLandsOnWhatIsUnderThePointerAndItsArcIsTheGames) {
    open("[[scenery]]\nposition = [6, 0, -6]\nsize = [4, 3, 4]\n[[entity]]\nid = 's'\ntype = 'spring'\nposition = [-3, "
         "0, 0]\ntarget = [5, 0, 3]\n");
    drag(entity("s"), Tool::Move, {5, 0, 3}, {6.1, 3, -6.1});
    EXPECT_THAT(text(), HasSubstr("target = [6, 3, -6]"));
    const Vec3 top = handleOf(entity("s"), Tool::Move, Kind::Apex).at;
    drag(entity("s"), Tool::Move, top, top + up);
    EXPECT_THAT(text(), HasSubstr("arc = 10\n"));

    ASSERT_TRUE(workspace->project().save().empty());
    scene.start().playUntil("left", [&] { return scene.world().jump.has_value(); });
    const Vec3 apex = jumpOf(item(entity("s")))->at(0.5);
    double nearest = Bounds::endless;
    scene.play("60", [&] { nearest = std::min(nearest, length(scene.position() - apex)); });
    EXPECT_LT(nearest, 0.2);
}

TEST_F(Dragging, PathPointsStepOntoTheGroundAndNewOnesGoBetween) {
    open("[[scenery]]\nposition = [4, 0, -4]\nsize = [3, 0.5, 3]\n[[entity]]\nid = 'n'\ntype = 'npc'\nposition = [-8, "
         "0, 0]\npath = [[-4, 0, 4], { at = [4, 0, 4] }]\n");
    drag(entity("n"), Tool::Move, {0, 0, 4}, {0, 0, 6});
    drag(entity("n"), Tool::Move, {4, 0, 4}, {4, 0, -4});
    EXPECT_THAT(text(), HasSubstr("path = [[-4, 0, 4], [0, 0, 6], { at = [4, 0.5, -4] }]"));
}

TEST_F(Dragging, WhatIsSeenIsPickedBeforeAZoneRoundItAndAZoneByItsEdges) {
    open("[[scenery]]\nposition = [3, 0, 0]\n[[entity]]\nid = 'dust'\ntype = 'particles'\nkind = 'dust'\nsize = [12, "
         "4, 12]\n");
    EXPECT_EQ(thingsAlong({mapVersion()}, rayTo({3, 0.5, 0})).at(0).item->thing, scenery(1));
    EXPECT_EQ(thingsAlong({mapVersion()}, rayTo({-3, 0, 2})).at(0).item->thing, scenery(0));
    EXPECT_EQ(thingsAlong({mapVersion()}, rayTo({-3, 0, 2})).at(1).item->thing, entity("dust"));
    EXPECT_EQ(thingsAlong({mapVersion()}, rayTo({-3, 0, 6.05})).at(0).item->thing, entity("dust"));
    EXPECT_EQ(thingsAlong({.mapVersion = mapVersion(), .showsUnseen = false}, rayTo({-3, 0, 6})).at(0).item->thing,
              scenery(0));
}

TEST_F(Dragging, EachTiltTurnsAboutItsOwnRingWhateverTheOthersAre) {
    open("[[scenery]]\nheading = 30\nrotation = [0, 0, 45]\n");
    for (const int axis : {0, 2}) {
        const std::vector<Handle> handles = handlesOf(mapVersion(), {scenery(1)}, Tool::Turn, lens);
        const Handle ring = *std::ranges::find(handles, axis, &Handle::axis);
        const Vec3 quarter = cross(ring.normal, ring.direction);
        const Transform before = item(scenery(1)).pieces.front()->look.transform;
        Drag held(workspace->mapVersion(), Place::Outside, {scenery(1)}, ring, rayTo(ring.direction));
        held.follow(rayTo(quarter), {}, false);
        edit([&](MapEdit& map) { held.apply(map); });
        const Transform turn = item(scenery(1)).pieces.front()->look.transform * before.inverse();
        EXPECT_LT(length(turn.direction(ring.direction) - quarter), 1e-6);
    }
    EXPECT_THAT(text(), HasSubstr("rotation = [90, 0, 135]"));
}

TEST_F(Dragging, ATiltThatIsSeenEdgeOnRollsLikeAWheel) {
    open("[[scenery]]\n");
    lens = {FreeCamera{}.view(), 1000, 700};
    const Handle ring = handleOf(scenery(1), Tool::Turn, Kind::Tilt);
    Drag held(workspace->mapVersion(), Place::Outside, {scenery(1)}, ring, rayTo({}));
    held.follow(rayTo(lens.above * -ring.reach), {}, false);
    edit([&](MapEdit& map) { held.apply(map); });
    EXPECT_THAT(text(), HasSubstr("rotation = [60, 0, 0]"));
}

TEST_F(Dragging, WithSurfacesAThingClimbsOntoATableOrHangsOnAWallAndCanBeDropped) {
    open("[[scenery]]\nsize = [0.4, 0.4, 0.4]\nposition = [-4, 0, 0]\n[[scenery]]\nposition = [4, 0, 0]\nsize = [3, 6, "
         "4]\n");
    drag(scenery(1), Tool::Move, {-4, 0, 0}, {4.1, 6, 1.1}, {.hugsSurfaces = true});
    EXPECT_AT(item(scenery(1)).position, 4, 6, 1, 1e-6);
    drag(scenery(1), Tool::Move, {4, 6, 1}, {2.5, 2.1, 0.9}, {.hugsSurfaces = true});
    EXPECT_AT(item(scenery(1)).position, 2.3, 2, 1, 1e-6);
    EXPECT_EQ(item(scenery(1)).heading, 90);
    edit([](MapEdit& map) { dropThings(map, Place::Outside, {scenery(1)}); });
    EXPECT_AT(item(scenery(1)).position, 2.3, 0, 1, 1e-6);
}

TEST_F(Dragging, ParticlesMoveOnlyWhileTheViewIsAdvanced) {
    open("[[entity]]\nid = 'dust'\ntype = 'particles'\nkind = 'dust'\n");
    FrozenView frozenView;
    const auto speck = [&] { return frozenView.frame({mapVersion()}, {}, lens.view).particles.at(0).position; };
    const Vec3 first = speck();
    EXPECT_EQ(speck(), first);
    frozenView.advance(0.1);
    EXPECT_NE(speck(), first);
}

TEST_F(Dragging, TheStillPictureHasNoPartyAndWhatIsConditionalOnlyOnRequest) {
    open("[[entity]]\nid = 'later'\ntype = 'npc'\nwhen = false\n");
    FrozenView frozenView;
    EXPECT_EQ(frozenView.frame({mapVersion()}, {}, lens.view).cutouts.size(), 1);
    EXPECT_TRUE(frozenView.frame({mapVersion()}, {.showsConditional = false}, lens.view).cutouts.empty());
    EXPECT_THAT(frozenView.absent(), testing::ElementsAre(entity("later")));
}

TEST_F(Dragging, PickingSeesThroughZonesAndOnlyWhatIsInView) {
    open("[[entity]]\nid = 'zone'\ntype = 'hazard'\nposition = [9, 0, 0]\nsize = [5, 5, 5]\n[[entity]]\nid = 'n'\ntype "
         "= 'npc'\nposition = [9, 0, 0]\n");
    add("house", {0, 0, -6});
    const auto first = [&](Place place, Vec3 point) {
        return thingsAlong({mapVersion(), place}, rayTo(point)).at(0).item;
    };
    EXPECT_EQ(first(Place::Outside, {9, 1, 0})->name, "n");
    EXPECT_EQ(first(Place::Outside, {0, 4, -4})->name, "ramp");
    EXPECT_EQ(first(Place{0}, {0, 0, -8})->thing, scenery(1));
    EXPECT_THAT(thingsWithin({mapVersion()}, lens, *pixelOf(lens, {-1, 1, -1}), *pixelOf(lens, {1, 0, 2})),
                testing::SizeIs(1));
}

} // namespace
} // namespace diorama::editor
