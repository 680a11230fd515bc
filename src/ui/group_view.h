#pragma once

#include "script/canvas.h"
#include "ui/page.h"

namespace diorama {

/// Returns the frame in which a sprite looks to one side of the screen, and whether that is to be mirrored.
[[nodiscard]] std::pair<const SpriteFrame&, bool> sideViewOf(const Sprite& sprite, std::string_view clip,
                                                             double seconds, bool facesLeft);

/// Lays out a group and draws it with its anchor on `point`, or else by the page's edges. Its text wraps to fit the
/// page, and if it is still too large, the whole of it shrinks. Only one that stands on the map may cross an edge.
/// Returns the room that it takes.
Rect drawGroup(const Page& page, const Canvas::Group& group, std::optional<Vec2> point);

} // namespace diorama
