#pragma once

#include <string>
#include <string_view>

namespace diorama::dialogue {

/// A line of a file with its no-break spaces and their kin made plain, except within what is said and within strings,
/// where French and Japanese have a use for them.
[[nodiscard]] std::string withPlainSpacesInSyntax(std::string_view line);

} // namespace diorama::dialogue
