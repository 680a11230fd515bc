#include "base/terminal_text.h"

#include "base/utf8.h"

namespace diorama {

std::string forTerminal(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const char32_t character = takeCodePoint(text);
        const bool isControl = character < 0x20 || (character >= 0x7F && character < 0xA0);
        if (!isControl || character == '\n' || character == '\t') {
            appendUtf8(safe, character == '\t' ? U' ' : character);
        }
    }
    return safe;
}

} // namespace diorama
