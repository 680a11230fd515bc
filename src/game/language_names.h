#pragma once

#include <string>

namespace diorama {

/// What a language calls itself, by its code: "Français" for "fr", "Português (BR)" for "pt_BR". An unknown code is
/// given back as it is.
[[nodiscard]] std::string languageName(const std::string& code);

} // namespace diorama
