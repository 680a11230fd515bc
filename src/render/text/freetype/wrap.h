#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// The code points of a paragraph from `begin` up to `end`.
struct RowRange {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Splits a paragraph into at least one row, each no wider than `mostWidth` and without the spaces at its end. It
/// breaks where Unicode's rules allow, between the words of Thai and of Korean, and inside a word only if that fills a
/// row alone.
///
/// `widths` has one for each code point. Those that are drawn as a part of the one before have 0, and stay with it.
[[nodiscard]] std::vector<RowRange> wrapRows(std::u32string_view paragraph, std::span<const double> widths,
                                             double mostWidth, const std::string& language);

} // namespace diorama
