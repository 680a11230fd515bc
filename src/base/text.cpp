#include "base/text.h"

#include <fast_float/fast_float.h>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace diorama {
namespace {

char lowered(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

template <class Number>
std::optional<Number> parseWhole(std::string_view text, auto fromChars) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number number{};
    const auto [end, error] = fromChars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Letters to add, drop, change or swap with a neighbour.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> previous = row;
    std::vector<std::size_t> older = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

bool startsWithInvisibleSpace(std::string_view text) {
    return text.starts_with("\u200B") || text.starts_with("\u2060") || text.starts_with("\uFEFF");
}

} // namespace

std::size_t oddSpaceAtStart(std::string_view text) {
    if (text.starts_with("\u00A0")) {
        return 2;
    }
    const std::string_view first = text.substr(0, 3);
    const bool isOdd = (first >= "\u2000" && first <= "\u200A") || first == "\u202F" || first == "\u205F" ||
                       first == "\u3000" || startsWithInvisibleSpace(first);
    return isOdd ? 3 : 0;
}

std::string withPlainSpaces(std::string_view text,
                            const std::function<bool(std::string_view before, std::string_view after)>& keeps) {
    std::string plain;
    while (!text.empty()) {
        const std::size_t size = oddSpaceAtStart(text);
        if (size == 0 || (keeps && keeps(plain, text.substr(size)))) {
            plain += text.substr(0, std::max<std::size_t>(size, 1));
        } else if (!startsWithInvisibleSpace(text)) {
            plain += ' ';
        }
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return plain;
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

std::string lowercase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowered);
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::optional<double> parseNumber(std::string_view text) {
    // The browser's standard library cannot read these.
    const auto number = parseWhole<double>(text, [](const char* begin, const char* end, double& into) {
        return fast_float::from_chars(begin, end, into);
    });
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    return parseWhole<std::int64_t>(
        text, [](const char* begin, const char* end, std::int64_t& into) { return std::from_chars(begin, end, into); });
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 160;
    std::string quoted = "\"";
    for (const char byte : text) {
        if (quoted.size() > longest && startsCodePoint(byte)) {
            quoted += "...";
            break;
        }
        const auto code = static_cast<unsigned char>(byte);
        quoted += code < 0x20 || code == 0x7F ? fmt::format("\\x{:02x}", code) : std::string(1, byte);
    }
    return quoted + '"';
}

std::optional<std::string> likelyMeant(std::string_view name, std::span<const std::string> known) {
    // Bounds the work, so that a file of many faults among many names still fails fast.
    constexpr std::size_t longestName = 100;
    constexpr std::size_t mostNames = 500;
    const std::string lower = lowercase(name);
    const auto differsInCase = [&](const std::string& other) { return std::ranges::equal(other, lower, {}, lowered); };
    if (const auto same = std::ranges::find_if(known, differsInCase); same != known.end()) {
        return *same;
    }
    if (name.size() > longestName) {
        return std::nullopt;
    }
    std::optional<std::string> best;
    std::size_t bestDistance = std::max<std::size_t>(1, (name.size() + 1) / 3) + 1;
    for (const std::string& candidate : known.first(std::min(known.size(), mostNames))) {
        if (candidate.size() >= name.size() + bestDistance || name.size() >= candidate.size() + bestDistance) {
            continue;
        }
        if (const std::size_t distance = editDistance(lower, lowercase(candidate)); distance < bestDistance) {
            best = candidate;
            bestDistance = distance;
        }
    }
    return best;
}

std::string suggestion(std::string_view name, std::span<const std::string> known) {
    constexpr std::size_t mostListed = 24;
    if (const std::optional<std::string> meant = likelyMeant(name, known)) {
        return fmt::format("; did you mean {}?", inQuotes(*meant));
    }
    std::string list;
    for (const std::string& candidate : known.first(std::min(known.size(), mostListed))) {
        list += (list.empty() ? "; choose from " : ", ") + inQuotes(candidate);
    }
    return known.size() > mostListed ? list + ", ..." : list;
}

} // namespace diorama
