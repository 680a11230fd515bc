#pragma once

#include "dialogue/compiler/markup.h"
#include "dialogue/expression/operators.h"
#include "dialogue/line.h"
#include "dialogue/script.h"

#include <map>

namespace diorama::dialogue {

/// The index of an instruction.
using Address = std::size_t;

/// Text to show, and the key of its translations.
struct Phrase {
    std::string key;
    Markup markup;
};

struct Speech {
    Phrase speaker;
    Phrase text;
    std::vector<std::string> tags;
    std::string id;
    SourceLocation where;
};

/// A line and those spoken with it.
struct Say {
    std::vector<Speech> speeches;
};

/// Responses. With none allowed, it goes to `otherwise`.
struct Offer {
    struct Option {
        Speech speech;
        std::optional<Expression> condition;
        Address target = 0;
    };
    std::vector<Option> options;
    Address otherwise = 0;
};

/// A group of `%` lines. With none allowed, it goes to `otherwise`.
struct Draw {
    struct Lot {
        double weight = 1;
        std::optional<Expression> condition;
        Address target = 0;
    };
    std::vector<Lot> lots;
    Address otherwise = 0;
};

struct Match {
    struct Case {
        Operator comparison = Operator::Equal;
        Expression value;
        Address target = 0;
    };
    Expression subject;
    std::vector<Case> cases;
    Address otherwise = 0;
};

/// Goes on if the condition holds.
struct Test {
    Expression condition;
    Address otherwise = 0;
};

struct GoTo {
    Address target = 0;
};

/// A jump as the author wrote it. Linking turns one to a known title, with no return, into a `GoTo`.
struct Jump {
    Phrase title;
    bool returns = false;
    /// Whose titles and imports it sees.
    std::size_t file = 0;
};

struct Instruction {
    std::variant<GoTo, Say, Offer, Draw, Match, Test, Jump, Mutation> action;
    SourceLocation where;
};

/// Every file's instructions in one list, the first file's first.
struct Program {
    struct File {
        std::string name;
        std::vector<std::string> titles;
        std::map<std::string, Address, std::less<>> addresses;
        /// Each alias, and its file; none if that could not be read.
        std::map<std::string, std::optional<std::size_t>, std::less<>> imports;
        std::vector<Translatable> strings;
    };

    std::vector<Instruction> instructions;
    /// For each, the length of the code that it works out, as a measure of that work.
    std::vector<std::size_t> sourceBytes;
    std::vector<File> files;
    std::vector<std::string> usings;
    std::vector<Expression> expressions;
};

/// Returns from a `=><`, or else ends the conversation.
inline constexpr std::string_view endTitle = "END";
inline constexpr std::string_view endAllTitle = "END!";

/// Finds `title` or `alias/title` as a file sees it. The error is a whole message.
[[nodiscard]] std::expected<Address, std::string> findTitle(const Program& program, std::size_t file,
                                                            std::string_view title);

} // namespace diorama::dialogue
