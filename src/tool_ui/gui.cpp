#include "tool_ui/gui.h"

#include "tool_ui/theme.h"

#include <SDL.h>
#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl.h>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <deque>
#include <optional>
#include <utility>

namespace diorama {

struct Gui::State {
    ImFont* codeFont = nullptr;
    /// ImGui sees only how things stand once a frame, so a press and its release must reach it in different frames.
    std::deque<SDL_Event> waiting;
    std::optional<ImVec2> mouse;
    /// Left, right and middle.
    std::array<bool, 3> buttons{};
    bool isTyping = false;
    /// A field takes some frames to get the focus, and what is typed meanwhile waits for it.
    int framesToFocus = 0;

    void setTyping(bool typing) {
        // Left on, an input method would swallow the keys that steer.
        if (std::exchange(isTyping, typing) != typing) {
            (typing ? SDL_StartTextInput : SDL_StopTextInput)();
        }
    }

    /// Returns whether the frame must end its events with this one.
    [[nodiscard]] bool feedKey(const SDL_Event& event) const {
        ImGui_ImplSDL2_ProcessEvent(&event);
        ImGuiIO& io = ImGui::GetIO();
        const SDL_Keysym& key = event.key.keysym;
        io.KeyCtrl = (key.mod & KMOD_CTRL) != 0;
        io.KeyShift = (key.mod & KMOD_SHIFT) != 0;
        io.KeyAlt = (key.mod & KMOD_LALT) != 0;
        const bool isModifier = key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_RGUI;
        const bool isLetter =
            isTyping && !io.KeyCtrl && key.sym >= ' ' && key.sym != SDLK_DELETE && (key.sym & SDLK_SCANCODE_MASK) == 0;
        return !isModifier && !isLetter && event.key.repeat == 0;
    }

    bool feed(const SDL_Event& event) {
        switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            return feedKey(event);
        case SDL_MOUSEMOTION:
            mouse = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
            return false;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (const Uint8 button = event.button.button; button <= SDL_BUTTON_RIGHT) {
                buttons[button == SDL_BUTTON_LEFT ? 0 : 4 - button] = event.type == SDL_MOUSEBUTTONDOWN;
            }
            return true;
        default:
            ImGui_ImplSDL2_ProcessEvent(&event);
            return false;
        }
    }

    void feedOneFrame() {
        bool hasMoved = false;
        bool hasTyped = false;
        while (!waiting.empty()) {
            const SDL_Event event = waiting.front();
            // A widget must be hovered for a frame before it is clicked, and letters come before the key that follows.
            const bool isClick = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
            const bool isEditingKey = event.type == SDL_KEYDOWN && event.key.keysym.scancode >= SDL_SCANCODE_RETURN &&
                                      event.key.keysym.scancode <= SDL_SCANCODE_TAB;
            const bool isEarly = framesToFocus > 0 && (event.type == SDL_KEYDOWN || event.type == SDL_TEXTINPUT);
            if (isEarly || (isClick && hasMoved) || (isEditingKey && hasTyped)) {
                return;
            }
            hasMoved = hasMoved || event.type == SDL_MOUSEMOTION;
            hasTyped = hasTyped || event.type == SDL_TEXTINPUT;
            waiting.pop_front();
            if (feed(event)) {
                return;
            }
        }
    }
};

Gui::Gui(Window& window) : state_(std::make_unique<State>()) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigWindowsMoveFromTitleBarOnly = true;
    applyTheme();

    SDL_Window* native = SDL_GL_GetCurrentWindow();
    int unitsWide = 0;
    SDL_GetWindowSize(native, &unitsWide, nullptr);
    const float density = static_cast<float>(window.drawableSize().width) / static_cast<float>(std::max(unitsWide, 1));
    state_->codeFont = addFonts(std::max(density, 1.0F));
    ImGui_ImplSDL2_InitForOpenGL(native, SDL_GL_GetCurrentContext());
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    state_->setTyping(false);
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

bool Gui::pump(double mostSeconds) {
    if (mostSeconds > 0 && state_->waiting.empty()) {
        SDL_WaitEventTimeout(nullptr, static_cast<int>(mostSeconds * 1000));
    }
    bool closes = false;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        closes = closes || event.type == SDL_QUIT;
        take(event);
    }
    return closes;
}

bool Gui::hasEvents() const {
    return !state_->waiting.empty();
}

bool Gui::take(const SDL_Event& event) {
    state_->waiting.push_back(event);
    return (event.type == SDL_KEYDOWN && state_->isTyping) ||
           (event.type == SDL_MOUSEBUTTONDOWN && ImGui::GetIO().WantCaptureMouse);
}

void Gui::expectTyping() {
    state_->framesToFocus = 6;
    state_->setTyping(true);
}

void Gui::beginFrame() {
    state_->feedOneFrame();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    // The back end reads the mouse as it is now, which may be ahead of the events.
    ImGuiIO& io = ImGui::GetIO();
    std::ranges::copy(state_->buttons, io.MouseDown);
    io.MousePos = state_->mouse.value_or(io.MousePos);
    ImGui::NewFrame();
}

void Gui::endFrame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    const bool isActive = ImGui::IsAnyItemActive();
    state_->framesToFocus = isActive && ImGui::GetIO().WantTextInput ? 0 : std::max(state_->framesToFocus - 1, 0);
    state_->setTyping(state_->framesToFocus > 0 || ImGui::GetIO().WantTextInput);
}

ImFont* Gui::codeFont() const {
    return state_->codeFont;
}

} // namespace diorama
