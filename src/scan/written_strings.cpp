#include "scan/written_strings.h"

#include "base/text.h"
#include "dialogue/compiler/compiler.h"
#include "dialogue/script.h"
#include "script/lua/lexer.h"

#include <algorithm>

namespace diorama {
namespace {

/// Follows the brackets of some code, up to its end or to a closing one that it did not open.
class StringFinder {
public:
    StringFinder(std::string_view file, bool endsAtStrayBracket) : file_(file), endsAtStray_(endsAtStrayBracket) {}

    void find(std::string_view code, std::vector<WrittenString>& into) {
        LuaLexer lexer(code);
        for (LuaToken token = lexer.next(); !token.text.empty(); token = lexer.next()) {
            if (token.kind == LuaToken::Kind::String) {
                into.push_back(take(token));
            } else if (token.kind == LuaToken::Kind::Sign && !follow(token.text)) {
                return;
            }
            noteName(token);
        }
    }

private:
    struct Bracket {
        std::string call;
        std::size_t argument = 0;
        bool isTable = false;
        std::optional<std::string> lead;
    };

    WrittenString take(const LuaToken& token) {
        Bracket& bracket = open_.back();
        const auto begin = static_cast<std::size_t>(token.text.data() - file_.data());
        WrittenString found{begin, begin + token.text.size(), *token.value(), bracket.call, bracket.argument};
        found.field = bracket.isTable && last_.text == "=" ? assigned_ : "";
        found.lead = bracket.lead;
        if (isCallable()) {
            found.call = name_;
            found.argument = 0;
        } else if (bracket.isTable ? found.field == "map" : last_.text == "(") {
            bracket.lead = found.value;
        }
        return found;
    }

    /// Returns false at the end of the code.
    bool follow(std::string_view sign) {
        if (sign == "(" || sign == "{" || sign == "[") {
            const Bracket& outer = open_.back();
            open_.push_back(sign != "[" && isCallable() ? Bracket{name_, 0, sign == "{"}
                                                        : Bracket{outer.call, outer.argument, sign == "{"});
        } else if (sign == ")" || sign == "}" || sign == "]") {
            if (open_.size() == 1) {
                return !endsAtStray_;
            }
            open_.pop_back();
        } else if (sign == "," && !open_.back().isTable) {
            ++open_.back().argument;
        } else if (sign == "=") {
            assigned_ = last_.kind == LuaToken::Kind::Word ? name_ : "";
        }
        return true;
    }

    [[nodiscard]] bool isCallable() const {
        static constexpr std::array keywords{"and",  "or",   "not", "return", "if",    "elseif", "elif",
                                             "then", "else", "do",  "in",     "while", "until",  "when"};
        return last_.kind == LuaToken::Kind::Word && std::ranges::count(keywords, name_) == 0;
    }

    void noteName(const LuaToken& token) {
        if (token.kind == LuaToken::Kind::Word) {
            name_ = (last_.text == "." ? name_ + '.' : last_.text == ":" ? ":" : "") + std::string(token.text);
            // The body of a function is no argument of the call that it is given to.
            if (token.text == "function") {
                open_.back().call.clear();
            }
        }
        last_ = token;
    }

    std::string_view file_;
    bool endsAtStray_;
    std::vector<Bracket> open_{{}};
    LuaToken last_;
    /// The last dotted name, and the last one that stood before an equals sign.
    std::string name_;
    std::string assigned_;
};

} // namespace

std::vector<WrittenString> stringsInLua(std::string_view source) {
    std::vector<WrittenString> strings;
    StringFinder(source, false).find(source, strings);
    return strings;
}

std::vector<WrittenString> stringsInDialogue(const GameFolder& folder, const std::string& name,
                                             std::string_view source) {
    Diagnostics ignored;
    const dialogue::Program program = dialogue::compileProgram({name, folder.readText(name).value_or("")},
                                                               dialogue::importerFor(folder), ignored, {});
    const std::vector<std::string_view> lines = linesOfFile(source);
    std::vector<WrittenString> strings;
    for (const dialogue::Expression& expression : program.expressions) {
        const SourceLocation& where = expression.where();
        if (where.file != name || where.line < 1 || where.line > std::ssize(lines) || expression.strings().empty()) {
            continue;
        }
        std::string_view code = lines[static_cast<std::size_t>(where.line) - 1];
        for (int column = 1; column < where.column && !code.empty(); ++column) {
            std::ignore = takeCodePoint(code);
        }
        StringFinder(source, true).find(code, strings);
    }
    std::ranges::sort(strings, {}, &WrittenString::begin);
    strings.erase(std::ranges::unique(strings, {}, &WrittenString::begin).begin(), strings.end());
    return strings;
}

std::vector<std::string_view> linesOfFile(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(mark) ? mark.size() : 0);
    std::vector<std::string_view> lines;
    for (std::size_t end = 0; (end = text.find_first_of("\r\n")) != std::string_view::npos;) {
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    }
    lines.push_back(text);
    return lines;
}

} // namespace diorama
