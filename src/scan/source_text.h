#pragma once

#include "base/diagnostics.h"

#include <string>

namespace diorama {

/// Something for translators to translate.
struct SourceText {
    std::string context;
    std::string text;
    /// Empty unless the text depends on a count.
    std::string plural;
    /// A hint for the translator, such as who speaks.
    std::string comment;
    SourceLocation where;
};

} // namespace diorama
