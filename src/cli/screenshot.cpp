#include "cli/screenshot.h"

#include "platform/controls.h"
#include "platform/window.h"

namespace diorama {

void takeScreenshot(const Playthrough& playthrough, SceneView& view, const std::filesystem::path& path,
                    Messages& messages) {
    const auto window = Window::openHidden();
    if (!window) {
        messages.error(window.error());
        return;
    }
    const GameDefinition& game = *playthrough.world().game;
    std::optional<Renderer> renderer = makeRenderer(game, messages);
    if (!renderer) {
        return;
    }
    const ControlsInUse controls{mapControls(game.input).value_or(ControlMap{})};
    const auto [width, height] = WindowSettings{}.size;
    const auto pixels =
        renderer->screenshot(view.frame(playthrough, 1, width, height, renderer->fonts(), controls), width, height);
    messages.report(renderer->takeFaults());
    if (const auto saved = pixels ? savePng(path, *pixels) : std::unexpected(pixels.error()); !saved) {
        messages.report({Severity::Error, {path}, "cannot write the screenshot: " + saved.error()});
    }
}

} // namespace diorama
