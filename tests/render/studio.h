#pragma once

#include "content/shapes.h"
#include "platform/window.h"
#include "render/renderer.h"

#include <gmock/gmock.h>

namespace diorama {

inline constexpr Color red = Color::hex(0xff0000);
inline constexpr Color green = Color::hex(0x00ff00);
inline constexpr Color blue = Color::hex(0x0000ff);
inline constexpr Color white = Color::hex(0xffffff);
inline constexpr Color black = Color::hex(0x000000);

[[nodiscard]] bool isNear(const Pixel& pixel, Color color, int tolerance = 4);
MATCHER_P(shows, color, "") {
    return isNear(arg, color);
}
[[nodiscard]] int count(const Pixels& picture, Color color);
/// Pixels that the eye could tell apart.
[[nodiscard]] int differences(const Pixels& first, const Pixels& second);

[[nodiscard]] Look lookOf(Model model, const Transform& transform, Color tint = white);
[[nodiscard]] Look box(Vec3 position, Vec3 size, Color tint, const Material& material = {});
[[nodiscard]] ImageRef svg(int width, int height, std::string_view shapes);
/// From rows of "r", "g", "b", and "." for transparent black.
[[nodiscard]] ImageRef png(const std::vector<std::string>& rows);

/// Takes small pictures of a scene under a black sky, without ink.
class Studio : public testing::Test {
protected:
    static constexpr int width = 240;
    static constexpr int height = 180;

    Studio();

    void lookAt(Vec3 target, double heading, double pitch, double distance = 7);
    /// Of `scene` and `frame` as they are now.
    Pixels shoot();
    /// With the last picture's backdrop, as in the next frame of a game.
    Pixels reshoot();
    /// In the last picture.
    [[nodiscard]] Pixel at(Vec3 point) const;

    Window window = Window::openHidden().value();
    Renderer renderer = Renderer::create({}).value();
    Backdrop scene;
    Frame frame;
    Pixels picture;
};

} // namespace diorama
