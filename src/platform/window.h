#pragma once

#include "platform/pixels.h"

#include <expected>
#include <memory>
#include <string>

namespace diorama {

struct PixelSize {
    int width = 0;
    int height = 0;
};

struct WindowSettings {
    std::string title;
    /// In the desktop's units, which a high-DPI screen shows with several pixels each.
    PixelSize size{1280, 720};
    bool fullScreen = false;
};

/// Whether a window opened now could be seen by anyone.
[[nodiscard]] bool hasDisplay();

/// A resizable window whose OpenGL 3.3 context is current while it lives. Open one at a time, on the main thread.
/// Errors are whole messages.
class Window {
public:
    [[nodiscard]] static std::expected<Window, std::string> open(const WindowSettings& settings);
    /// A context alone, for screenshots. Needs no display.
    [[nodiscard]] static std::expected<Window, std::string> openHidden();

    Window(Window&& other) noexcept;
    Window& operator=(Window&& other) noexcept;
    ~Window();

    void setTitle(const std::string& title);
    void setIcon(Pixels icon);
    void setFullScreen(bool fullScreen);
    [[nodiscard]] bool isFullScreen() const;
    /// Without it, frames are shown as fast as they are drawn, up to 500 a second.
    void setVsync(bool waits);
    /// While the mouse is held, it is hidden and can move without end.
    void holdMouse(bool isHeld);
    /// In real pixels.
    [[nodiscard]] PixelSize drawableSize() const;

    /// Shows what has been drawn and waits for the screen's next refresh, by sleeping if the driver does not wait.
    void swap();

private:
    struct State;

    explicit Window(std::unique_ptr<State> state);
    [[nodiscard]] static std::expected<Window, std::string> create(const WindowSettings& settings, unsigned flags,
                                                                   const char* driver);

    std::unique_ptr<State> state_;
};

} // namespace diorama
