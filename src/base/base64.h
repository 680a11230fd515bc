#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace diorama {

[[nodiscard]] std::string encodeBase64(std::string_view bytes);
/// Passes over spaces and line ends. Returns nothing if the text has any other character that is no digit.
[[nodiscard]] std::optional<std::string> decodeBase64(std::string_view text);

} // namespace diorama
