#pragma once

#include "cli/launch.h"
#include "ui/scene_view.h"

namespace diorama {

/// Writes what a window of 1280 by 720 would show now. Needs no display.
void takeScreenshot(const Playthrough& playthrough, SceneView& view, const std::filesystem::path& path,
                    Messages& messages);

} // namespace diorama
