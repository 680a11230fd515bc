#include "base/limits.h"
#include "base/text.h"
#include "dialogue/expression/tokens.h"

#include <algorithm>
#include <array>

namespace diorama::dialogue {
namespace {

/// How tightly an operator binds, loosest first, as in GDScript.
enum class Binding { Choice, Or, And, Not, Comparison, Sum, Product, Sign };

struct Infix {
    std::string_view text;
    Binding binding;
    Term::Kind kind;
    std::optional<Operator> operation;
};

constexpr std::array<Infix, 17> infixes{{
    {"if", Binding::Choice, Term::Kind::Choice},
    {"or", Binding::Or, Term::Kind::Or},
    {"||", Binding::Or, Term::Kind::Or},
    {"and", Binding::And, Term::Kind::And},
    {"&&", Binding::And, Term::Kind::And},
    {"==", Binding::Comparison, Term::Kind::Binary, Operator::Equal},
    {"!=", Binding::Comparison, Term::Kind::Binary, Operator::Unequal},
    {"<", Binding::Comparison, Term::Kind::Binary, Operator::Less},
    {"<=", Binding::Comparison, Term::Kind::Binary, Operator::AtMost},
    {">", Binding::Comparison, Term::Kind::Binary, Operator::Greater},
    {">=", Binding::Comparison, Term::Kind::Binary, Operator::AtLeast},
    {"in", Binding::Comparison, Term::Kind::Binary, Operator::In},
    {"+", Binding::Sum, Term::Kind::Binary, Operator::Add},
    {"-", Binding::Sum, Term::Kind::Binary, Operator::Subtract},
    {"*", Binding::Product, Term::Kind::Binary, Operator::Multiply},
    {"/", Binding::Product, Term::Kind::Binary, Operator::Divide},
    {"%", Binding::Product, Term::Kind::Binary, Operator::Remainder},
}};

const Infix* findInfix(std::string_view text) {
    const auto found = std::ranges::find(infixes, text, &Infix::text);
    return found == infixes.end() ? nullptr : &*found;
}

/// After a fault it skips to the end, so every loop stops and only the first fault is kept.
class Parser {
public:
    explicit Parser(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

    std::expected<Term, TermFault> parse() {
        Term term = statement();
        // Dialogue Manager passes over a colon at the end, so real files have them.
        accept(":");
        if (peek().kind != Token::Kind::End) {
            failExpecting("an operator or the end of the expression");
        }
        if (fault_) {
            return std::unexpected(*fault_);
        }
        return term;
    }

private:
    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
        return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
    }

    bool accept(std::string_view text) {
        const bool found = peek().text == text;
        next_ += found ? 1 : 0;
        return found;
    }

    void expect(std::string_view text) {
        if (!accept(text)) {
            failExpecting(inQuotes(text));
        }
    }

    void fail(std::string message) {
        if (!fault_) {
            fault_ = {peek().offset, std::move(message)};
        }
        next_ = tokens_.size();
    }

    void failExpecting(const std::string& wanted) {
        if (peek().kind == Token::Kind::Excess) {
            fail("the expression is over the limit of " + std::to_string(mostTokens) + " words and signs");
        }
        const std::string found =
            peek().kind == Token::Kind::End ? "the expression ends" : "found " + inQuotes(peek().text);
        fail("expected " + wanted + ", but " + found + (peek().text == "=" ? "; \"==\" compares" : ""));
    }

    void limitDepth(int depth) {
        if (depth > limits::nesting) {
            fail("the expression is nested deeper than the limit of " + std::to_string(limits::nesting));
        }
    }

    void adopt(Term& parent, Term child) {
        parent.depth = std::max(parent.depth, child.depth + 1);
        parent.operands.push_back(std::move(child));
        limitDepth(parent.depth);
    }

    /// Makes `term` the first operand of `parent`, which takes its place.
    void wrap(Term& term, Term parent) {
        adopt(parent, std::move(term));
        term = std::move(parent);
    }

    Term statement() {
        Term term = expression(Binding::Choice);
        const Token& sign = peek();
        const Infix* compound = sign.text.ends_with('=') ? findInfix(sign.text.substr(0, 1)) : nullptr;
        if (sign.text != "=" && compound == nullptr) {
            return term;
        }
        if (term.kind != Term::Kind::Name && term.kind != Term::Kind::Element) {
            fail("only a variable, a member or an element can be assigned to; \"==\" compares");
        }
        ++next_;
        wrap(term, {.kind = Term::Kind::Assign,
                    .offset = sign.offset,
                    .operation = compound != nullptr ? compound->operation : std::nullopt});
        adopt(term, expression(Binding::Choice));
        return term;
    }

    Term expression(Binding loosest) {
        limitDepth(recursion_++);
        Term term = prefixed();
        while (extend(term, loosest)) {
        }
        --recursion_;
        return term;
    }

    /// Takes one infix operator and its right side, if it binds tightly enough.
    bool extend(Term& term, Binding loosest) {
        const std::size_t offset = peek().offset;
        const bool negated = peek().text == "not" && peek(1).text == "in";
        const Infix* infix = findInfix(peek(negated ? 1 : 0).text);
        if (infix == nullptr || infix->binding < loosest) {
            return false;
        }
        next_ += negated ? 2 : 1;
        wrap(term, {.kind = infix->kind, .offset = offset, .operation = infix->operation});
        adopt(term, expression(static_cast<Binding>(static_cast<int>(infix->binding) + 1)));
        if (infix->kind == Term::Kind::Choice) {
            expect("else");
            adopt(term, expression(Binding::Choice));
        }
        if (negated) {
            term.isBracketed = true;
            wrap(term, {Term::Kind::Not, offset});
        }
        return true;
    }

    Term prefixed() {
        Term term{Term::Kind::Not, peek().offset};
        if (accept("not") || accept("!")) {
            adopt(term, expression(Binding::Not));
        } else if (peek().text == "-" || peek().text == "+") {
            term.kind = Term::Kind::Binary;
            term.operation = findInfix(tokens_[next_++].text)->operation;
            adopt(term, {.offset = term.offset, .constant = 0});
            adopt(term, expression(Binding::Sign));
        } else {
            term = primary();
            while (addSuffix(term)) {
            }
        }
        return term;
    }

    Term primary() {
        const Token& token = peek();
        Term term{.offset = token.offset, .constant = token.constant};
        if (accept("(")) {
            term = expression(Binding::Choice);
            term.isBracketed = true;
            expect(")");
        } else if (accept("[")) {
            term.kind = Term::Kind::List;
            addList(term, "]");
        } else if (accept("{")) {
            term.kind = Term::Kind::Table;
            addList(term, "}");
        } else if (accept("true") || accept("false")) {
            term.constant = token.text == "true";
        } else if (token.kind == Token::Kind::Constant || token.text == "null") {
            ++next_;
        } else if (token.kind == Token::Kind::Word && findInfix(token.text) == nullptr) {
            ++next_;
            term.name = token.text;
            term.kind = accept("(") ? Term::Kind::Function : Term::Kind::Name;
            if (term.kind == Term::Kind::Function) {
                addList(term, ")");
                term.constant = constantsOf(term.operands);
            }
        } else {
            failExpecting("a value");
        }
        return term;
    }

    static Value constantsOf(std::span<const Term> terms) {
        Array constants;
        for (const Term& term : terms) {
            if (term.kind != Term::Kind::Constant) {
                return {};
            }
            constants.push_back(term.constant);
        }
        return constants;
    }

    void addList(Term& term, std::string_view closing) {
        while (!accept(closing)) {
            if (term.kind == Term::Kind::Table) {
                addKey(term);
            }
            adopt(term, expression(Binding::Choice));
            if (!accept(",")) {
                expect(closing);
                return;
            }
        }
    }

    /// `"key":` or `key =`.
    void addKey(Term& table) {
        if (peek().kind == Token::Kind::Word && peek(1).text == "=") {
            adopt(table, {.offset = peek().offset, .constant = std::string(peek().text)});
            next_ += 2;
        } else {
            adopt(table, expression(Binding::Choice));
            expect(":");
        }
    }

    bool addSuffix(Term& term) {
        const Token& sign = peek();
        if (accept("[")) {
            wrap(term, {.kind = Term::Kind::Element, .offset = sign.offset, .skipsNull = term.skipsNull});
            adopt(term, expression(Binding::Choice));
            expect("]");
        } else if (accept(".") || accept("?.")) {
            addMember(term, term.skipsNull || sign.text == "?.");
        } else {
            return false;
        }
        return true;
    }

    void addMember(Term& term, bool skipsNull) {
        const Token& word = peek();
        if (word.kind != Token::Kind::Word) {
            failExpecting("a name");
            return;
        }
        ++next_;
        const std::string member(word.text);
        const std::string dotted = term.kind == Term::Kind::Name ? term.name + '.' + member : "";
        if (accept("(")) {
            wrap(term, {Term::Kind::Method, dotted.empty() ? word.offset : term.offset, dotted, member});
            addList(term, ")");
        } else if (term.kind == Term::Kind::Name) {
            term.name = dotted;
            limitDepth(++term.depth);
        } else {
            wrap(term, {Term::Kind::Element, word.offset});
            adopt(term, {.offset = word.offset, .constant = member});
        }
        term.skipsNull = skipsNull;
    }

    std::vector<Token> tokens_;
    std::size_t next_ = 0;
    int recursion_ = 0;
    std::optional<TermFault> fault_;
};

} // namespace

std::expected<Term, TermFault> parseTerm(std::string_view text) {
    auto tokens = tokenize(text);
    if (!tokens) {
        return std::unexpected(tokens.error());
    }
    return Parser(std::move(*tokens)).parse();
}

} // namespace diorama::dialogue
