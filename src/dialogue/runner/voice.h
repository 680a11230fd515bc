#pragma once

#include "dialogue/compiler/program.h"
#include "dialogue/runner.h"

namespace diorama::dialogue {

/// Returns the translation of what is said, with its markup, if it has one.
[[nodiscard]] std::optional<std::string> translationOf(const Speech& speech, const Translator& translator);

/// Turns what is written into what is shown: translated, with its markup worked out.
[[nodiscard]] std::expected<Utterance, Diagnostic> utter(const Speech& speech, const Translator& translator,
                                                         Environment& environment, Diagnostics& warnings);

} // namespace diorama::dialogue
