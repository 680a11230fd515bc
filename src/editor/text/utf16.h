#pragma once

#include <string>
#include <string_view>

namespace diorama::editor {

/// In the byte order and with the line ends of `model`, which is UTF-16.
[[nodiscard]] std::string toUtf16(std::string_view text, std::string_view model);

} // namespace diorama::editor
