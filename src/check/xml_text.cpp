#include "check/xml_text.h"

#include "base/utf8.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {

std::string xmlText(std::string_view text) {
    std::string xml;
    for (const char c : text) {
        if (std::string_view("&<>\"\t\n\r").contains(c)) {
            xml += fmt::format("&#{};", static_cast<int>(c));
        } else {
            xml += static_cast<unsigned char>(c) < ' ' ? '?' : c;
        }
    }
    // A script can put any bytes in a message.
    if (!isUtf8(xml) || xml.contains("\xEF\xBF\xBE") || xml.contains("\xEF\xBF\xBF")) {
        std::ranges::replace_if(xml, [](unsigned char c) { return c >= 0x80; }, '?');
    }
    return xml;
}

} // namespace diorama
