#pragma once

#include <string>
#include <string_view>

namespace diorama {

/// The manual's page of every Lua function, in Markdown, from the annotations for scripts and for playtests.
[[nodiscard]] std::string luaReference(std::string_view scripts, std::string_view playtests);

/// The entries of one file of annotations, such as a kit's, under headings of the third level and below.
[[nodiscard]] std::string functionReference(std::string_view annotations);

} // namespace diorama
