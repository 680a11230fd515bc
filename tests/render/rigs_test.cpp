#include "content/load/geometry.h"
#include "render/floats.h"
#include "render/scene/presenter.h"
#include "render/studio.h"
#include "support/gltf_builder.h"
#include "support/puppet.h"
#include "support/scene.h"

namespace diorama {
namespace {

using testing::SizeIs;

/// The model with its pose made into its rest shape, so that the renderer has nothing to bend.
Model stiffened(Model model, const Pose& pose) {
    for (ModelNode& node : model.nodes) {
        for (MeshInstance& instance : node.instances) {
            Mesh& mesh = model.meshes[instance.mesh];
            if (const std::optional<Bend> bend = bendOf(model, instance, pose)) {
                mesh.bounds = bend->bounds;
                for (std::size_t i = 0; Vertex & vertex : mesh.primitives[0].vertices) {
                    vertex.position = narrowed(bend->positionOf(mesh.primitives[0].bending, i++));
                }
            }
            instance.transform = posed(instance, pose);
        }
    }
    return model;
}

class Bent : public Studio {
protected:
    Bent() {
        scene.scenery = {box({0, -1, 0}, {20, 1, 20}, green)};
        lookAt(up, 20, 25, 5);
    }

    static Look lookOfWhole(const Model& model) {
        Look look = Geometry(std::make_shared<const Model>(model)).look({});
        look.tint = red;
        look.finish.glow = true;
        return look;
    }

    [[nodiscard]] Pose poseOf(const std::string& name) const { return pose(puppet, puppet.animations.at(name), 1); }

    Model puppet = GltfBuilder().read(puppetGlb({.joints = 4, .bands = 12})).value();
    Look look = lookOfWhole(puppet);
};

TEST_F(Bent, AMeshItsShadowAndItsInkAreThoseOfOneModelledInThatShape) {
    scene.atmosphere.ink = blue;
    frame.models = {{.look = &look}};
    const Pixels atRest = shoot();
    const Pose both(puppet, std::array{PoseLayer{&puppet.animations.at("Bow"), 1},
                                       PoseLayer{&puppet.animations.at("Swell"), 1, 0.3}});
    for (const Pose& pose : {poseOf("Bow"), poseOf("Swell"), both}) {
        frame.models = {{.look = &look, .pose = pose}};
        const Pixels bent = shoot();
        const std::size_t lines = renderer.stats().inkLines;
        const Look modelled = lookOfWhole(stiffened(puppet, pose));
        frame.models = {{.look = &modelled}};
        EXPECT_LT(differences(shoot(), bent), 40);
        EXPECT_GT(differences(atRest, bent), 1000);
        EXPECT_GT(lines, 20U);
    }
    EXPECT_TRUE(renderer.takeFaults().all().empty());
}

TEST_F(Bent, AShadowKeepsUpWithAMeshThatBendsOnTheSpot) {
    frame.models = {{.look = &look, .pose = poseOf("Bow")}};
    const Pixels fresh = shoot();
    frame.models[0].pose = poseOf("Swell");
    reshoot();
    frame.models[0].pose = poseOf("Bow");
    EXPECT_EQ(differences(reshoot(), fresh), 0);
}

TEST_F(Bent, ACrowdInDifferentPosesTakesNoMoreDrawCallsThanOne) {
    lookAt(up, 0, 0, 9);
    frame.models = {{.look = &look, .pose = poseOf("Idle")}};
    shoot();
    reshoot();
    const int alone = renderer.stats().drawCalls;
    frame.models = {{.look = &look, .transform = Transform::placing({-3, 0, 0}), .pose = poseOf("Swell")},
                    {.look = &look, .transform = Transform::placing({2, 0, 0}), .pose = poseOf("Idle")}};
    reshoot();
    EXPECT_LE(renderer.stats().drawCalls, alone + 1);
    EXPECT_THAT(at({-3.55, 1, 0}), shows(red));
    EXPECT_THAT(at({2, 1, 0}), shows(red));
    EXPECT_THAT(at({1.45, 1, 0}), testing::Not(shows(red)));
}

TEST_F(Bent, WithMultisamplingACrowdIsOutlinedWithoutTracing) {
    renderer = Renderer::create(RenderSettings::best()).value();
    scene.scenery.clear();
    scene.atmosphere.ink = blue;
    lookAt(up, 0, 0, 4);
    for (int i = 0; i < 4; ++i) {
        frame.models.push_back(
            {.look = &look, .transform = Transform::placing({i - 1.5, 0, 0}), .pose = poseOf("Idle")});
    }
    const auto isInked = [](const Pixel& pixel) { return pixel[2] > 40; };
    EXPECT_GT(std::ranges::count_if(shoot().data, isInked), 200);
    EXPECT_EQ(renderer.stats().inkLines, 0U);
    EXPECT_THAT(at({0.5, 1, 0}), shows(red));

    look.finish.outline = false;
    EXPECT_EQ(std::ranges::count_if(shoot().data, isInked), 0);
}

class Acted : public testing::Test {
protected:
    void start(const std::string& hero, const std::string& map = meadow, const std::string& event = "") {
        scene.file("puppet.glb", puppetGlb()).file("sheet.svg", R"(<svg width="10" height="30"></svg>)");
        scene.file("sheet.toml", "image = 'sheet.svg'\nframe_size = [10, 10]\ndirections = ['down', 'side', 'up']");
        scene.game("party = ['a', 'b']\n[characters]\nb = { model = 'puppet.glb' }\na = { " + hero + " }\n");
        scene.script("function events.go() " + event + " end").map("on_enter = 'go'\n" + map).start();
        presenter.observe(scene.world());
    }

    Frame play(std::string_view lines) {
        scene.play(lines, [this] { presenter.observe(scene.world()); });
        return presenter.frame(scene.world(), 1);
    }

    /// The root of the sword, in the model's space.
    static Vec3 topOf(const PlacedLook& placed) { return posed(placed.look->instances->back(), placed.pose).origin; }

    Scene scene;
    Presenter presenter;
};

TEST_F(Acted, OneClipFadesIntoTheNextEvenWhenThatIsCutShort) {
    start("model = 'puppet.glb'", meadow,
          "local p = entity('player') p:play('Bow') wait(1.5) p:play(nil) wait(0.05) p:play('Swell') wait(9)");
    Vec3 last = topOf(play("80").models.at(0));
    EXPECT_AT(last, 1, 1, 0, 1e-6);
    for (int tick = 0; tick < 30; ++tick) {
        const Vec3 top = topOf(play("1").models.at(0));
        EXPECT_LT(length(top - last), 0.4);
        EXPECT_LT(length(topOf(presenter.frame(scene.world(), 0).models.at(0)) - last), 1e-9);
        last = top;
    }
    EXPECT_AT(last, 0, 2, 0, 1e-6);
}

TEST_F(Acted, AModelTurnsItsFrontToItsHeadingAndItsFollowerStepsOutOfIt) {
    start("model = 'puppet.glb'");
    EXPECT_THAT(play("5").models, SizeIs(1));
    const auto frontOf = [](const Frame& frame) {
        return (frame.models.at(0).transform * frame.models[0].look->transform).z;
    };
    EXPECT_LT(frontOf(play("2 right")).x, 0.9);
    const Frame frame = play("60 right");
    EXPECT_AT(frontOf(frame), 1, 0, 0, 1e-6);
    EXPECT_THAT(frame.models, SizeIs(2));
    EXPECT_THAT(frame.shadowsAlone, SizeIs(2));
    EXPECT_TRUE(frame.cutouts.empty());
}

TEST_F(Acted, SkinnedSceneryLoopsAndCarriesItsLamp) {
    start("", meadow + "[[scenery]]\nmodel = 'puppet.glb'\nposition = [5, 0, 0]\nanimation = 'Bow'");
    const Frame frame = play("90");
    EXPECT_THAT(*frame.models.at(0).look->instances, SizeIs(2));
    EXPECT_AT(frame.lamps.at(0).position, 5 + std::sqrt(0.5), 1 + std::sqrt(0.5), 0, 1e-3);
}

TEST_F(Acted, ASheetWithDirectionsChangesItsPictureByTheCameraAndNeverTurnsOver) {
    start("sprite = 'sheet.toml'", "camera = { heading = 90 }\n" + meadow);
    const std::vector<std::tuple<std::string, int, double>> steps{
        {"right", 10, 0}, {"left", 10, 180}, {"up", 20, 0}, {"up left", 10, 180}, {"down", 0, 0}};
    for (const auto& [keys, row, flip] : steps) {
        Cutout cutout;
        for (int tick = 0; tick < 12; ++tick) {
            cutout = play("1 " + keys).cutouts.at(0);
            EXPECT_TRUE(cutout.flip == 0 || cutout.flip == 180);
        }
        EXPECT_EQ(std::pair(cutout.frame->y, cutout.flip), std::pair(row, flip)) << keys;
    }
}

} // namespace
} // namespace diorama
