#include "project/manual/lua_reference.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace diorama {
namespace {

using Words = std::string_view;

/// The first word, and the rest.
std::pair<Words, Words> firstWord(Words text) {
    const std::size_t end = std::min(text.find(' '), text.size());
    return {text.substr(0, end), trimmed(text.substr(end))};
}

/// A type ends at a space, unless that is within brackets or follows `async` or a function's colon.
std::pair<Words, Words> firstType(Words text) {
    int depth = 0;
    std::size_t end = 0;
    for (; end < text.size(); ++end) {
        depth += (Words("({<").contains(text[end]) ? 1 : 0) - (Words(")}>").contains(text[end]) ? 1 : 0);
        if (const Words before = text.substr(0, end);
            text[end] == ' ' && depth == 0 && !before.ends_with(':') && !before.ends_with("async")) {
            break;
        }
    }
    return {text.substr(0, end), trimmed(text.substr(end))};
}

std::string typed(Words text) {
    const auto [type, help] = firstType(text);
    return fmt::format("`{}`{}{}", type, help.empty() ? "" : ". ", help);
}

/// What follows `@return`: a type, perhaps a name or "#", and help.
std::string returned(Words text) {
    const auto [type, rest] = firstType(text);
    const auto [name, help] = firstWord(rest);
    const std::string named = name.empty() || name == "#" ? "" : fmt::format("*{}*: ", name);
    return fmt::format("- Returns {}`{}`{}{}\n", named, type, help.empty() ? "" : ". ", help);
}

/// The comments before one definition.
struct Entry {
    std::string title;
    std::string help;
    std::string list;
    bool waits = false;
    bool isTable = false;

    void addTag(Words tag, Words text) {
        const auto [name, rest] = firstWord(text);
        if (tag == "@param" || tag == "@field") {
            list += fmt::format("- `{}`: {}\n", name, typed(rest));
        } else if (tag == "@alias") {
            title = "Other types";
            list += fmt::format("- `{}`: {}\n", name, typed(rest));
        } else if (tag == "@class") {
            title = name;
        } else if (tag == "@return") {
            list += returned(text);
        } else if (tag == "@type" || tag == "@overload") {
            list += fmt::format("- {} {}\n", tag == "@type" ? "Type:" : "Also:", typed(text));
        }
        waits = waits || tag == "@async";
    }

    void addCode(Words line) {
        if (const auto [first, rest] = firstWord(line); first == "function") {
            title = fmt::format("`{}`", rest.substr(0, rest.rfind(" end")));
        } else if (first != "local") {
            title = fmt::format("`{}`", first);
        }
        isTable = line.ends_with("{}");
    }
};

std::string markdownOf(const Entry& entry, Words headingMark) {
    std::string text = fmt::format("\n{} {}\n", headingMark, entry.title);
    for (const std::string& part : {(entry.waits ? "*Waits.*\n" : "") + entry.help, entry.list}) {
        text += part.empty() ? "" : '\n' + part;
    }
    return text;
}

std::string sectionOf(Words annotations) {
    std::string text;
    Entry entry;
    bool isInTable = false;
    for (const Words line : split(annotations, '\n')) {
        if (line.starts_with("---@")) {
            const auto [tag, rest] = firstWord(line.substr(3));
            entry.addTag(tag, rest);
        } else if (line.starts_with("---")) {
            entry.help += fmt::format("{}\n", trimmed(line.substr(3)));
        } else if (!line.empty() && !line.starts_with("--")) {
            entry.addCode(line);
        } else if (line.empty() && !entry.title.empty()) {
            const Words name = Words(entry.title).substr(0, entry.title.find('('));
            const bool isMember = name.contains('.') || name.contains(':') || !name.starts_with('`');
            isInTable = entry.isTable || (isInTable && isMember);
            text += markdownOf(entry, isInTable && !entry.isTable ? "####" : "###");
            entry = {};
        }
    }
    return text;
}

} // namespace

std::string functionReference(std::string_view annotations) {
    return sectionOf(annotations);
}

std::string luaReference(std::string_view scripts, std::string_view playtests) {
    return "# Every Lua function\n\n"
           "<!-- Made from share/diorama.lua and share/playtest.lua by `UPDATE_DOCS=1 build/tests/project_tests`. "
           "-->\n\n"
           "A `?` marks what may be nil or left out. A function that *waits* takes time: events, behaviours, the "
           "battle\n"
           "handler and dialogue's `do` may call it, and hooks may not. [Scripts](scripting.md) and\n"
           "[Playtests](playtests.md) show how the functions fit together.\n\n## In scripts\n" +
           sectionOf(scripts) + "\n## In playtests\n" + sectionOf(playtests);
}

} // namespace diorama
