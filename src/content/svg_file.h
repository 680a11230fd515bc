#pragma once

#include "base/game_folder.h"
#include "base/vec.h"
#include "content/image_file.h"

#include <vector>

/// What loading needs to know of an SVG. It draws nothing, and so needs no SVG library.
namespace diorama {

[[nodiscard]] bool isSvg(std::string_view text);

/// The size in pixels that it declares, or why there is none.
[[nodiscard]] std::expected<Vec2, std::string> measureSvg(std::string_view text);

/// Mends the slips outside the drawing itself at which an XML parser would stop: in comments, a byte of another
/// encoding or a double hyphen, and a declaration that does not come first.
void mendSvg(std::string& text);

/// The files that it draws from, as it writes them. Each is a part of `text`.
[[nodiscard]] std::vector<std::string_view> linksOfSvg(std::string_view text);

/// The rasteriser may open no file, so the pictures that an SVG links to are put into its text. A link that does not
/// lead to a picture of the game gets a warning, which is a whole message.
[[nodiscard]] ImageRef withLinksEmbedded(const ImageRef& svg, const GameFolder& folder,
                                         std::vector<std::string>& warnings);

} // namespace diorama
