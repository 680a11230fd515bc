#pragma once

#include "desktop/launch.h"
#include "platform/window.h"
#include "ui/scene_view.h"

namespace diorama {

/// Writes what a window of 1280 by 720 would show. Needs no display.
class ScreenshotWriter {
public:
    ScreenshotWriter(const GameDefinition& game, Messages& messages);

    /// False if it reported an error.
    bool shoot(const Playthrough& playthrough, SceneView& view, const std::filesystem::path& path);

private:
    Messages& messages_;
    std::expected<Window, std::string> window_ = Window::openHidden();
    std::optional<Renderer> renderer_;
};

} // namespace diorama
