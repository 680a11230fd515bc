#pragma once

#include "dialogue/expression/operators.h"

namespace diorama::dialogue {

/// One node of an expression's tree.
struct Term {
    enum class Kind {
        Constant,
        /// The variable `name`.
        Name,
        /// Operands: the elements.
        List,
        /// Operands: keys and values in turn.
        Table,
        /// `a[b]`, and `.b` after anything but a name. Operands: container and key.
        Element,
        /// The function `name`. Operands: the arguments, which `constant` lists too if all are constants.
        Function,
        /// The method named by `constant`. Operands: receiver, then arguments. If the receiver is a plain name, this
        /// may be the environment's function `name` instead.
        Method,
        Not,
        And,
        Or,
        Binary,
        /// Operands: the value if true, the condition, the value if false.
        Choice,
        /// `a = b`, and with `operation`, `a += b`.
        Assign,
    };

    Kind kind = Kind::Constant;
    /// Bytes from the start of the expression.
    std::size_t offset = 0;
    std::string name;
    Value constant;
    std::optional<Operator> operation;
    /// At or after a `?.`
    bool skipsNull = false;
    /// Brackets, or the spelling `not in`, leave no doubt about how it is grouped.
    bool isBracketed = false;
    int depth = 0;
    std::vector<Term> operands;
};

/// A fault, some bytes from the start of the expression.
struct TermFault {
    std::size_t offset = 0;
    std::string message;
};

[[nodiscard]] std::expected<Term, TermFault> parseTerm(std::string_view text);

[[nodiscard]] std::expected<Value, TermFault> evaluateTerm(const Term& term, Environment& environment);

/// See `Expression::faults` and `Expression::doubts`.
[[nodiscard]] std::vector<TermFault> faultsIn(const Term& term, Environment& environment);
[[nodiscard]] std::vector<TermFault> doubtsAbout(const Term& term);

/// Whether evaluating this term, apart from its arguments, is a call to the environment.
[[nodiscard]] bool callsGame(const Term& term, const Environment& environment);

/// The arguments of a function or method.
[[nodiscard]] std::expected<Array, TermFault> evaluateArguments(const Term& term, Environment& environment);

/// The longest start of a dotted name that is one of the environment's variables; empty if there is none.
[[nodiscard]] std::string_view variableIn(std::string_view name, const Environment& environment);

} // namespace diorama::dialogue
