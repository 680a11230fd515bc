#pragma once

#include "platform/pixels.h"

#include <expected>
#include <string>
#include <string_view>

/// A few lines of SVG can ask for hours of filtering or gigabytes of layers, and librsvg cannot be interrupted. So the
/// program starts a copy of itself to do the drawing, and the system ends that copy if it goes over a limit.
namespace diorama::svg {

/// As `rasterize`, within the limits for an SVG. Each thread that calls this keeps one worker process.
[[nodiscard]] std::expected<Pixels, std::string> rasterizeApart(std::string_view document, int width, int height);

/// A program that uses `rasterizeApart` must call this first in `main`. In a worker process it never returns.
void serveIfWorker(int argc, char** argv);

} // namespace diorama::svg
