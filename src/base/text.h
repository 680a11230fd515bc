#pragma once

#include "base/utf8.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// Without spaces and tabs at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// The bytes of the no-break, wide, thin or invisible space that starts `text`; 0 if none does. Web pages, word
/// processors and some keyboards put these where a plain space was meant.
[[nodiscard]] std::size_t oddSpaceAtStart(std::string_view text);
/// Makes each odd space a plain one, and drops the invisible ones. `keeps` may spare one: it gets the result so far,
/// and the text that follows the space.
[[nodiscard]] std::string
withPlainSpaces(std::string_view text,
                const std::function<bool(std::string_view before, std::string_view after)>& keeps = {});
/// Lowers ASCII letters only, whatever the locale.
[[nodiscard]] std::string lowercase(std::string_view text);
/// Keeps empty pieces.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// The whole of `text` as a finite number with a decimal point, whatever the locale.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);
[[nodiscard]] std::optional<std::int64_t> parseInteger(std::string_view text);

/// An author's text inside a message: in double quotes, on one line, without control characters, and cut if long.
[[nodiscard]] std::string inQuotes(std::string_view text);

/// The known name that `name` is probably a slip for.
[[nodiscard]] std::optional<std::string> likelyMeant(std::string_view name, std::span<const std::string> known);

/// The tail of a message about an unknown name: `; did you mean "x"?`, or else the first few names to choose from.
[[nodiscard]] std::string suggestion(std::string_view name, std::span<const std::string> known);

} // namespace diorama
