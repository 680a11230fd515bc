#include "platform/window.h"

#include "base/web/page.h"

#include <emscripten/html5.h>

namespace diorama {

/// The page's canvas, which lasts as long as the page.
struct Window::State {};

Window::Window(std::unique_ptr<State> state) : state_(std::move(state)) {}
Window::Window(Window&& other) noexcept = default;
Window& Window::operator=(Window&& other) noexcept = default;
Window::~Window() = default;

std::expected<Window, std::string> Window::open(const WindowSettings& /*settings*/) {
    EmscriptenWebGLContextAttributes wanted;
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.majorVersion = 2;
    // The renderer has depth and multisampling of its own.
    wanted.alpha = wanted.depth = wanted.antialias = false;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#picture", &wanted);
    if (context == 0) {
        return std::unexpected("This game needs WebGL 2, which this browser lacks or has turned off.");
    }
    emscripten_webgl_make_context_current(context);
    return Window(std::make_unique<State>());
}

void Window::setFullScreen(bool fullScreen) {
    page("screen").call<void>("setFull", fullScreen);
}

bool Window::isFullScreen() const {
    return page("screen").call<bool>("isFull");
}

/// A browser always waits.
void Window::setVsync(bool /*waits*/) {}

void Window::holdMouse(bool isHeld) {
    page("screen").call<void>("holdMouse", isHeld);
}

PixelSize Window::drawableSize() const {
    const emscripten::val size = page("screen").call<emscripten::val>("fit");
    return {size["width"].as<int>(), size["height"].as<int>()};
}

} // namespace diorama
