#pragma once

#include "script/canvas.h"
#include "ui/page.h"

namespace diorama {

/// Lays out a group and draws it with its anchor on `point`, or else by the page's edges. Its text wraps to fit the
/// page, and if it is still too large, the whole of it shrinks. Only one that stands on the map may cross an edge.
/// Returns the room that it takes.
Rect drawGroup(const Page& page, const Canvas::Group& group, std::optional<Vec2> point);

} // namespace diorama
