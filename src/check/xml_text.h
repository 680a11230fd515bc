#pragma once

#include <string>
#include <string_view>

namespace diorama {

/// An author's text, for an attribute or for content. What XML cannot hold at all becomes "?".
[[nodiscard]] std::string xmlText(std::string_view text);

} // namespace diorama
