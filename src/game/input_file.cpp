#include "game/input_file.h"

#include "base/error_limit.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <ostream>

namespace diorama {
namespace {

constexpr std::int64_t longestSpan = 1'000'000'000;
constexpr double longestDrag = 100'000;
/// Bounds the work on a line that is full of odd spaces.
constexpr std::size_t longestOption = 10'000;
constexpr std::string_view spaces = " \t";

using NamingOption = std::pair<std::string_view, std::optional<std::string> StartOptions::*>;
constexpr std::array<NamingOption, 7> namingOptions{{{"@map", &StartOptions::map},
                                                     {"@spawn", &StartOptions::spawn},
                                                     {"@lang", &StartOptions::language},
                                                     {"@load", &StartOptions::load},
                                                     {"@usual_slot", &StartOptions::usualSlot},
                                                     {"@last_slot", &StartOptions::lastSlot},
                                                     {"@party", &StartOptions::party}}};

/// Reads one line, in which every piece of text is a view, so that a fault knows its column.
class LineReader {
public:
    LineReader(std::string_view line, SourceLocation where, Diagnostics& diagnostics, ErrorLimit& errorLimit)
        : line_(line), where_(std::move(where)), diagnostics_(diagnostics), errorLimit_(errorLimit) {}

    void readOption(std::string_view text, StartOptions& options) {
        const std::string_view word = takeWord(text);
        const std::string name = lowercase(word);
        const std::string_view value = trimmed(text);
        if (name == "@title" && value.empty()) {
            options.title = true;
        } else if (name == "@title") {
            fail(value, "@title takes no value");
        } else if (value.empty()) {
            fail(word, fmt::format("{} needs a value", inQuotes(name)));
        } else if (const auto named = std::ranges::find(namingOptions, name, &NamingOption::first);
                   named != namingOptions.end()) {
            options.*named->second = unquoted(value);
        } else if (name == "@encounter") {
            options.encounter = value;
        } else if (name == "@battles") {
            options.battles = readResult(value);
        } else if (name == "@saves") {
            std::string path = unquoted(value);
            std::ranges::replace(path, '\\', '/');
            options.saves = path;
        } else if (name == "@seed") {
            options.seed = readSeed(value);
        } else if (name == "@text_speed") {
            options.textSpeed = static_cast<int>(readCount(value, 1, 1000, "a number of characters a second"));
        } else if (name == "@flag") {
            options.flags.push_back(readSetting(value, "write @flag NAME=VALUE"));
        } else if (name == "@item") {
            options.items.push_back(unquoted(readSetting(value, "write @item NAME=COUNT")));
        } else if (name == "@slot") {
            const std::string slot(takeWord(text));
            options.slots[slot] = trimmed(text);
        } else {
            const std::vector<std::string> known{
                "@map",   "@spawn", "@seed",       "@flag", "@item",      "@party", "@lang",    "@text_speed",
                "@saves", "@load",  "@usual_slot", "@slot", "@last_slot", "@title", "@battles", "@encounter"};
            fail(word, "unknown option " + inQuotes(word) + suggestion(word, known));
        }
    }

    InputSpan readSpan(std::string_view text, const ActionList& actions) {
        InputSpan span{readCount(takeWord(text), 0, longestSpan, "a number of ticks")};
        while (!text.empty() && !errorLimit_.isPassed(where_)) {
            const std::string_view word = takeWord(text, "=");
            if (trimmed(text).starts_with('=')) {
                text.remove_prefix(text.find('=') + 1);
                readValue(word, text, span.input);
            } else {
                readAction(word, actions, span.input);
            }
        }
        return span;
    }

    void fail(std::string_view at, std::string message) {
        SourceLocation where = where_;
        const bool isWithin = at.data() >= line_.data() && at.data() <= line_.data() + line_.size();
        where.column = countCodePoints(isWithin ? line_.substr(0, at.data() - line_.data()) : line_) + 1;
        diagnostics_.error(std::move(where), std::move(message));
    }

private:
    static std::string_view takeWord(std::string_view& text, std::string_view enders = "") {
        text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
        const auto ends = [enders](char byte) { return spaces.contains(byte) || enders.contains(byte); };
        const std::string_view word(text.begin(), std::ranges::find_if(text, ends));
        text.remove_prefix(word.size());
        return word;
    }

    static std::string unquoted(std::string_view value) {
        const bool isQuoted = value.size() >= 2 && value.front() == '"' && value.back() == '"';
        return std::string(isQuoted ? value.substr(1, value.size() - 2) : value);
    }

    std::string readSetting(std::string_view value, const char* advice) {
        if (!value.contains('=')) {
            fail(value, advice);
        }
        return std::string(value);
    }

    std::int64_t readCount(std::string_view word, std::int64_t least, std::int64_t most, std::string_view what) {
        const std::optional<std::int64_t> count = parseInteger(word);
        if (!count || *count < least || *count > most) {
            fail(word, fmt::format("expected {} from {} to {}, not {}", what, least, most, inQuotes(word)));
            return least;
        }
        return *count;
    }

    std::optional<BattleResult> readResult(std::string_view word) {
        const std::optional<BattleResult> result = battleResultCalled(lowercase(unquoted(word)));
        if (!result) {
            fail(word, "@battles takes won, fled or lost, not " + inQuotes(word));
        }
        return result;
    }

    std::uint64_t readSeed(std::string_view word) {
        std::uint64_t seed = 0;
        if (const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), seed);
            error != std::errc{} || end != word.data() + word.size()) {
            fail(word, "a seed is a whole number, 0 or more, not " + inQuotes(word));
        }
        return seed;
    }

    void readAction(std::string_view word, const ActionList& actions, Input& input) {
        const std::vector<std::string>& known = actions.names();
        if (const auto found = std::ranges::find(known, lowercase(word), lowercase); found != known.end()) {
            input.held.add(static_cast<Action>(found - known.begin()));
        } else {
            fail(word, "unknown action " + inQuotes(word) + suggestion(word, known));
        }
    }

    void readValue(std::string_view word, std::string_view& text, Input& input) {
        if (const std::string name = lowercase(word); name == "point" || name == "tab") {
            (name == "tab" ? input.pointing.tab : input.pointing.item) =
                static_cast<int>(readCount(takeWord(text), 1, longestSpan, "a number"));
        } else {
            readPair(word, text, input);
        }
    }

    void readPair(std::string_view word, std::string_view& text, Input& input) {
        const std::string name = lowercase(word);
        const std::optional<double> x = parseNumber(takeWord(text, ","));
        const bool hasComma = trimmed(text).starts_with(',');
        text.remove_prefix(hasComma ? text.find(',') + 1 : 0);
        const std::optional<double> y = hasComma ? parseNumber(takeWord(text)) : std::nullopt;
        const double most = name == "mouse" ? longestDrag : 1;
        if (name != "move" && name != "look" && name != "mouse") {
            fail(word, "unknown stick " + inQuotes(word) +
                           suggestion(name, std::array<std::string, 5>{"move", "look", "mouse", "point", "tab"}));
        } else if (!x || !y || std::abs(*x) > most || std::abs(*y) > most) {
            fail(word,
                 fmt::format("write {0}=X,Y with numbers from -{1} to {1}, and a point for decimals", name, most));
        } else if (name == "mouse") {
            input.mouseX = static_cast<int>(std::lround(*x));
            input.mouseY = static_cast<int>(std::lround(*y));
        } else {
            (name == "move" ? input.move : input.look) = Stick::quantised({*x, *y});
        }
    }

    std::string_view line_;
    SourceLocation where_;
    Diagnostics& diagnostics_;
    ErrorLimit& errorLimit_;
};

/// On an option's line, a "#" within a word or within quotes is part of the value.
std::string_view withoutComment(std::string_view line) {
    const bool isOption = line.starts_with('@');
    bool isQuoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        isQuoted = isOption && isQuoted != (line[at] == '"');
        if (line[at] == '#' && !isQuoted && (!isOption || spaces.contains(line[at - 1]))) {
            return line.substr(0, at);
        }
    }
    return line;
}

/// A no-break space or the like counts as a plain one, except within an option's value.
std::string withPlainSeparators(std::string_view line) {
    return withPlainSpaces(line, [](std::string_view before, std::string_view after) {
        const auto separates = [](char byte) { return std::string_view(" \t=,#").contains(byte); };
        return before.starts_with('@') && before.size() < longestOption &&
               before.find_first_of(spaces) != std::string_view::npos &&
               (std::ranges::count(before, '"') % 2 == 1 ||
                (!separates(before.back()) && !after.empty() && !separates(after.front())));
    });
}

} // namespace

std::optional<InputFile> parseInputFile(std::string_view text, const std::string& fileName, Diagnostics& diagnostics,
                                        const ActionList& actions) {
    const std::size_t errorsBefore = diagnostics.errorCount();
    InputFile file;
    bool hasTicks = false;
    ErrorLimit errorLimit(diagnostics);
    SourceLocation where{fileName};
    for (const std::string_view typed : split(text, '\n')) {
        ++where.line;
        if (errorLimit.isPassed(where)) {
            break;
        }
        // A save is JSON and an encounter TOML, whose quotes nest, and which must stay as they are.
        const bool isVerbatim = trimmed(typed).starts_with("@slot") || trimmed(typed).starts_with("@encounter");
        const std::string line = isVerbatim ? std::string(typed) : withPlainSeparators(typed);
        LineReader reader(line, where, diagnostics, errorLimit);
        const std::string_view content = isVerbatim ? trimmed(line) : trimmed(withoutComment(trimmed(line)));
        if (content.starts_with('@') && hasTicks) {
            reader.fail(content, "options come before the first line of ticks; move this up");
        } else if (content.starts_with('@')) {
            reader.readOption(content, file.options);
        } else if (!content.empty()) {
            hasTicks = true;
            if (const InputSpan span = reader.readSpan(content, actions); span.ticks > 0) {
                file.spans.push_back(span);
            }
        }
    }
    return diagnostics.errorCount() > errorsBefore ? std::nullopt : std::optional(std::move(file));
}

Input InputPlayer::next() {
    if (isOver()) {
        return {};
    }
    const InputSpan& span = spans_[span_];
    if (++ticksUsed_ >= span.ticks) {
        ++span_;
        ticksUsed_ = 0;
    }
    return span.input;
}

InputRecorder::InputRecorder(std::ostream& out, const StartOptions& options, ActionList actions)
    : out_(out), actions_(std::move(actions)) {
    // Or an author's id could add an option, such as a folder to write into.
    const auto oneLine = [](std::string text) {
        std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
        return text;
    };
    const auto write = [&](std::string_view name, const std::optional<std::string>& value) {
        if (value) {
            out_ << fmt::format("{0} {2}{1}{2}\n", name, oneLine(*value), value->contains('#') ? "\"" : "");
        }
    };
    for (const auto& [name, member] : namingOptions) {
        write(name, options.*member);
    }
    if (options.title) {
        out_ << "@title\n";
    }
    if (options.battles) {
        write("@battles", std::string(nameOf(*options.battles)));
    }
    if (options.encounter) {
        out_ << "@encounter " << oneLine(*options.encounter) << '\n';
    }
    for (const std::string& item : options.items) {
        write("@item", item);
    }
    if (options.seed) {
        out_ << fmt::format("@seed {}\n", *options.seed);
    }
    if (options.textSpeed) {
        out_ << fmt::format("@text_speed {}\n", *options.textSpeed);
    }
    for (const std::string& setting : options.flags) {
        const std::string flag = oneLine(setting);
        const std::string_view value = trimmed(std::string_view(flag).substr(setting.find('=') + 1));
        const bool needsQuotes = (value.contains('#') || withPlainSpaces(value) != value) && !value.starts_with('"');
        out_ << fmt::format("@flag {0}={2}{1}{2}\n", flag.substr(0, setting.find('=')), value, needsQuotes ? "\"" : "");
    }
    for (const auto& [slot, save] : options.slots) {
        out_ << fmt::format("@slot {} {}\n", slot, save);
    }
    out_.flush();
}

void InputRecorder::add(const Input& input) {
    if (input != span_.input || span_.ticks == longestSpan) {
        writeSpan();
        span_.input = input;
    }
    ++span_.ticks;
}

void InputRecorder::finish(std::string_view hash) {
    writeSpan();
    out_ << "# hash " << hash << '\n' << std::flush;
}

void InputRecorder::writeSpan() {
    if (span_.ticks == 0) {
        return;
    }
    const Input& input = span_.input;
    std::string line = std::to_string(std::exchange(span_.ticks, 0));
    for (std::size_t action = 0; action < actions_.names().size(); ++action) {
        if (input.held.has(static_cast<Action>(action))) {
            line += fmt::format(" {}", actions_.names()[action]);
        }
    }
    for (const auto& [name, stick] : {std::pair("move", input.move), std::pair("look", input.look)}) {
        if (stick != Stick{}) {
            line += fmt::format(" {}={},{}", name, stick.position().x, stick.position().y);
        }
    }
    if (input.mouseX != 0 || input.mouseY != 0) {
        line += fmt::format(" mouse={},{}", input.mouseX, input.mouseY);
    }
    for (const auto& [name, number] : {std::pair("tab", input.pointing.tab), std::pair("point", input.pointing.item)}) {
        if (number != 0) {
            line += fmt::format(" {}={}", name, number);
        }
    }
    out_ << line << '\n' << std::flush;
}

} // namespace diorama
