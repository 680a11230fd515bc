#pragma once

#include "script/canvas.h"
#include "ui/page.h"

namespace diorama {

/// Where on the page a point of the map or an entity's head is, if it is to be seen.
using FindOnMap = std::function<std::optional<Vec2>(const Canvas::Group::Base&)>;

/// Returns the page's units to one of the sheet's. The sheet lies in the middle of the page, as large as fits.
[[nodiscard]] double scaleOfSheet(const Page& page);

/// Draws the groups that go dark with the map. This and the next return the room that groups take by the page's edges.
std::vector<Rect> drawFadingGroups(const Page& page, const Canvas& canvas, const FindOnMap& findOnMap);
/// Draws all else that scripts have drawn.
std::vector<Rect> drawCanvas(const Page& page, const Canvas& canvas, const FindOnMap& findOnMap);

} // namespace diorama
