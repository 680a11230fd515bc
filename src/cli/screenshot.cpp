#include "cli/screenshot.h"

#include "platform/controls.h"

namespace diorama {

ScreenshotWriter::ScreenshotWriter(const GameDefinition& game, Messages& messages) : messages_(messages) {
    if (window_) {
        renderer_ = makeRenderer(game, messages);
    } else {
        messages.error(window_.error());
    }
}

bool ScreenshotWriter::shoot(const Playthrough& playthrough, SceneView& view, const std::filesystem::path& path) {
    if (!renderer_) {
        return false;
    }
    const GameDefinition& game = *playthrough.world().game;
    const ControlsInUse controls{.map = mapControls(game.input, game.actions).value_or(ControlMap{}),
                                 .actions = game.actions};
    const auto [width, height] = WindowSettings{}.size;
    const auto pixels =
        renderer_->screenshot(view.frame(playthrough, 1, width, height, renderer_->fonts(), controls), width, height);
    messages_.report(renderer_->takeFaults());
    const auto saved = pixels ? savePng(path, *pixels) : std::unexpected(pixels.error());
    if (!saved) {
        messages_.report({Severity::Error, {path}, "cannot write the screenshot: " + saved.error()});
    }
    return saved.has_value();
}

} // namespace diorama
