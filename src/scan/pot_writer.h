#pragma once

#include "scan/source_text.h"

#include <span>
#include <string>
#include <string_view>

namespace diorama {

/// A gettext template, with the texts in the order given. Those with the same context and text become one entry with
/// all their places and comments, and the first plural. Empty texts are left out.
[[nodiscard]] std::string writePot(std::string_view projectName, std::span<const SourceText> texts);

} // namespace diorama
