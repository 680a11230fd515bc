#include "content/translation/escapes.h"

#include <charconv>

namespace diorama {

std::optional<char> escapedCharacter(char letter) {
    const std::size_t found = std::string_view("abfnrtv\\\"'").find(letter);
    return found != std::string_view::npos ? std::optional("\a\b\f\n\r\t\v\\\"'"[found]) : std::nullopt;
}

std::optional<unsigned> takeDigits(std::string_view& text, int base, std::size_t mostDigits) {
    const std::string_view digits = text.substr(0, mostDigits);
    unsigned number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    if (error != std::errc()) {
        return std::nullopt;
    }
    text.remove_prefix(end - digits.data());
    return number;
}

} // namespace diorama
