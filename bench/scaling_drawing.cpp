#include "scaling_drawing.h"

#include "platform/window.h"
#include "render/renderer.h"
#include "ui/scene_view.h"

#include <epoxy/gl.h>

#include <ctime>

namespace diorama {

double timeFirstFrames(Playthrough& playthrough) {
    constexpr int frames = 10;
    constexpr PixelSize size{1280, 720};
    // Kept, so that compiling shaders does not hide what the size costs.
    static const Window window = Window::openHidden().value();
    static Renderer renderer = Renderer::create().value();

    const std::clock_t before = std::clock();
    SceneView view;
    for (int i = 0; i < frames; ++i) {
        playthrough.step({});
        view.observe(playthrough);
        renderer.draw(view.frame(playthrough, 1, size.width, size.height, renderer.fonts(), {}), size.width,
                      size.height);
        glFinish();
    }
    const std::clock_t after = std::clock();
    // Lets go of the map.
    renderer.draw({}, size.width, size.height);
    return static_cast<double>(after - before) / CLOCKS_PER_SEC;
}

} // namespace diorama
