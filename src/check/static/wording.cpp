#include "base/text.h"
#include "check/static/inspection.h"
#include "content/kits/kit.h"
#include "content/translation/po_entries.h"
#include "dialogue/expression/term.h"
#include "dialogue/key_tags.h"
#include "scan/lua_texts.h"

#include <fmt/core.h>

/// Words that would reach the player garbled, or stop a script: faults within a text or its translation.
namespace diorama {
namespace {

using dialogue::Markup;
using dialogue::Piece;
using Names = std::set<std::string, std::less<>>;

constexpr std::size_t nowhere = std::string_view::npos;

bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}

bool isAmong(std::string_view word, std::string_view spacedWords) {
    return spacedWords.contains(' ' + lowercase(word) + ' ');
}

bool hasPiece(const Markup& markup, const std::function<bool(const Piece&)>& isWanted) {
    return std::ranges::any_of(markup, [&](const Piece& piece) {
        return isWanted(piece) ||
               std::ranges::any_of(piece.parts, [&](const Markup& part) { return hasPiece(part, isWanted); });
    });
}

struct Parsed {
    Parsed(std::string_view text, const SourceLocation& where, const ActionList& actions)
        : markup(dialogue::parseMarkup(dialogue::Excerpt(text, where), {faults, expressions, actions})) {}

    Diagnostics faults;
    std::vector<dialogue::Expression> expressions;
    Markup markup;
};

/// The full stop of "Mr.", "J." or "R.O.B." ends none.
bool endsSentence(std::string_view word) {
    constexpr std::size_t longestAbbreviation = 4;
    const std::string_view stem = word.substr(0, word.find_last_not_of(".!?") + 1);
    if (stem.empty() || stem == word || word.ends_with("..")) {
        return false;
    }
    const bool isShortened = stem.contains('.') || (stem.size() <= longestAbbreviation && !isLower(stem.front())) ||
                             isAmong(stem, " mr mrs ms dr st jr sr prof vs no lieut messrs admin assoc ");
    return !word.ends_with('.') || !isShortened;
}

bool isSentence(std::string_view text) {
    constexpr std::size_t mostWords = 8;
    constexpr int mostSmallWords = 3;
    std::vector<std::string_view> words = split(text, ' ');
    std::erase(words, "");
    const auto isSmall = [](std::string_view word) {
        return isLower(word.front()) && !isAmong(word, " a an and at in of on the with de del der du la le van von ");
    };
    return words.size() > 1 && (words.size() > mostWords || std::ranges::count_if(words, isSmall) > mostSmallWords ||
                                isAmong(words.back(), " read reads said says written ") ||
                                std::any_of(words.begin(), words.end() - 1, endsSentence));
}

/// A name may be worked out, with `{{…}}`, `[if]` or `[[a|b]]`, but it is shown without styles.
bool isDoubtfulName(const Markup& name) {
    using enum Piece::Kind;
    return hasPiece(name, [](const Piece& piece) {
        return piece.kind == Text ? isSentence(piece.text)
                                  : piece.kind != Insert && piece.kind != Conditional && piece.kind != Pick;
    });
}

/// The letter of each of `string.format`'s codes in turn. Nothing if a "%" begins none. A space is not taken for a
/// flag, since "100 % sure" is far likelier.
std::optional<std::string> formatCodesOf(std::string_view text) {
    std::string codes;
    for (std::size_t at = text.find('%'); at != nowhere; at = text.find('%', at + 1)) {
        if (text.substr(at).starts_with("%%")) {
            ++at;
            continue;
        }
        at = text.find_first_not_of("-+#.0123456789", at + 1);
        if (at == nowhere || !std::string_view("acdefgiopqsuxAEGX").contains(text[at])) {
            return std::nullopt;
        }
        codes += text[at] == 'i' ? 'd' : text[at];
    }
    return codes;
}

std::string listOfCodes(std::string_view codes) {
    std::string list;
    for (const char code : codes) {
        list += fmt::format("{}%{}", list.empty() ? "" : " ", code);
    }
    return list.empty() ? "no % codes" : list;
}

/// Empty if there is none. An action that `format` fills in is taken on trust.
std::string faultInKeyTags(std::string text, const ActionList& actions) {
    constexpr std::string_view filledIn = "[key=%s]";
    for (std::size_t at = text.find(filledIn); at != nowhere; at = text.find(filledIn, at)) {
        text.erase(at + 1, filledIn.size() - 2);
    }
    const auto read = dialogue::readKeyTags(text, actions);
    return read ? "" : read.error();
}

bool leavesKeyTagOpen(std::string_view text) {
    const std::size_t last = text.rfind("[key=");
    return last != nowhere && !text.substr(0, last).ends_with('\\') && !text.substr(last).contains(']');
}

std::vector<std::string> namesIn(const dialogue::Expression& expression) {
    std::vector<std::string> names = expression.variables();
    std::ranges::copy(expression.calls(), std::back_inserter(names));
    return names;
}

class WordingChecker {
public:
    explicit WordingChecker(Inspection& inspection) : inspection_(inspection) {}

    void checkDialogue(const dialogue::Program& program) {
        for (const dialogue::Expression& expression : program.expressions) {
            std::ranges::copy(namesIn(expression), std::inserter(dialogueNames_, dialogueNames_.end()));
        }
        for (const dialogue::Translatable& line : program.files.front().strings) {
            dialogueKeys_.insert(line.text);
            if (line.context != dialogue::speakerContext) {
                // A line's id may stand for its text.
                dialogueKeys_.insert(line.context);
            } else if (isDoubtfulName(Parsed(line.text, line.where, inspection_.game.actions).markup)) {
                inspection_.add(Severity::Warning, "doubtful-speaker", line.where,
                                inQuotes(line.text) + R"( is shown as a speaker's name, since a colon follows it; )"
                                                      R"(in narration, write the colon as "\:")");
            }
        }
    }

    void checkScripts() {
        const GameDefinition& game = inspection_.game;
        for (const Reference& text : game.kitMentions.texts) {
            checkKeyTags(text.name, text.where);
        }
        for (const std::string& file : scriptFilesOf(game)) {
            for (const SourceText& text : findLuaTexts(readGameText(game, file).value_or(""), file)) {
                checkKeyTags(text.text, text.where);
                checkKeyTags(text.plural, text.where);
                std::string& plural = scriptTexts_[text.text];
                plural = plural.empty() ? text.plural : plural;
            }
        }
        for (const WrittenCall& call : inspection_.mentions.calls) {
            if (call.literal(0) != nullptr && isAmong(call.function, " ui.message ui.choose draw.text ")) {
                checkKeyTags(*call.literal(0), call.where);
            }
        }
    }

    /// Goes last. A file that is missing, or has faults of syntax, is reported where it is loaded.
    void checkCatalog(const std::string& file) {
        Diagnostics ignored;
        for (const PoEntry& entry : readPoEntries(inspection_.game.folder.readText(file).value_or(""), file, ignored)) {
            const auto scripted = entry.context.empty() ? scriptTexts_.find(entry.text) : scriptTexts_.end();
            for (const std::string& translation : entry.translations) {
                if (entry.isFuzzy || entry.text.empty() || translation.empty()) {
                    continue;
                }
                if (dialogueKeys_.contains(entry.text)) {
                    checkSpoken(entry, translation);
                }
                if (scripted != scriptTexts_.end()) {
                    checkShown(entry, translation);
                    checkFormat(entry, scripted->second, translation);
                }
            }
        }
    }

private:
    void checkKeyTags(const std::string& text, const SourceLocation& where) {
        if (std::string fault = faultInKeyTags(text, inspection_.game.actions); !fault.empty()) {
            inspection_.add(Severity::Error, "unknown-action", where, std::move(fault));
        }
    }

    void report(const PoEntry& entry, std::string_view fault, Severity severity = Severity::Error) {
        inspection_.add(severity, "bad-translation", entry.where,
                        fmt::format("in the translation of {}: {}", inQuotes(entry.text), fault));
    }

    void checkSpoken(const PoEntry& entry, const std::string& translation) {
        const Parsed parsed(translation, entry.where, inspection_.game.actions);
        if (parsed.faults.hasErrors()) {
            report(entry, parsed.faults.all().front().message);
            return;
        }
        if (hasPiece(parsed.markup,
                     [](const Piece& it) { return it.kind == Piece::Kind::Closing && it.text == "if"; })) {
            report(entry, R"(a "[/if]" has no "[if …]")");
        }
        if (leavesKeyTagOpen(translation) && !leavesKeyTagOpen(entry.text)) {
            report(entry, R"(a "[key=" has no "]")");
        }
        for (const dialogue::Expression& expression : parsed.expressions) {
            for (const std::string& name : namesIn(expression)) {
                if (!dialogueNames_.contains(name) && !inspection_.environment.hasFunction(name) &&
                    variableIn(name, inspection_.environment).empty()) {
                    report(entry, "unknown name " + inQuotes(name) + "; flags and functions are not translated");
                }
            }
        }
    }

    void checkShown(const PoEntry& entry, const std::string& translation) {
        if (const std::string fault = faultInKeyTags(translation, inspection_.game.actions); !fault.empty()) {
            report(entry, fault);
        } else if (leavesKeyTagOpen(translation) && !leavesKeyTagOpen(entry.text)) {
            report(entry, R"(a "[key=" has no "]")");
        }
    }

    /// Lua fills codes in order, and ignores values that are left over: one plural form may do without its count.
    void checkFormat(const PoEntry& entry, const std::string& plural, const std::string& translation) {
        const std::optional<std::string> one = formatCodesOf(entry.text);
        const std::optional<std::string> many = formatCodesOf(plural);
        if (!one || !many) {
            return;
        }
        const std::string& wanted = many->size() > one->size() ? *many : *one;
        const std::optional<std::string> codes = formatCodesOf(translation);
        if (!codes) {
            if (!wanted.empty()) {
                report(entry, R"(a "%" begins no code that Lua knows; a percent sign is written "%%")");
            }
        } else if (*codes != wanted && *codes != *one && (plural.empty() || !wanted.starts_with(*codes))) {
            const bool stopsScript = !wanted.empty() && !wanted.starts_with(*codes);
            report(entry,
                   fmt::format("it has {} where the original has {}; keep the same codes in the same order",
                               listOfCodes(*codes), listOfCodes(wanted)),
                   stopsScript ? Severity::Error : Severity::Warning);
        }
    }

    Inspection& inspection_;
    Names dialogueKeys_;
    /// The variables and functions that the dialogue itself uses, which are checked there.
    Names dialogueNames_;
    /// Each with its plural.
    ById<std::string> scriptTexts_;
};

} // namespace

void checkWording(Inspection& inspection) {
    WordingChecker checker(inspection);
    for (const auto& [file, program] : inspection.dialogues) {
        if (program) {
            checker.checkDialogue(*program);
        }
    }
    checker.checkScripts();
    for (const std::string& language : inspection.game.languages) {
        checker.checkCatalog("locale/" + language + ".po");
    }
}

} // namespace diorama
