#pragma once

#include "scan/source_text.h"

#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// The texts of `tr("text")` and `tr("one", "many", n)` in decoded Lua source, in any of Lua's string forms. Literals
/// joined by `..` count as one; a call whose text is computed is passed over.
[[nodiscard]] std::vector<SourceText> findLuaTexts(std::string_view source, const std::string& fileName);

} // namespace diorama
