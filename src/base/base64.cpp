#include "base/base64.h"

#include <array>

namespace diorama {
namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

} // namespace

std::string encodeBase64(std::string_view bytes) {
    std::string text;
    unsigned bits = 0;
    unsigned held = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (held += 8; held >= 6; held -= 6) {
            text += base64Digits[bits >> (held - 6) & 63U];
        }
    }
    return held == 0 ? text : text + base64Digits[bits << (6 - held) & 63U] + (held == 2 ? "==" : "=");
}

std::optional<std::string> decodeBase64(std::string_view text) {
    static constexpr auto digitOf = [] {
        std::array<int, 256> digits{};
        digits.fill(-1);
        for (int digit = 0; const char letter : base64Digits) {
            digits[static_cast<unsigned char>(letter)] = digit++;
        }
        return digits;
    }();

    std::string bytes;
    bytes.reserve(text.size() / 4 * 3);
    unsigned bits = 0;
    unsigned pending = 0;
    for (const char letter : text) {
        const int digit = digitOf[static_cast<unsigned char>(letter)];
        if (digit < 0) {
            if (!std::string_view("= \t\r\n").contains(letter)) {
                return std::nullopt;
            }
            continue;
        }
        bits = bits << 6U | static_cast<unsigned>(digit);
        pending += 6;
        if (pending >= 8) {
            pending -= 8;
            bytes += static_cast<char>(bits >> pending & 0xFFU);
        }
    }
    return bytes;
}

} // namespace diorama
