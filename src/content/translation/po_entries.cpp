#include "content/translation/po_entries.h"

#include "base/text.h"
#include "content/translation/escapes.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace diorama {
namespace {

/// A file of another kind would have one on every line.
constexpr int mostFaults = 50;

std::optional<unsigned> takeEscape(std::string_view& text) {
    if (const auto character = text.empty() ? std::nullopt : escapedCharacter(text.front())) {
        text.remove_prefix(1);
        return *character;
    }
    if (text.starts_with('x')) {
        text.remove_prefix(1);
        return takeDigits(text, 16, 2);
    }
    return takeDigits(text, 8, 3);
}

class PoReader {
public:
    PoReader(const std::string& fileName, Diagnostics& diagnostics) : fileName_(fileName), diagnostics_(diagnostics) {}

    std::vector<PoEntry> read(std::string_view text) {
        for (const std::string_view typed : split(text, '\n')) {
            // A no-break space or the like counts as a plain one, except between the quotes.
            line_ = withPlainSpaces(
                typed, [&, first = typed.find('"'), last = typed.rfind('"')](std::string_view, std::string_view after) {
                    const std::size_t end = typed.size() - after.size();
                    return end > first && end <= last;
                });
            ++lineNumber_;
            counted_ = nullptr;
            rest_ = trimmed(line_);
            while (!rest_.empty() && faults_ < mostFaults) {
                readToken();
                rest_ = trimmed(rest_);
            }
        }
        finishEntry();
        return std::move(entries_);
    }

private:
    /// What an entry has had so far, in the order in which it must come.
    enum class Part { Nothing, Context, Text, Plural, Translation };

    void readToken() {
        if (rest_.starts_with('#')) {
            readComment();
        } else if (rest_.starts_with('"')) {
            readString();
        } else {
            readKeyword();
        }
    }

    void readComment() {
        if (rest_.starts_with("#~")) {
            // The flags so far were the obsolete entry's.
            nextIsFuzzy_ = false;
        } else if (rest_.starts_with("#,")) {
            nextIsFuzzy_ = nextIsFuzzy_ || std::ranges::any_of(split(rest_.substr(2), ','), [](std::string_view flag) {
                               return trimmed(flag) == "fuzzy";
                           });
        }
        rest_ = {};
    }

    void readKeyword() {
        const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t\""));
        if (word == "msgctxt" || word == "msgid") {
            if (word == "msgctxt" || part_ != Part::Context) {
                beginEntry();
            }
            expectString(word, word == "msgid" ? Part::Text : Part::Context);
        } else if (word == "msgid_plural" && part_ == Part::Text) {
            entry_.hasPlural = true;
            expectString(word, Part::Plural);
        } else if (word == nextTranslation()) {
            entry_.translations.emplace_back();
            expectString(word, Part::Translation);
        } else {
            const std::string wanted = nextTranslation();
            fail(rest_, fmt::format("expected {}, not {}", wanted.empty() ? "msgid" : wanted, inQuotes(word)));
        }
    }

    /// The keyword that the entry's next translation would have; empty if it takes none.
    [[nodiscard]] std::string nextTranslation() const {
        if (entry_.hasPlural) {
            return fmt::format("msgstr[{}]", entry_.translations.size());
        }
        return part_ == Part::Text ? "msgstr" : "";
    }

    void expectString(std::string_view keyword, Part part) {
        if (needsString_) {
            fail(rest_, "expected text in double quotes before " + std::string(keyword));
            return;
        }
        rest_.remove_prefix(keyword.size());
        part_ = part;
        needsString_ = true;
    }

    void readString() {
        const std::string_view start = rest_;
        std::string text;
        for (rest_.remove_prefix(1); !rest_.starts_with('"');) {
            if (rest_.empty()) {
                fail(start, "this text has no closing quote; a quote inside text is written \\\"");
                return;
            }
            const std::string_view here = rest_;
            rest_.remove_prefix(1);
            const auto code = here.front() == '\\' ? takeEscape(rest_) : static_cast<unsigned char>(here.front());
            if (!code || *code > 0xFF) {
                fail(here, R"(unknown escape; a backslash is written \\)");
                return;
            }
            text += static_cast<char>(*code);
        }
        rest_.remove_prefix(1);
        append(start, text);
    }

    void append(std::string_view start, const std::string& text) {
        needsString_ = false;
        if (part_ == Part::Nothing) {
            fail(start, "expected msgid before this text");
        } else if (part_ == Part::Translation) {
            entry_.translations.back() += text;
            if (entry_.pluralFormsAt.line == 0 && text.contains("Plural-Forms")) {
                entry_.pluralFormsAt = placeOf(start);
            }
        } else if (part_ != Part::Plural) {
            (part_ == Part::Text ? entry_.text : entry_.context) += text;
        }
    }

    void beginEntry() {
        finishEntry();
        entry_ = {.isFuzzy = std::exchange(nextIsFuzzy_, false), .where = placeOf(rest_)};
        isBroken_ = false;
        needsString_ = false;
    }

    void finishEntry() {
        if (part_ == Part::Nothing || isBroken_) {
            return;
        }
        if (part_ == Part::Translation && !needsString_) {
            entries_.push_back(std::move(entry_));
        } else {
            report(entry_.where, "this entry needs a msgid and a msgstr, each with text in double quotes");
        }
    }

    /// An entry's first fault is the only one worth telling: the rest follow from it.
    void fail(std::string_view at, std::string message) {
        if (!std::exchange(isBroken_, true)) {
            report(placeOf(at), std::move(message));
        }
        rest_ = {};
    }

    void report(SourceLocation where, std::string message) {
        diagnostics_.error(std::move(where), std::move(message));
        ++faults_;
    }

    /// Counts on from the last place asked for, since a whole file may be on one line.
    SourceLocation placeOf(std::string_view at) {
        if (counted_ == nullptr) {
            counted_ = line_.data();
            column_ = 1;
        }
        const char* const start = at.data();
        column_ += countCodePoints({std::exchange(counted_, start), start});
        return {fileName_, lineNumber_, column_};
    }

    const std::string& fileName_;
    Diagnostics& diagnostics_;
    std::vector<PoEntry> entries_;
    int faults_ = 0;

    std::string line_;
    std::string_view rest_;
    int lineNumber_ = 0;
    const char* counted_ = nullptr;
    int column_ = 1;

    PoEntry entry_;
    Part part_ = Part::Nothing;
    bool needsString_ = false;
    bool isBroken_ = false;
    bool nextIsFuzzy_ = false;
};

} // namespace

std::vector<PoEntry> readPoEntries(std::string_view text, const std::string& fileName, Diagnostics& diagnostics) {
    return PoReader(fileName, diagnostics).read(text);
}

} // namespace diorama
