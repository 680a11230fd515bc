#include "player/messages.h"

#include "base/terminal_text.h"

#include <iostream>

namespace diorama {

void printLine(std::string_view text) {
    std::cerr << forTerminal(text) << '\n';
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
