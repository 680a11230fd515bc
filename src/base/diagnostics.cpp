#include "base/diagnostics.h"

#include "base/text.h"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

namespace diorama {

SourceLocation locateEnd(std::string_view text, const std::string& fileName) {
    return {fileName, static_cast<int>(std::ranges::count(text, '\n')) + 1,
            countCodePoints(text.substr(text.rfind('\n') + 1)) + 1};
}

std::string toString(const Diagnostic& diagnostic) {
    const SourceLocation& where = diagnostic.where;
    std::string text = where.file.empty() ? "diorama" : where.file;
    if (where.line > 0) {
        text += ':' + std::to_string(where.line);
        if (where.column > 0) {
            text += ':' + std::to_string(where.column);
        }
    }
    text += diagnostic.severity == Severity::Error ? ": error: " : ": warning: ";
    if (!where.within.empty()) {
        text += where.within + ": ";
    }
    return text + diagnostic.message;
}

void Diagnostics::error(SourceLocation where, std::string message) {
    add({Severity::Error, std::move(where), std::move(message)});
}

void Diagnostics::warning(SourceLocation where, std::string message) {
    add({Severity::Warning, std::move(where), std::move(message)});
}

void Diagnostics::add(Diagnostic diagnostic) {
    if (diagnostic.severity == Severity::Error) {
        ++errorCount_;
    }
    if (seen_.insert(toString(diagnostic)).second) {
        all_.push_back(std::move(diagnostic));
    }
}

void Diagnostics::add(const Diagnostics& others) {
    for (const Diagnostic& diagnostic : others.all_) {
        add(diagnostic);
    }
}

void Diagnostics::sortFrom(std::size_t first) {
    std::ranges::sort(std::span(all_).subspan(first), {}, [](const Diagnostic& diagnostic) {
        const SourceLocation& where = diagnostic.where;
        return std::tie(where.file, where.line, where.column, where.within, diagnostic.message, diagnostic.severity);
    });
}

std::string Diagnostics::text() const {
    std::string lines;
    for (const Diagnostic& diagnostic : all_) {
        lines += toString(diagnostic) + '\n';
    }
    return lines;
}

} // namespace diorama
