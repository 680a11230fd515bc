#include "base/angles.h"
#include "base/random.h"
#include "render/images/decode.h"
#include "render/images/drawing.h"
#include "render/studio.h"

namespace diorama {
namespace {

Sprite spriteOf(const ImageRef& image, int frameWidth, double metresHigh) {
    const SpriteFrame first{image, 0, 0, frameWidth, image->height, {frameWidth / 2.0, 1.0 * image->height}};
    return {.clips = {{"idle", {{first}}}}, .pixelsPerMetre = image->height / metresHigh};
}

Cutout cutoutOf(Sprite sprite) {
    return {.sprite = std::make_shared<Sprite>(std::move(sprite))};
}

/// Three metres square: far larger than its capsule.
Cutout wide(std::string_view color = "red") {
    return cutoutOf(
        spriteOf(svg(30, 30, R"(<rect width="30" height="30" fill=")" + std::string(color) + "\"/>"), 30, 3));
}

class Cutouts : public Studio {
protected:
    Cutouts() { frame.cutouts = {wide()}; }

    /// The share of the red sprite that shows among `scenery`.
    double showingAmong(std::vector<Look> scenery) {
        scene.scenery.clear();
        const double whole = count(shoot(), red);
        scene.scenery = std::move(scenery);
        return count(shoot(), red) / whole;
    }
};

TEST_F(Cutouts, AWideSpriteBesideAWallIsWholeFromAnyAngle) {
    Random random{11};
    for (int i = 0; i < 25; ++i) {
        const double heading = random.between(0, 180);
        const double pitch = random.between(0, 75);
        lookAt(up, heading, pitch);
        EXPECT_GT(showingAmong({box({1, 0, 0}, {1, 9, 30}, blue), box(-up, {30, 1, 30}, green)}), 0.995)
            << "heading " << heading << ", pitch " << pitch;
    }
}

TEST_F(Cutouts, ASpriteIsWholeOnASlopeAndUnderALowCeiling) {
    scene.atmosphere.light.shadows = false;
    EXPECT_GT(showingAmong({lookOf(makeShape(Shape::Ramp), Transform::placing({0, -10.2, 0}, 90, {20, 20, 20}))}),
              0.995);
    EXPECT_GT(showingAmong({box({0, 2, 0}, {30, 1, 30}, blue)}), 0.995);
}

TEST_F(Cutouts, ASpriteBehindAWallIsHidden) {
    for (const double pitch : {0, 30}) {
        lookAt(up, 0, pitch);
        EXPECT_EQ(showingAmong({box({0, -1, 0.55}, {9, 9, 0.1}, blue)}), 0);
    }
}

TEST_F(Cutouts, APostInFrontHidesJustWhatItCoversEvenBesideAWall) {
    lookAt(up, 25, 10);
    const Look post = box({-0.7, -1, 3}, {0.2, 5, 0.2}, green, {.unlit = true});
    const double behindPost = showingAmong({post});
    const int postPixels = count(picture, green);
    EXPECT_LT(behindPost, 0.9);
    frame.cutouts.clear();
    EXPECT_EQ(count(shoot(), green), postPixels);
    frame.cutouts = {wide()};
    EXPECT_NEAR(showingAmong({post, box({1, 0, 0}, {1, 9, 30}, blue)}), behindPost, 0.03);
}

TEST_F(Cutouts, ASpriteShowsThroughASeeThroughGroup) {
    scene.atmosphere.light.shadows = false;
    scene.scenery = {box({0, 0, 2}, {4, 4, 1}, blue, {.unlit = true}),
                     box({0, 0, 3}, {4, 4, 0.5}, blue, {.unlit = true})};
    frame.groups = {{.opacity = 0.25}};
    shoot();
    EXPECT_THAT(at(up), shows(Color{0.75F, 0, 0.25F}));
}

TEST_F(Cutouts, ASpriteStaysReadableFromAbove) {
    const int level = count(shoot(), red);
    lookAt(up, 0, 85);
    EXPECT_GT(count(shoot(), red), level * 0.7);
}

TEST_F(Cutouts, TheDepthOffsetDecidesBetweenTwoOnOneSpotAndMovesNothing) {
    const Pixels alone = shoot();
    frame.cutouts[0].depthOffset = 3;
    EXPECT_EQ(shoot(), alone);
    frame.cutouts.insert(frame.cutouts.begin(), wide("blue"));
    EXPECT_EQ(count(shoot(), red), 0);
    frame.cutouts[0].depthOffset = 3.01;
    EXPECT_EQ(count(shoot(), blue), 0);
}

TEST_F(Cutouts, FlippingTurnsThePaperOverAndScalingKeepsTheFeet) {
    Sprite sprite = spriteOf(png({"rrgg", "rrgg"}), 4, 2);
    frame.cutouts = {cutoutOf(sprite)};
    shoot();
    EXPECT_THAT(at({1, 1, 0}), shows(green));
    frame.cutouts[0].flip = 90;
    EXPECT_EQ(count(shoot(), black), width * height);
    frame.cutouts[0].flip = 180;
    shoot();
    EXPECT_THAT(at({1, 1, 0}), shows(red));

    sprite.faces = Facing::Left;
    frame.cutouts = {cutoutOf(sprite)};
    frame.cutouts[0].scale = {1, 0.5};
    shoot();
    EXPECT_THAT(at({1, 0.5, 0}), shows(red));
    EXPECT_THAT(at({1, 1.5, 0}), shows(black));
}

TEST_F(Cutouts, NeitherTheNextFrameNorTransparentBlackBleedsIn) {
    scene.atmosphere.sky = {white, white, nullptr};
    frame.cutouts = {cutoutOf(spriteOf(png({".rrbbb", "rrrbbb"}), 3, 2))};
    for (const double distance : {5, 90}) {
        lookAt(up, 0, 0, distance);
        EXPECT_LT(count(shoot(), white), width * height);
        EXPECT_TRUE(std::ranges::all_of(picture.data, [](Pixel pixel) { return pixel[0] > 250; }));
    }
}

TEST_F(Cutouts, ATinySvgIsSharpCloseUpAndItsOutlineHasItsWidth) {
    Sprite sprite = spriteOf(svg(4, 4, R"(<circle cx="2" cy="2" r="2" fill="red"/>)"), 4, 2);
    sprite.outline = 0.3;
    sprite.outlineColor = green;
    frame.cutouts = {cutoutOf(sprite)};
    lookAt(up, 0, 0, 4);
    shoot();
    for (const double heading : {0, 45, 110, 200}) {
        const SinCos way = sinCos(heading);
        const Vec3 outwards{way.cos, way.sin, 0};
        EXPECT_THAT(at(up + outwards * 0.95), shows(red));
        EXPECT_THAT(at(up + outwards * 1.05), shows(green));
        EXPECT_THAT(at(up + outwards * 1.25), shows(green));
        EXPECT_THAT(at(up + outwards * 1.35), shows(black));
    }
}

TEST_F(Cutouts, APlainFigureHasItsColourAWhiteEdgeAndItsCapsulesSize) {
    frame.cutouts = {{.color = green, .radius = 1, .height = 3}};
    shoot();
    EXPECT_THAT(at({0.3, 0.8, 0}), shows(green));
    EXPECT_THAT(at({0.92, 1.5, 0}), shows(white));
    EXPECT_THAT(at({1.1, 1.5, 0}), shows(black));
    EXPECT_THAT(at({0, 3.1, 0}), shows(black));
}

TEST_F(Cutouts, TheShadowLandsOnTheBoxBeneathAndStopsAtItsEdge) {
    scene.scenery = {box({-1, 0, 0}, {2, 2, 2}, white), box(-up, {30, 1, 30}, white)};
    lookAt(up * 2, 0, 40);
    frame.cutouts = {{.feet = {-0.1, 3, 0}}};
    shoot();
    const Vec3 onBox{-0.2, 2, 0};
    const Pixel pastEdge = at({0.15, 2, 0});
    EXPECT_THAT(at(onBox), shows(white));

    frame.cutouts[0].groundHeight = 2;
    shoot();
    const int near = at(onBox)[0];
    EXPECT_LT(near, 200);
    EXPECT_EQ(at({0.15, 2, 0}), pastEdge);

    frame.cutouts[0].feet.y = 12;
    shoot();
    EXPECT_GT(at(onBox)[0], near + 10);
    EXPECT_LT(at(onBox)[0], 240);
}

TEST_F(Cutouts, EveryShapeOfParticleShowsAndStaysWithinItsRadius) {
    using enum Particle::Shape;
    for (const Particle::Shape shape : {Disc, Star, Leaf, Shard, Snore, Boomerang}) {
        frame.particles = {{shape, up, 0.8, green, 30}};
        shoot();
        EXPECT_GT(std::ranges::count_if(picture.data, [](Pixel pixel) { return pixel[1] > 200; }), 100);
        EXPECT_LT(at(up + Vec3{1.1, 0, 0})[1], 20);
    }
}

TEST_F(Cutouts, AFrameOfCelsLooksLikeTheSameFrameWhole) {
    Sprite sprite = spriteOf(png({"....", ".rb.", ".rr.", "...."}), 4, 2);
    sprite.filter = TextureFilter::Nearest;
    frame.cutouts = {cutoutOf(sprite)};
    const Pixels whole = shoot();
    SpriteFrame& split = sprite.clips.at("idle").frames.front();
    split.image = png({"rr.b", "rr.."});
    split.cels =
        std::make_shared<std::vector<SpriteCel>>(std::vector<SpriteCel>{{0, 0, 2, 2, 1, 1}, {2, 0, 2, 2, 1, 1}});
    frame.cutouts = {cutoutOf(sprite)};
    EXPECT_GT(count(whole, blue), 100);
    EXPECT_EQ(shoot(), whole);
}

TEST(Drawings, MatchTheSameShapesInSvg) {
    const std::string path = "M4 4H40C60 10 50 50 30 44Q10 60 4 30V10ZM14 14L14 24L24 24Z";
    Drawing drawing("test", 64, 64);
    drawing.addPath(path, {red, blue, 3});
    drawing.addEllipse({44, 44}, {16, 9}, {{0, 1, 0, 0.5F}});
    const ImageRef same = svg(64, 64,
                              "<path d='" + path +
                                  "' fill='red' stroke='blue' stroke-width='3' stroke-linejoin='round'/>"
                                  "<ellipse cx='44' cy='44' rx='16' ry='9' fill='lime' opacity='0.5'/>");
    Diagnostics faults;
    const Pixels ours = decodeImage(drawing, 4, Alpha::Premultiplied, faults);
    const Pixels theirs = decodeImage(*same, 4, Alpha::Premultiplied, faults);
    for (std::size_t i = 0; i < ours.data.size(); ++i) {
        for (std::size_t c = 0; c < 4; ++c) {
            ASSERT_NEAR(ours.data[i][c], theirs.data.at(i)[c], 90) << i;
        }
    }
}

TEST_F(Cutouts, AParticleShowsThroughAFadingCharacterButNotThroughAWall) {
    frame.cutouts[0].opacity = 0.5;
    frame.particles = {{.position = {0, 1, -5}, .radius = 1, .color = green, .glows = true}};
    shoot();
    EXPECT_NEAR(at(up)[1], 128, 6);
    scene.scenery = {box({0, -1, -2}, {9, 9, 0.1}, blue)};
    shoot();
    EXPECT_EQ(at(up)[1], 0);
}

} // namespace
} // namespace diorama
