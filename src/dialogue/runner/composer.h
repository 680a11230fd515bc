#pragma once

#include "dialogue/compiler/markup.h"
#include "dialogue/line.h"

namespace diorama::dialogue {

/// Works out the values, picks, conditions and tags of a text. Its mutations are left for the typewriter to reach.
[[nodiscard]] std::expected<RichText, Diagnostic> compose(const Markup& markup, Environment& environment);

} // namespace diorama::dialogue
