#include "base/angles.h"
#include "base/random.h"
#include "render/lens.h"
#include "render/studio.h"

namespace diorama {
namespace {

using Scenery = Studio;

const Material unlit{.unlit = true};

/// Two metres square, standing on the origin and facing south.
Look panel(const Material& material, float repeats = 1) {
    const auto corner = [repeats](float x, float y) {
        return Vertex{{x, y, 0}, {0, 0, 1}, {(x + 1) / 2 * repeats, (2 - y) / 2 * repeats}};
    };
    const Primitive square{{corner(-1, 0), corner(1, 0), corner(1, 2), corner(-1, 2)}, {0, 1, 2, 0, 2, 3}, material};
    return lookOf({.meshes = {{{square}, {{-1, 0, 0}, {1, 2, 0}}}}}, {});
}

TEST_F(Scenery, LevelGroundShowsItsOwnColourAndEverySideOfABoxDiffers) {
    const Color grey = Color::hex(0xa0a0a0);
    scene.scenery = {box({}, {2, 2, 2}, grey)};
    std::vector<int> shades;
    for (const double heading : {0, 90, 180, 270}) {
        lookAt(up, heading, 30);
        shoot();
        shades.push_back(at(up)[1]);
    }
    EXPECT_THAT(at(up * 2), shows(grey));
    shades.push_back(at(up * 2)[1]);
    std::ranges::sort(shades);
    for (std::size_t i = 1; i < shades.size(); ++i) {
        EXPECT_GE(shades[i] - shades[i - 1], 8);
    }
}

TEST_F(Scenery, AMirroredInstanceIsLitAndNotInsideOut) {
    lookAt(up, 30, 30);
    scene.scenery = {box({}, {2, 2, 3}, white)};
    const Pixels plain = shoot();
    const Look mirrored = box({}, {-2, 2, 3}, white);
    scene.scenery = {mirrored};
    EXPECT_LT(differences(shoot(), plain), 5);
    scene.scenery.clear();
    frame.models = {{&mirrored}};
    EXPECT_LT(differences(shoot(), plain), 5);
}

TEST_F(Scenery, AMovingModelLooksAsItWouldStandingStill) {
    lookAt(up, 30, 30);
    Look look = lookOf(makeShape(Shape::Cone), Transform::placing({}, 40, {4, 2, 2}), Color::hex(0xffc080));
    look.texture = png({"rg", "br"});
    scene.scenery = {look};
    const Pixels still = shoot();
    scene.scenery.clear();
    frame.models = {{&look}};
    EXPECT_LT(differences(shoot(), still), 20);
}

TEST_F(Scenery, TheCostlierSettingsChangeOnlyEdgesAndFineShading) {
    lookAt(up, 30, 30);
    scene.scenery = {box({-1, 0, 0}, {2, 2, 2}, Color::hex(0xc08040)), box({1.5, 0, 0}, {2, 1, 2}, white)};
    scene.scenery[1].texture = svg(1, 1, R"(<rect width="1" height="1" fill="#80a0e0"/>)");
    frame.cutouts = {{.color = red, .feet = {0, 0, -2}, .groundHeight = 0}};
    const Pixels cheap = shoot();
    renderer = Renderer::create(RenderSettings::best()).value();
    EXPECT_THAT(differences(shoot(), cheap), testing::AllOf(testing::Gt(50), testing::Lt(700)));
    EXPECT_EQ(renderer.takeFaults().text(), "");
}

TEST_F(Scenery, TheFarCornerOfTheLargestMapLooksLikeItsCentre) {
    const auto shootAt = [&](Vec3 place) {
        scene.scenery = {box(place + Vec3{0.123, 0, 0}, {0.05, 0.05, 0.05}, red), box(-place - up * 9, {1, 1, 1}, red)};
        lookAt(place, 30, 30, 0.6);
        return shoot();
    };
    const Pixels centre = shootAt({});
    EXPECT_LT(differences(shootAt({99'990.3, 99'990.3, -99'990.3}), centre), 20);
}

TEST_F(Scenery, OnlyADoubleSidedFaceShowsFromBehindAndIsLitOnThatSide) {
    lookAt(up, 180, 0);
    scene.scenery = {box({0, 0, 0.5}, {2, 2, 1}, white)};
    const Pixels wall = shoot();
    scene.scenery = {panel({.doubleSided = true})};
    EXPECT_LT(differences(shoot(), wall), 5);
    scene.scenery = {panel({})};
    EXPECT_EQ(count(shoot(), black), width * height);
}

TEST_F(Scenery, SamplersWrapAsTheMaterialSays) {
    const std::array<std::tuple<TextureWrap, Color, Color>, 3> cases{
        {{TextureWrap::Repeat, red, green}, {TextureWrap::Clamp, green, green}, {TextureWrap::Mirror, green, red}}};
    for (const auto& [wrap, third, fourth] : cases) {
        scene.scenery = {panel(
            {.texture = png({"rg"}), .sampling = {.wrapU = wrap, .filter = TextureFilter::Nearest}, .unlit = true}, 2)};
        shoot();
        EXPECT_THAT(at({0.25, 1, 0}), shows(third));
        EXPECT_THAT(at({0.75, 1, 0}), shows(fourth));
    }
}

TEST_F(Scenery, TheNearestFilterMixesNoPixels) {
    scene.scenery = {box({}, {2, 2, 2}, white, unlit)};
    scene.scenery[0].texture = png({"rg", "gr"});
    scene.scenery[0].finish.filter = TextureFilter::Nearest;
    shoot();
    EXPECT_GT(count(picture, red), 1000);
    EXPECT_EQ(count(picture, red) + count(picture, green) + count(picture, black), width * height);
}

TEST_F(Scenery, AMaskCutsHolesWithoutDarkEdges) {
    scene.atmosphere.sky = {blue, blue, nullptr};
    scene.scenery = {panel({.texture = png({"r.", ".."}), .alphaMode = AlphaMode::Mask, .unlit = true})};
    shoot();
    EXPECT_THAT(at({-0.5, 1.5, 0}), shows(red));
    EXPECT_THAT(at({0.5, 0.5, 0}), shows(blue));
    EXPECT_EQ(count(picture, red) + count(picture, blue), width * height);
}

TEST_F(Scenery, TranslucentPiecesBlendFarToNearInAnyOrder) {
    const Material glass{.baseColor = {1, 1, 1, 0.5F}, .alphaMode = AlphaMode::Blend, .unlit = true};
    scene.scenery = {box({0, 0, 2}, {2, 2, 1}, red, glass), box({}, {2, 2, 1}, {0, 1, 0, 0.5F}, unlit)};
    const Pixels first = shoot();
    EXPECT_THAT(at(up), shows(Color{0.5F, 0.25F, 0}));
    std::swap(scene.scenery[0], scene.scenery[1]);
    EXPECT_EQ(shoot(), first);
}

TEST_F(Scenery, AGroupDimsWithoutItsGlowAndComesBackExactly) {
    scene.atmosphere = {.sky = {blue, blue, nullptr}, .fog = Fog{.start = 20, .end = 30}};
    scene.scenery = {box({-2, 0, 0}, {1, 2, 1}, red, unlit),
                     box({}, {1, 2, 1}, red, {.emissive = {0, 1, 0}, .unlit = true}),
                     box({2, 0, 0}, {1, 2, 1}, red, unlit), box({0, 9, -30}, {9, 9, 1}, red)};
    scene.groups = {1, 1};
    const Pixels before = shoot();
    frame.groups = {{}, {.brightness = 0.5}};
    frame.skyBrightness = 0.25;
    shoot();
    EXPECT_THAT(at({-2, 1, 0}), shows(Color{0.5F, 0, 0}));
    EXPECT_THAT(at(up), shows(Color{0.5F, 1, 0}));
    EXPECT_THAT(at({2, 1, 0}), shows(red));
    EXPECT_THAT(at({0, -1, 0}), shows(Color{0, 0, 0.25F}));
    EXPECT_THAT(at({0, 12, -30}), shows(Color{0, 0, 0.25F}));
    frame.groups[1] = {.visible = false};
    shoot();
    EXPECT_THAT(at(up), shows(Color{0, 0, 0.25F}));
    frame.groups[1] = {};
    frame.skyBrightness = 1;
    EXPECT_EQ(shoot(), before);
}

TEST_F(Scenery, ThousandsOfPiecesTakeFewCallsAndThoseOutOfSightAreSkipped) {
    for (const Shape shape : {Shape::Box, Shape::Sphere}) {
        Look look = lookOf(makeShape(shape), {}, red);
        scene.scenery.clear();
        for (int row = -40; row < 40; ++row) {
            for (int column = -40; column < 40; ++column) {
                look.transform = Transform::placing({column * 3.0, 0, row * 3.0});
                scene.scenery.push_back(look);
            }
        }
        lookAt({}, 0, 70, 20);
        shoot();
        EXPECT_GT(at(up * 0.5)[0], 150);
        // The first frame drew the shadows as well.
        reshoot();
        EXPECT_LE(renderer.stats().drawCalls, 10);
        lookAt({60, 0, 60}, 0, 70, 20);
        shoot();
        const std::size_t all = scene.scenery.size() * look.model->meshes[0].primitives[0].indices.size() / 3;
        EXPECT_LT(renderer.stats().sceneryTriangles, all / 3);
    }
}

TEST_F(Scenery, AnEditedBackdropLooksAsItWouldToANewRenderer) {
    // Repeating its triangles makes it heavy enough to have chunks of its own.
    Model heavy = makeShape(Shape::Box);
    std::vector<std::uint32_t>& indices = heavy.meshes[0].primitives[0].indices;
    indices.resize(std::size_t{3} * 100'001, indices.front());
    scene.scenery = {lookOf(std::move(heavy), Transform::placing({-1, 0, 0}), red), box({1, 0, 0}, {1, 1, 1}, green)};
    lookAt({}, 0, 30);
    shoot();
    scene.scenery[0].transform.origin = {-2, 0.5, 0};
    scene.scenery[1].tint = blue;
    const Pixels edited = shoot();
    EXPECT_GT(at({-2, 1, 0.5})[0], 100);
    EXPECT_GT(at({1, 0.5, 0.5})[2], 100);
    renderer = Renderer::create({}).value();
    EXPECT_EQ(shoot(), edited);
}

TEST_F(Scenery, ASkyImageWrapsRoundTheHorizon) {
    scene.atmosphere.sky.image = png({"rrggggrr", "bbbbbbbb"});
    lookAt({}, 0, -40);
    EXPECT_THAT(shoot().at(width / 2, height / 2), shows(green));
    lookAt({}, 180, -40);
    EXPECT_THAT(shoot().at(width / 2, height / 2), shows(red));
    lookAt({}, 0, 40);
    EXPECT_THAT(shoot().at(width / 2, height / 2), shows(blue));
}

/// Blender's way with any material whose alpha is linked.
Material linkedAlpha(const std::vector<std::string>& rows) {
    return {.texture = png(rows), .sampling = {.filter = TextureFilter::Nearest}, .alphaMode = AlphaMode::Blend};
}

TEST_F(Scenery, ABlendedMaterialThatIsSolidHidesShadesAndIsInkedAsAnOpaqueOneIs) {
    scene.atmosphere.ink = blue;
    lookAt(up, 30, 30);
    const auto shootAs = [&](AlphaMode mode) {
        Material material = linkedAlpha({"r"});
        material.alphaMode = mode;
        material.doubleSided = true;
        scene.scenery = {box(-up, {9, 1, 9}, white), box({}, {2, 2, 2}, white, material)};
        return shoot();
    };
    EXPECT_LT(differences(shootAs(AlphaMode::Blend), shootAs(AlphaMode::Opaque)), 10);
}

TEST_F(Scenery, TheClearPartOfABlendedMaterialHasNoShadowAndNoInk) {
    scene.atmosphere.ink = blue;
    lookAt(up, 30, 30);
    scene.scenery = {box(-up, {9, 1, 9}, white)};
    const Pixels bare = shoot();
    scene.scenery.push_back(box({}, {2, 2, 2}, white, linkedAlpha({"."})));
    EXPECT_EQ(differences(shoot(), bare), 0);
}

TEST_F(Scenery, TheTranslucentFacesOfOneMeshBlendFarToNear) {
    Model model = *panel({.alphaMode = AlphaMode::Blend, .doubleSided = true, .unlit = true}).model;
    Primitive& cards = model.meshes[0].primitives[0];
    for (std::size_t i = 0; i < 4; ++i) {
        cards.vertices[i].color = {1, 0, 0, 0.9F};
        cards.vertices.push_back(cards.vertices[i]);
        cards.vertices.back().position[2] = -0.3F;
        cards.vertices.back().color = {0, 0, 1, 0.9F};
    }
    cards.indices.insert(cards.indices.end(), {4, 5, 6, 4, 6, 7});
    scene.scenery = {lookOf(model, {})};
    for (const auto& [heading, nearer] : {std::pair(20, 0), std::pair(200, 2)}) {
        lookAt(up, heading, 0);
        EXPECT_GT(shoot().at(width / 2, height / 2)[nearer], 220) << heading;
    }
}

TEST_F(Scenery, AnEmissiveTextureHasItsOwnCoordinates) {
    Model model = *panel({.baseColor = {0, 0, 0, 1}, .emissive = {1, 1, 1}, .emissiveTexture = png({"rrgg"})}).model;
    model.meshes[0].primitives[0].emissiveUvs.assign(4, {0.75F, 0.5F});
    scene.scenery = {lookOf(model, {})};
    shoot();
    EXPECT_THAT(at({-0.5, 1, 0}), shows(green));
}

Look flatSprite(const ImageRef& image, Vec3 position, double heading = 0) {
    Look look = panel({.texture = image, .alphaMode = AlphaMode::Mask, .doubleSided = true, .unlit = true});
    look.transform = Transform::placing(position, heading);
    look.isFlat = true;
    return look;
}

TEST_F(Scenery, OfTwoSpritesInOnePlaneTheLaterShowsWholeFromAnywhere) {
    Random random{5};
    for (int i = 0; i < 20; ++i) {
        const double heading = random.between(0, 360);
        const Vec3 place{random.between(-50, 50), 0, random.between(-50, 50)};
        lookAt(place + up, heading + random.between(-60, 60), random.between(0, 50), random.between(4, 30));
        scene.scenery = {flatSprite(png({"g"}), place, heading)};
        const int whole = count(shoot(), green);
        const Vec3 aside = directionOf(heading + 90) * 0.7 + up * 0.3;
        scene.scenery.insert(scene.scenery.begin(), flatSprite(png({"r"}), place + aside, heading));
        EXPECT_EQ(count(shoot(), green), whole) << i;
    }
}

TEST_F(Scenery, WaterShowsThroughATranslucentSpriteAndCoversWhatIsSunkInIt) {
    const ImageRef halfRed = svg(8, 8, "<rect width='8' height='8' fill='red' opacity='0.5'/>");
    const Sprite ghost{.clips = {{"idle", {{{halfRed, 0, 0, 8, 8, {4, 8}}}}}}, .pixelsPerMetre = 4};
    Look tinted = flatSprite(png({"r"}), {});
    tinted.tint.a = 0.5F;
    // Its centre is nearer to the eye than the sprites are.
    const Look water = box({0, -1, 3}, {60, 1.3, 60}, {0, 0, 1, 0.5F}, unlit);
    lookAt(up, 0, 30);
    for (const std::vector<Look>& scenery : {std::vector{water, flatSprite(halfRed, {})}, {water, tinted}, {water}}) {
        scene.scenery = scenery;
        frame.cutouts.assign(scenery.size() == 1 ? 1 : 0, {.sprite = std::make_shared<Sprite>(ghost)});
        shoot();
        EXPECT_GT(at(up)[0], 100);
        EXPECT_NEAR(at(up)[2], 64, 6);
    }
    EXPECT_NEAR(at(up * 0.1)[2], 128, 6);
}

TEST_F(Scenery, ADamagedImageIsReportedOnceAndDrawnAsAPlaceholder) {
    ImageFile damaged = *png({"rg"});
    damaged.bytes.resize(40);
    scene.scenery = {panel({.texture = std::make_shared<ImageFile>(damaged), .unlit = true})};
    EXPECT_GT(count(shoot(), Color::hex(0xff00ff)), 100);
    EXPECT_THAT(renderer.takeFaults().text(), testing::StartsWith("test.png: error: the image is damaged"));
    shoot();
    EXPECT_FALSE(renderer.takeFaults().hasErrors());
}

TEST_F(Scenery, AnImpossibleSizeIsAnErrorAndTheNextPictureIsFine) {
    EXPECT_FALSE(renderer.screenshot(frame, 0, 10));
    EXPECT_FALSE(renderer.screenshot(frame, 1'000'000, 10));
    EXPECT_EQ(count(shoot(), black), width * height);
}

TEST(Lens, NeverCullsABoxWithAPointOnScreen) {
    Random random{3};
    int onScreen = 0;
    for (int i = 0; i < 2000; ++i) {
        const View view{{}, random.between(0, 360), random.between(-90, 90)};
        const Vec3 point{random.between(-9, 9), random.between(-9, 9), random.between(-9, 9)};
        const Vec3 other{random.between(-9, 9), random.between(-9, 9), random.between(-9, 9)};
        const auto spot = projectToOverlay(view, point, 1280, 720);
        if (spot && spot->x > 0 && spot->x < 1280 && spot->y > 0 && spot->y < 720) {
            ++onScreen;
            EXPECT_TRUE(Lens(view, 1280, 720).sees(Bounds{}.with(point).with(mix(point, other, 0.1))));
        }
    }
    EXPECT_GT(onScreen, 50);
}

} // namespace
} // namespace diorama
