#pragma once

#include "base/color.h"

#include <optional>
#include <string_view>

namespace diorama::dialogue {

/// What follows `[color=`: a common name, or 3, 4, 6 or 8 hexadecimal digits, with or without "#".
[[nodiscard]] std::optional<Color> tagColor(std::string_view written);

} // namespace diorama::dialogue
