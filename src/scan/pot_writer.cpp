#include "scan/pot_writer.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace diorama {
namespace {

constexpr std::string_view headerFields = "PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\n"
                                          "Last-Translator: \n"
                                          "Language-Team: \n"
                                          "Language: \n"
                                          "MIME-Version: 1.0\n"
                                          "Content-Type: text/plain; charset=UTF-8\n"
                                          "Content-Transfer-Encoding: 8bit\n"
                                          "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n";

struct Entry {
    const SourceText* first;
    std::string plural;
    std::string comments;
    std::string places;
    std::set<std::string> noted;
};

/// Lua's escapes can make bytes that are not UTF-8, which must not spoil the file.
std::string escaped(std::string_view text) {
    const bool keepsHighBytes = isUtf8(text);
    std::string written;
    for (const char character : text) {
        const auto code = static_cast<unsigned char>(character);
        if (const std::size_t found = std::string_view("\n\r\t\\\"").find(character); found != std::string_view::npos) {
            written += {'\\', "nrt\\\""[found]};
        } else if (code < ' ' || code == 0x7F || (code > 0x7F && !keepsHighBytes)) {
            written += fmt::format("\\{:03o}", code);
        } else {
            written += character;
        }
    }
    return written;
}

/// Text of several lines is written a line at a time.
std::string field(std::string_view keyword, std::string_view text) {
    const bool hasLines = text.find('\n') < text.size() - 1;
    std::string written = std::string(keyword) + (hasLines ? " \"\"\n" : " ");
    do {
        const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size()) + 1);
        written += '"' + escaped(line) + "\"\n";
        text.remove_prefix(line.size());
    } while (!text.empty());
    return written;
}

/// Nothing in it can end a comment. Gettext joins the next line to one that ends in a backslash.
std::string onOneLine(std::string_view text) {
    std::string line = isUtf8(text) ? std::string(text) : escaped(text);
    std::ranges::replace_if(line, [](unsigned char code) { return code < ' '; }, ' ');
    return line.ends_with('\\') ? line + ' ' : line;
}

void addNote(Entry& entry, std::string& notes, const std::string& line) {
    if (entry.noted.insert(line).second) {
        notes += line + '\n';
    }
}

void merge(Entry& entry, const SourceText& source) {
    if (entry.plural.empty()) {
        entry.plural = source.plural;
    }
    for (const std::string_view line : split(source.comment, '\n')) {
        if (!line.empty()) {
            addNote(entry, entry.comments, "#. " + onOneLine(line));
        }
    }
    if (const SourceLocation& where = source.where; !where.file.empty()) {
        const std::string line = where.line > 0 ? ':' + std::to_string(where.line) : "";
        addNote(entry, entry.places, "#: " + onOneLine(where.file + line));
    }
}

std::string written(const Entry& entry) {
    const SourceText& source = *entry.first;
    const std::string context = source.context.empty() ? "" : field("msgctxt", source.context);
    const std::string blanks = entry.plural.empty()
                                   ? "msgstr \"\"\n"
                                   : field("msgid_plural", entry.plural) + "msgstr[0] \"\"\nmsgstr[1] \"\"\n";
    return '\n' + entry.comments + entry.places + context + field("msgid", source.text) + blanks;
}

} // namespace

std::string writePot(std::string_view projectName, std::span<const SourceText> texts) {
    std::vector<Entry> entries;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> positions;
    for (const SourceText& source : texts) {
        if (source.text.empty()) {
            continue;
        }
        const auto [position, isNew] = positions.try_emplace({source.context, source.text}, entries.size());
        if (isNew) {
            entries.push_back({&source});
        }
        merge(entries[position->second], source);
    }
    std::string file = "#, fuzzy\nmsgid \"\"\n" +
                       field("msgstr", fmt::format("Project-Id-Version: {}\n{}", onOneLine(projectName), headerFields));
    for (const Entry& entry : entries) {
        file += written(entry);
    }
    return file;
}

} // namespace diorama
