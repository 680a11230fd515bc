#include "render/ink/edges.h"
#include "render/studio.h"

#include <set>

namespace diorama {
namespace {

constexpr Color floorGrey = Color::hex(0xa0a0a0);

/// A grey floor under a sun that stands 45 degrees up in the west, seen from the south.
class Lit : public Studio {
protected:
    Lit() {
        scene.atmosphere.light = {.heading = 270, .elevation = 45};
        scene.scenery = {box({0, -1, 0}, {30, 1, 30}, floorGrey)};
        lookAt({}, 0, 50, 12);
    }

    void fallNight() { scene.atmosphere.light = {.color = black, .ambient = Color::hex(0x303030)}; }
    int brightness(Vec3 point) const { return at(point)[0]; }
    bool isShaded(Vec3 point) const { return brightness(point) < 0.85 * brightness({-4, 0, 3}); }

    const Look pillar = box({}, {1, 3, 1}, white);
    const Vec3 eastOfPillar{2.5, 0, 0};
};

TEST_F(Lit, AShadowIsAsLongAsTheSunMakesItAndAsDarkAsTheAmbientLight) {
    scene.scenery.push_back(pillar);
    for (const RenderSettings& settings : {RenderSettings{}, RenderSettings::best()}) {
        renderer = Renderer::create(settings).value();
        shoot();
        EXPECT_TRUE(isShaded({3.2, 0, 0}));
        EXPECT_FALSE(isShaded({3.8, 0, 0}));
        EXPECT_FALSE(isShaded({2, 0, 0.8}));
        EXPECT_NEAR(brightness(eastOfPillar), 0xa0 * scene.atmosphere.light.ambient.r, 3);
    }
}

TEST_F(Lit, AWallIsLitAlikeAtItsCornersAndAtEachPixel) {
    scene.scenery.push_back(box({0, 0, -2}, {5, 3, 1}, floorGrey));
    for (const double heading : {20, 140, 200}) {
        scene.atmosphere.light = {.heading = heading, .elevation = 40};
        renderer = Renderer::create({.lightsEachPixel = true}).value();
        const Pixels fine = shoot();
        renderer = Renderer::create({}).value();
        EXPECT_LT(differences(shoot(), fine), 10) << heading;
    }
}

TEST_F(Lit, NothingShadesItselfUnderAnySun) {
    scene.scenery.push_back(lookOf(makeShape(Shape::Ramp), Transform::placing({}, 25, {9, 2, 9}), floorGrey));
    scene.scenery.erase(scene.scenery.begin());
    for (const double elevation : {15, 40, 89}) {
        for (const double heading : {100, 180, 215, 290}) {
            scene.atmosphere.light = {.heading = heading, .elevation = elevation, .shadows = false};
            const Pixels plain = shoot();
            scene.atmosphere.light.shadows = true;
            EXPECT_LT(differences(shoot(), plain), 10) << heading << ' ' << elevation;
        }
    }
}

TEST_F(Lit, WhatIsHiddenOrOptsOutOrIsInAnotherRoomCastsNoShadow) {
    scene.scenery.push_back(pillar);
    scene.groups = {0, 1};
    const Pixels shown = shoot();
    frame.groups = {{}, {.visible = false}};
    const Pixels hidden = reshoot();
    frame.groups = {};
    EXPECT_EQ(reshoot(), shown);

    scene.rooms = {outdoors, 1};
    shoot();
    EXPECT_FALSE(isShaded(eastOfPillar));
    scene.rooms.clear();
    scene.groups.clear();
    scene.scenery[1].finish.shadow = false;
    shoot();
    EXPECT_FALSE(isShaded(eastOfPillar));
    scene.scenery.pop_back();
    EXPECT_LT(differences(shoot(), hidden), 5);
}

TEST_F(Lit, AModelsShadowMovesWithItAndLeavesOthersWhole) {
    scene.scenery.push_back(box({0, 0, -2}, {1, 3, 1}, white));
    frame.models = {{&pillar, Transform::placing({0, 0, -1.5})}, {&pillar, Transform::placing({0, 0, -1})}};
    shoot();
    frame.models[0].transform = Transform::placing({0, 0, 2});
    const Pixels moved = reshoot();
    EXPECT_TRUE(isShaded({2.5, 0, 2}));
    EXPECT_EQ(shoot(), moved);
    frame.models.clear();
    reshoot();
    EXPECT_FALSE(isShaded({2.5, 0, 2}));
    EXPECT_TRUE(isShaded({2.5, 0, -2}));
}

TEST_F(Lit, ShadowsFollowTheEyeOverAWideMap) {
    const Vec3 far{900, 0, 0};
    scene.scenery = {box({0, -1, 0}, {2000, 1, 2000}, floorGrey), box(far, {1, 3, 1}, white)};
    shoot();
    lookAt(far, 0, 50, 12);
    reshoot();
    EXPECT_LT(brightness(far + eastOfPillar), 0.85 * brightness(far - eastOfPillar));
}

TEST_F(Lit, ALampLightsWhatIsWithinItsRangeAndItsRoom) {
    fallNight();
    const Pixels dark = shoot();
    frame.lamps = {{{.position = up, .color = red, .range = 4}}};
    shoot();
    EXPECT_GT(brightness({}), 140);
    EXPECT_LT(at({})[2], 40);
    EXPECT_GT(brightness({1, 0, 0}), brightness({2.5, 0, 0}) + 30);
    EXPECT_NEAR(brightness({4.6, 0, 0}), 30, 3);

    frame.lamps[0].position = up * 6;
    EXPECT_EQ(differences(shoot(), dark), 0);
    frame.lamps = {{{.position = up}, 1}};
    EXPECT_EQ(differences(shoot(), dark), 0);
}

TEST_F(Lit, AThousandLampsCostNoDrawCalls) {
    fallNight();
    shoot();
    reshoot();
    const int calls = renderer.stats().drawCalls;
    for (int i = 0; i < 1000; ++i) {
        frame.lamps.push_back({{.position = {0.01 * i, 1, 0}, .color = red, .range = 2}});
    }
    reshoot();
    EXPECT_GT(brightness({5, 0, 0}), 140);
    EXPECT_EQ(renderer.stats().drawCalls, calls);
}

TEST_F(Lit, ACharacterTakesTheLightOfItsPlaceAndStaysReadable) {
    scene.scenery.push_back(box({-2, 0, 0}, {1, 9, 4}, white));
    scene.scenery[1].finish.shadow = false;
    frame.cutouts = {{.color = white}};
    lookAt(up, 0, 0, 5);
    const auto body = [&] { return shoot(), brightness(up * 0.5); };
    const int sunlit = body();
    scene.scenery[1].finish.shadow = true;
    const int shaded = body();
    scene.atmosphere.light = {.color = black, .ambient = black};
    const int dark = body();
    frame.lamps = {{{.position = {1, 1, 0}}}};
    EXPECT_GT(body(), dark * 2);
    EXPECT_LT(shaded, sunlit - 15);
    EXPECT_GT(shaded, dark);
    EXPECT_GT(dark, sunlit / 3);
}

TEST_F(Lit, WhatGlowsIgnoresNightFogAndFade) {
    fallNight();
    scene.atmosphere.fog = Fog{.start = 0, .end = 1};
    scene.scenery[0].finish.glow = true;
    frame.groups = {{.brightness = 0.3}};
    shoot();
    EXPECT_THAT(at({}), shows(floorGrey));
}

class Inked : public Studio {
protected:
    Inked() {
        scene.atmosphere.ink = red;
        scene.scenery = {box({}, {2, 2, 2}, blue)};
        lookAt(up, 30, 30);
    }

    /// Of the ink in the last picture, in whole pixels.
    int ink() const {
        int sum = 0;
        for (const Pixel& pixel : picture.data) {
            sum += pixel[0];
        }
        return sum / 255;
    }
};

TEST_F(Inked, ABoxHasSixLinesRoundItAndThreeWithin) {
    shoot();
    EXPECT_EQ(renderer.stats().inkLines, 9);
    EXPECT_GT(ink(), 80);
    EXPECT_EQ(at(up * 2)[0], 0);
}

TEST_F(Inked, ASphereHasASilhouetteAlone) {
    scene.scenery = {lookOf(makeShape(Shape::Sphere), Transform::placing({}, 0, {2, 2, 2}), blue)};
    shoot();
    EXPECT_GT(ink(), 50);
    for (int x = -20; x <= 20; ++x) {
        EXPECT_EQ(picture.at(width / 2 + x, height / 2 + x / 3)[0], 0);
    }
}

TEST_F(Inked, InkIsNotDimmedButGoesWithWhatIsHiddenOrCoveredOrOptsOut) {
    shoot();
    const int full = ink();
    frame.groups = {{.brightness = 0.2}};
    shoot();
    EXPECT_EQ(ink(), full);
    frame.groups = {{.visible = false}};
    shoot();
    EXPECT_EQ(ink(), 0);

    frame.groups.clear();
    scene.scenery.push_back(box({0, -0.2, 0}, {2.4, 2.4, 2.4}, blue));
    scene.scenery[1].finish.outline = false;
    shoot();
    EXPECT_EQ(ink(), 0);
}

TEST_F(Inked, ASwayingMeshKeepsItsFootAndItsOutline) {
    scene.scenery = {box({}, {0.6, 3, 0.6}, blue)};
    scene.scenery[0].finish.sway = 0.6;
    lookAt(up * 1.5, 0, 0);
    const auto leftmost = [&](int row, std::size_t channel) {
        int x = 0;
        while (x < width - 1 && picture.at(x, row)[channel] < 20) {
            ++x;
        }
        return x;
    };
    constexpr int top = 52;
    constexpr int foot = 130;
    std::set<int> tops;
    std::set<int> feet;
    for (const double seconds : {0.0, 0.8, 1.6, 2.4}) {
        frame.seconds = seconds;
        shoot();
        tops.insert(leftmost(top, 2));
        feet.insert(leftmost(foot, 2));
        EXPECT_NEAR(leftmost(top, 0), leftmost(top, 2), 2);
    }
    EXPECT_GT(*tops.rbegin() - *tops.begin(), 15);
    EXPECT_LE(*feet.rbegin() - *feet.begin(), 1);
}

TEST(Edges, FacesInOnePlaneHaveNoEdgeBetweenThemWhateverTheirMaterials) {
    Mesh mesh = makeShape(Shape::Box).meshes[0];
    Solidity solidity;
    EXPECT_EQ(Edges(mesh, solidity).edges.size(), 12);
    mesh.primitives.push_back(mesh.primitives[0]);
    mesh.primitives[0].indices.resize(3);
    mesh.primitives[1].indices.erase(mesh.primitives[1].indices.begin(), mesh.primitives[1].indices.begin() + 3);
    EXPECT_EQ(Edges(mesh, solidity).edges.size(), 12);
}

using Effects = Studio;

TEST_F(Effects, ATextureFlows) {
    scene.scenery = {box({}, {2, 2, 2}, white, {.unlit = true})};
    scene.scenery[0].texture = png({"rrrrgggg"});
    scene.scenery[0].finish.flow = {0.25, 0};
    shoot();
    EXPECT_THAT(at({0.5, 1, 1}), shows(red));
    frame.seconds = 2;
    shoot();
    EXPECT_THAT(at({0.5, 1, 1}), shows(green));
}

TEST_F(Effects, StarsShowAboveTheHorizonAndBehindScenery) {
    scene.atmosphere.stars = true;
    lookAt({}, 0, -30);
    EXPECT_LT(count(shoot(), black), width * height - 15);
    scene.scenery = {box({0, -100, -50}, {400, 400, 1}, black)};
    EXPECT_EQ(count(shoot(), black), width * height);
    scene.scenery.clear();
    lookAt({}, 0, 30);
    EXPECT_EQ(count(shoot(), black), width * height);
}

TEST_F(Effects, AHaloGlowsAtNightButNotThroughAWall) {
    scene.atmosphere.light = {.color = black, .ambient = black};
    frame.particles = {{Particle::Shape::Halo, up, 1, red}};
    shoot();
    EXPECT_GT(at(up)[0], 220);
    scene.scenery = {box({0, -1, 1}, {4, 4, 0.1}, black)};
    EXPECT_EQ(count(shoot(), black), width * height);
}

TEST_F(Effects, EveryTransitionDarkensSteadilyToBlack) {
    scene.atmosphere.sky = {white, white, nullptr};
    std::set<std::vector<Pixel>> halfway;
    for (const Transition transition : {Transition::Fade, Transition::Iris, Transition::Wipe, Transition::Curtain}) {
        frame.transition = transition;
        int before = 255 * width * height + 1;
        for (const double blackout : {0.0, 0.25, 0.5, 0.75, Frame::shutFrom}) {
            frame.blackout = blackout;
            int light = 0;
            for (const Pixel& pixel : shoot().data) {
                light += pixel[1];
            }
            EXPECT_LT(light, before) << nameOf(transition);
            before = light;
            halfway.insert(blackout == 0.5 ? picture.data : std::vector<Pixel>());
        }
        EXPECT_EQ(before, 0) << nameOf(transition);
    }
    EXPECT_EQ(halfway.size(), 5);
}

TEST_F(Effects, AnIrisClosesOnItsCentre) {
    scene.atmosphere.sky = {white, white, nullptr};
    frame.transition = Transition::Iris;
    frame.irisCentre = {3, 1, 0};
    frame.blackout = 0.7;
    shoot();
    EXPECT_THAT(at(*frame.irisCentre), shows(white));
    EXPECT_THAT(at(up), shows(black));
}

} // namespace
} // namespace diorama
