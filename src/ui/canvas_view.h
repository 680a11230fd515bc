#pragma once

#include "script/canvas.h"
#include "ui/page.h"

namespace diorama {

/// Draws what scripts have drawn, in the middle of the page and shrunk if the page is narrower.
void drawCanvas(const Page& page, const Canvas& canvas);

} // namespace diorama
