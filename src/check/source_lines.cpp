#include "check/source_lines.h"

#include "base/text.h"

namespace diorama {

std::string_view SourceLines::at(const SourceLocation& where) {
    if (where.line < 1) {
        return "";
    }
    const auto [file, isNew] = files_.try_emplace(where.file);
    std::vector<std::string>& lines = file->second;
    if (isNew) {
        const std::string text = folder_.readText(where.file).value_or("");
        const std::vector<std::string_view> pieces = split(text, '\n');
        lines.assign(pieces.begin(), pieces.end());
    }
    return where.line <= std::ssize(lines) ? std::string_view(lines[static_cast<std::size_t>(where.line) - 1]) : "";
}

} // namespace diorama
