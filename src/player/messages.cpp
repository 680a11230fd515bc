#include "player/messages.h"

#include <algorithm>
#include <iostream>

namespace diorama {

void printLine(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(
        line, [](unsigned char c) { return (c < ' ' && c != '\t' && c != '\n') || c == 0x7F; }, '?');
    std::cerr << line << '\n';
}

void Messages::report(const Diagnostic& diagnostic) {
    if (diagnostic.severity == Severity::Error) {
        lastError_ = diagnostic;
    }
    if (listener_) {
        listener_(diagnostic);
    } else {
        printLine(toString(diagnostic));
    }
}

void Messages::report(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        report(diagnostic);
    }
}

} // namespace diorama
