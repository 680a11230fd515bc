#include "content/translation/plural_rule.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace diorama {
namespace {

using Number = std::uint64_t;
using Formula = std::function<Number(Number)>;

/// Several times the longest that a language needs. It bounds the depth of the parser too.
constexpr std::size_t longestFormula = 1000;
constexpr std::int64_t mostForms = 100;

struct Operator {
    std::string_view sign;
    int precedence;
    Number (*apply)(Number, Number);
};

/// Where one sign starts another, the longer comes first.
constexpr std::array<Operator, 13> operators{{
    {"||", 1, [](Number a, Number b) { return Number{a != 0 || b != 0}; }},
    {"&&", 2, [](Number a, Number b) { return Number{a != 0 && b != 0}; }},
    {"==", 3, [](Number a, Number b) { return Number{a == b}; }},
    {"!=", 3, [](Number a, Number b) { return Number{a != b}; }},
    {"<=", 4, [](Number a, Number b) { return Number{a <= b}; }},
    {">=", 4, [](Number a, Number b) { return Number{a >= b}; }},
    {"<", 4, [](Number a, Number b) { return Number{a < b}; }},
    {">", 4, [](Number a, Number b) { return Number{a > b}; }},
    {"+", 5, [](Number a, Number b) { return a + b; }},
    {"-", 5, [](Number a, Number b) { return a - b; }},
    {"*", 6, [](Number a, Number b) { return a * b; }},
    {"/", 6, [](Number a, Number b) { return b != 0 ? a / b : 0; }},
    {"%", 6, [](Number a, Number b) { return b != 0 ? a % b : 0; }},
}};

/// The part of C that gettext allows. After a fault, what it builds is never run.
class FormulaParser {
public:
    explicit FormulaParser(std::string_view text) : rest_(trimmed(text)) {}

    std::expected<Formula, std::string> parse() {
        Formula formula = choice();
        require(rest_.empty(), "an operator");
        if (!fault_.empty()) {
            return std::unexpected(fault_);
        }
        return formula;
    }

private:
    Formula choice() {
        Formula condition = operation(1);
        if (!take("?")) {
            return condition;
        }
        Formula then = choice();
        require(take(":"), "\":\"");
        return [test = std::move(condition), yes = std::move(then), no = choice()](Number n) {
            return test(n) != 0 ? yes(n) : no(n);
        };
    }

    Formula operation(int leastPrecedence) {
        Formula formula = operand();
        while (true) {
            const auto found =
                std::ranges::find_if(operators, [&](const Operator& known) { return rest_.starts_with(known.sign); });
            if (found == operators.end() || found->precedence < leastPrecedence) {
                return formula;
            }
            take(found->sign);
            formula = [found, left = std::move(formula), right = operation(found->precedence + 1)](Number n) {
                return found->apply(left(n), right(n));
            };
        }
    }

    Formula operand() {
        if (take("n")) {
            return [](Number n) { return n; };
        }
        if (take("!")) {
            return [inner = operand()](Number n) { return Number{inner(n) == 0}; };
        }
        if (take("(")) {
            Formula inner = choice();
            require(take(")"), "\")\"");
            return inner;
        }
        const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
        const auto number = parseInteger(digits);
        require(number.has_value(), "n or a number");
        take(digits);
        return [constant = static_cast<Number>(number.value_or(0))](Number) { return constant; };
    }

    bool take(std::string_view sign) {
        const bool found = rest_.starts_with(sign);
        rest_ = found ? trimmed(rest_.substr(sign.size())) : rest_;
        return found;
    }

    void require(bool holds, std::string_view wanted) {
        if (!holds && fault_.empty()) {
            fault_ = fmt::format("the formula of Plural-Forms needs {} {}", wanted,
                                 rest_.empty() ? "at its end" : "before " + inQuotes(rest_));
        }
    }

    std::string_view rest_;
    std::string fault_;
};

std::string_view setting(std::string_view header, std::string_view name) {
    for (const std::string_view part : split(header, ';')) {
        const std::size_t equals = part.find('=');
        if (equals != std::string_view::npos && trimmed(part.substr(0, equals)) == name) {
            return trimmed(part.substr(equals + 1));
        }
    }
    return {};
}

} // namespace

std::expected<PluralRule, std::string> PluralRule::parse(std::string_view header) {
    const auto count = parseInteger(setting(header, "nplurals"));
    const std::string_view text = setting(header, "plural");
    if (!count || *count < 1 || *count > mostForms || text.empty()) {
        return std::unexpected("Plural-Forms must look like \"nplurals=2; plural=(n != 1);\", not " + inQuotes(header));
    }
    if (text.size() > longestFormula) {
        return std::unexpected(
            fmt::format("the formula of Plural-Forms is over the limit of {} characters", longestFormula));
    }
    auto formula = FormulaParser(text).parse();
    if (!formula) {
        return std::unexpected(formula.error());
    }
    PluralRule rule;
    rule.formCount_ = static_cast<std::size_t>(*count);
    rule.formula_ = std::move(*formula);
    for (Number n = 0; n <= 1000; ++n) {
        if (rule.formula_(n) >= rule.formCount_) {
            return std::unexpected(fmt::format("Plural-Forms gives form {} when n is {}, but its last form is {}",
                                               rule.formula_(n), n, *count - 1));
        }
    }
    return rule;
}

std::size_t PluralRule::formFor(std::int64_t count) const {
    const Number size = count < 0 ? 0 - static_cast<Number>(count) : static_cast<Number>(count);
    return static_cast<std::size_t>(std::min<Number>(formula_(size), formCount_ - 1));
}

} // namespace diorama
