#pragma once

#include <string>
#include <string_view>

namespace diorama {

/// The manual's page of every Lua function, in Markdown, from the annotations for scripts and for playtests.
[[nodiscard]] std::string luaReference(std::string_view scripts, std::string_view playtests);

} // namespace diorama
