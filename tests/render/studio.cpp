#include "render/studio.h"

#include "base/angles.h"
#include "render/lens.h"
#include "support/temp_folder.h"

#include <fmt/core.h>

namespace diorama {

bool isNear(const Pixel& pixel, Color color, int tolerance) {
    const auto near = [tolerance](int shown, float wanted) { return std::abs(shown - wanted * 255.0) <= tolerance; };
    return near(pixel[0], color.r) && near(pixel[1], color.g) && near(pixel[2], color.b);
}

int count(const Pixels& picture, Color color) {
    return static_cast<int>(std::ranges::count_if(picture.data, [&](Pixel pixel) { return isNear(pixel, color); }));
}

int differences(const Pixels& first, const Pixels& second) {
    int different = 0;
    for (std::size_t i = 0; i < first.data.size(); ++i) {
        const auto apart = [&](std::size_t c) { return std::abs(first.data[i][c] - second.data[i][c]) > 5; };
        different += apart(0) || apart(1) || apart(2) ? 1 : 0;
    }
    return different;
}

Look lookOf(Model model, const Transform& transform, Color tint) {
    return {std::make_shared<Model>(std::move(model)), std::make_shared<std::vector<MeshInstance>>(1), transform, tint};
}

Look box(Vec3 position, Vec3 size, Color tint, const Material& material) {
    Model model = makeShape(Shape::Box);
    model.meshes[0].primitives[0].material = material;
    return lookOf(std::move(model), Transform::placing(position, 0, size), tint);
}

ImageRef svg(int width, int height, std::string_view shapes) {
    return identifyImage("test.svg", fmt::format(R"(<svg width="{}" height="{}">{}</svg>)", width, height, shapes))
        .value();
}

ImageRef png(const std::vector<std::string>& rows) {
    const std::map<char, Pixel> inks{
        {'r', {255, 0, 0, 255}}, {'g', {0, 255, 0, 255}}, {'b', {0, 0, 255, 255}}, {'.', {}}};
    Pixels pixels{static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), {}};
    for (const std::string& row : rows) {
        for (const char ink : row) {
            pixels.data.push_back(inks.at(ink));
        }
    }
    const TempFolder folder;
    EXPECT_TRUE(savePng(folder.path() / "test.png", pixels));
    return identifyImage("test.png", folder.read("test.png")).value();
}

Studio::Studio() {
    scene.atmosphere.sky = {black, black, nullptr};
    scene.atmosphere.ink.a = 0;
    lookAt(up, 0, 0);
}

void Studio::lookAt(Vec3 target, double heading, double pitch, double distance) {
    frame.view = {target + fromEyeFrame({0, 0, distance}, heading, pitch), heading, pitch};
}

Pixels Studio::shoot() {
    frame.backdrop = std::make_shared<Backdrop>(scene);
    return reshoot();
}

Pixels Studio::reshoot() {
    picture = renderer.screenshot(frame, width, height).value();
    return picture;
}

Pixel Studio::at(Vec3 point) const {
    const Vec2 spot = projectToOverlay(frame.view, point, width, height).value();
    const double scale = height / overlayHeight;
    return picture.data.at(static_cast<int>(spot.y * scale) * width + static_cast<int>(spot.x * scale));
}

} // namespace diorama
