#pragma once

#include "base/color.h"
#include "platform/window.h"

#include <memory>

struct ImFont;
union SDL_Event;

namespace diorama {

/// The theme's colours.
namespace tones {
inline constexpr Color text = Color::hex(0xece8e1);
inline constexpr Color faint = Color::hex(0x9d9aa6);
inline constexpr Color accent = Color::hex(0xf2b04a);
inline constexpr Color good = Color::hex(0x8fdc8a);
inline constexpr Color warning = Color::hex(0xffd866);
inline constexpr Color error = Color::hex(0xff8f85);
} // namespace tones

/// As ImGui packs it.
[[nodiscard]] unsigned packed(Color color);
/// A widget of plain text, in which "%" and "##" mean nothing.
void write(std::string_view text, Color color = tones::text);

/// Dear ImGui in a window, for tools. Make one after the window, and destroy it before. Each frame:
///
///     const bool closes = gui.pump();    // Or pass the events of another loop to `take`.
///     gui.beginFrame();
///     ...                                // ImGui's calls, and Renderer::draw.
///     gui.endFrame();
///     window.swap();
///
/// However slow the frames, no click or key is lost, and each comes with its own place and modifiers. ImGui numbers
/// keys by SDL's scancodes.
class Gui {
public:
    explicit Gui(Window& window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Takes every event, having waited up to that long for one. Returns whether the window is asked to close.
    [[nodiscard]] bool pump(double mostSeconds = 0);
    /// Whether events wait for the next frame. With none, a tool at rest need not draw.
    [[nodiscard]] bool hasEvents() const;
    /// Returns whether the event is meant for a panel alone: a key while typing, or a click on one.
    bool take(const SDL_Event& event);
    /// Counts as typing from now until the next frame ends, for a text field that is about to have the focus.
    void expectTyping();

    void beginFrame();
    /// Draws over whatever is in the window.
    void endFrame();

    /// Of fixed width, for code and messages.
    [[nodiscard]] ImFont* codeFont() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace diorama
