#pragma once

#include <string>
#include <string_view>

namespace diorama {

/// Without the control characters, other than new lines, by which an author's text could steer a terminal.
[[nodiscard]] std::string forTerminal(std::string_view text);

} // namespace diorama
