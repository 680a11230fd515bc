#pragma once

#include "base/diagnostics.h"

#include <string>
#include <string_view>
#include <vector>

namespace diorama {

struct PoEntry {
    std::string context;
    std::string text;
    bool hasPlural = false;
    bool isFuzzy = false;
    /// At least one.
    std::vector<std::string> translations;
    SourceLocation where;
    /// In the header, the line that names Plural-Forms.
    SourceLocation pluralFormsAt;
};

/// The syntax of a `.po` file. An entry with a fault is reported and left out.
[[nodiscard]] std::vector<PoEntry> readPoEntries(std::string_view text, const std::string& fileName,
                                                 Diagnostics& diagnostics);

} // namespace diorama
