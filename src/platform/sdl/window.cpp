#include "platform/window.h"

#include <SDL.h>
#include <epoxy/gl.h>
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <string_view>
#include <thread>
#include <utility>

namespace diorama {
namespace {

using Clock = std::chrono::steady_clock;

/// Starts the named video driver, or SDL's choice for null.
bool startVideo(const char* driver) {
    if (driver != nullptr) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, driver, SDL_HINT_OVERRIDE);
    }
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    return started;
}

bool driverShowsWindows() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver != "offscreen" && driver != "dummy" && driver != "evdev";
}

Clock::duration refreshPeriod(SDL_Window* window) {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
    return Clock::duration(std::chrono::seconds(1)) / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

} // namespace

struct Window::State {
    SDL_Window* window = nullptr;
    SDL_GLContext context = nullptr;
    /// When the last frame would have ended on a screen that kept pace.
    Clock::time_point paced;
    bool hasVsync = true;

    ~State() {
        if (context != nullptr) {
            SDL_GL_DeleteContext(context);
        }
        if (window != nullptr) {
            SDL_DestroyWindow(window);
        }
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
};

bool hasDisplay() {
    if (!startVideo(nullptr)) {
        return false;
    }
    const bool shows = driverShowsWindows();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return shows;
}

Window::Window(std::unique_ptr<State> state) : state_(std::move(state)) {}
Window::Window(Window&& other) noexcept = default;
Window& Window::operator=(Window&& other) noexcept = default;
Window::~Window() = default;

std::expected<Window, std::string> Window::create(const WindowSettings& settings, unsigned flags, const char* driver) {
    // SDL turns Ctrl+C into a request to quit, which a headless run would never read.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, (flags & SDL_WINDOW_HIDDEN) != 0 ? "1" : "0");
    if (!startVideo(driver)) {
        return std::unexpected(fmt::format("cannot start the video system: {}", SDL_GetError()));
    }
    auto state = std::make_unique<State>();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    // The renderer has a depth buffer of its own.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    state->window = SDL_CreateWindow(settings.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     settings.size.width, settings.size.height, flags | SDL_WINDOW_OPENGL);
    if (state->window == nullptr) {
        return std::unexpected(fmt::format("cannot open an OpenGL window: {}", SDL_GetError()));
    }
    state->context = SDL_GL_CreateContext(state->window);
    if (state->context == nullptr || epoxy_gl_version() < 33) {
        return std::unexpected(fmt::format("the graphics driver lacks OpenGL 3.3: {}", SDL_GetError()));
    }
    return Window(std::move(state));
}

std::expected<Window, std::string> Window::open(const WindowSettings& settings) {
    const unsigned fullScreen = settings.fullScreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : SDL_WindowFlags{};
    auto window = create(settings, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | fullScreen, nullptr);
    if (window) {
        SDL_SetWindowMinimumSize(window->state_->window, 320, 180);
        SDL_GL_SetSwapInterval(1);
        // An input method would swallow the keys that steer.
        SDL_StopTextInput();
    }
    return window;
}

std::expected<Window, std::string> Window::openHidden() {
    const WindowSettings settings{.size = {64, 64}};
    auto window = create(settings, SDL_WINDOW_HIDDEN, "offscreen");
    if (window || !hasDisplay()) {
        return window;
    }
    // The offscreen driver needs EGL, which some desktops lack.
    return create(settings, SDL_WINDOW_HIDDEN, nullptr);
}

void Window::setTitle(const std::string& title) {
    SDL_SetWindowTitle(state_->window, title.c_str());
}

void Window::setIcon(Pixels icon) {
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(icon.data.data(), icon.width, icon.height, 32,
                                                              4 * icon.width, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(state_->window, surface);
    SDL_FreeSurface(surface);
}

void Window::setFullScreen(bool fullScreen) {
    SDL_SetWindowFullscreen(state_->window, fullScreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : SDL_WindowFlags{});
}

void Window::setVsync(bool waits) {
    if (std::exchange(state_->hasVsync, waits) != waits) {
        SDL_GL_SetSwapInterval(waits ? 1 : 0);
    }
}

bool Window::isFullScreen() const {
    return (SDL_GetWindowFlags(state_->window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Window::holdMouse(bool isHeld) {
    SDL_SetRelativeMouseMode(isHeld ? SDL_TRUE : SDL_FALSE);
}

PixelSize Window::drawableSize() const {
    PixelSize size;
    SDL_GL_GetDrawableSize(state_->window, &size.width, &size.height);
    return size;
}

void Window::swap() {
    SDL_GL_SwapWindow(state_->window);
    // Drivers claim vsync and then ignore it, as for a hidden window, so the clock decides. This pace is a little
    // faster than the screen's and has a frame of slack: with vsync at work it never sleeps.
    const Clock::duration period =
        state_->hasVsync ? refreshPeriod(state_->window) * 97 / 100 : std::chrono::milliseconds(2);
    state_->paced = std::max(state_->paced + period, Clock::now() - period);
    std::this_thread::sleep_until(state_->paced);
}

} // namespace diorama
