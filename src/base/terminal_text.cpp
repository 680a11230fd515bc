#include "base/terminal_text.h"

namespace diorama {

std::string forTerminal(std::string_view text) {
    std::string safe;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        if (byte == 0xC2 && at + 1 < text.size() && static_cast<unsigned char>(text[at + 1]) < 0xA0) {
            ++at;
        } else if (byte == '\t') {
            safe += ' ';
        } else if (byte == '\n' || (byte >= 0x20 && byte != 0x7F)) {
            safe += text[at];
        }
    }
    return safe;
}

} // namespace diorama
