#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace diorama {

/// Splits UTF-8 into lines no wider than `width`: at "\n", at spaces, after hyphens, between the characters of scripts
/// written without spaces (but not before their closing punctuation), and inside a word only if it fills a line alone.
///
/// The lines, and what `measure` is given, are views into `text`, so styled text can find its styles by their offsets.
/// Spaces at the end of a line are left out.
[[nodiscard]] std::vector<std::string_view> wrapText(std::string_view text, double width,
                                                     const std::function<double(std::string_view)>& measure);

} // namespace diorama
