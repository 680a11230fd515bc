#pragma once

#include <string>
#include <vector>

namespace diorama {

/// The languages that the player's desktop is set to, the best first, such as "fr_CA.UTF-8".
[[nodiscard]] std::vector<std::string> desktopLanguages();

} // namespace diorama
