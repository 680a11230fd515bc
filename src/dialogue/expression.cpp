#include "dialogue/expression.h"

#include "base/text.h"
#include "dialogue/expression/builtins.h"
#include "dialogue/expression/term.h"

#include <algorithm>
#include <set>

namespace diorama::dialogue {
namespace {

/// Each once, in the order of the text.
struct NameList {
    std::vector<std::string> ordered;
    std::set<std::string_view> seen;

    void add(const std::string& name) {
        if (seen.insert(name).second) {
            ordered.push_back(name);
        }
    }
};

struct Names {
    NameList variables;
    NameList calls;
    NameList strings;
};

void collect(const Term& term, Names& names) {
    const bool dottedCall = term.kind == Term::Kind::Method && !term.name.empty();
    if (term.kind == Term::Kind::Name) {
        names.variables.add(term.name);
    } else if (term.kind == Term::Kind::Constant && term.constant.as<std::string>() != nullptr) {
        names.strings.add(*term.constant.as<std::string>());
    } else if (dottedCall || (term.kind == Term::Kind::Function && findFunction(term.name) == nullptr)) {
        names.calls.add(term.name);
    }
    for (const Term& operand : std::span(term.operands).subspan(dottedCall ? 1 : 0)) {
        collect(operand, names);
    }
}

Diagnostic locate(const TermFault& fault, std::string_view text, SourceLocation where,
                  Severity severity = Severity::Error) {
    if (where.column > 0) {
        where.column += countCodePoints(text.substr(0, fault.offset));
    }
    return {severity, std::move(where), fault.message};
}

} // namespace

struct Expression::Parsed {
    Term root;
    std::string text;
    SourceLocation where;
};

std::expected<Expression, Diagnostic> Expression::parse(std::string_view text, const SourceLocation& where) {
    auto root = parseTerm(text);
    if (!root) {
        return std::unexpected(locate(root.error(), text, where));
    }
    return Expression(std::make_shared<Parsed>(Parsed{std::move(*root), std::string(text), where}));
}

std::expected<Value, Diagnostic> Expression::evaluate(Environment& environment) const {
    auto value = evaluateTerm(parsed_->root, environment);
    if (!value) {
        return std::unexpected(locate(value.error(), parsed_->text, where()));
    }
    return std::move(*value);
}

std::expected<std::optional<Call>, Diagnostic> Expression::execute(Environment& environment) const {
    const Term& root = parsed_->root;
    if (callsGame(root, environment) || (root.kind == Term::Kind::Name && variableIn(root.name, environment).empty())) {
        auto arguments = evaluateArguments(root, environment);
        if (!arguments) {
            return std::unexpected(locate(arguments.error(), parsed_->text, where()));
        }
        return Call{root.name, std::move(*arguments), where()};
    }
    if (const auto value = evaluate(environment); !value) {
        return std::unexpected(value.error());
    }
    return std::nullopt;
}

std::vector<std::string> Expression::variables() const {
    Names names;
    collect(parsed_->root, names);
    return names.variables.ordered;
}

std::vector<std::string> Expression::calls() const {
    Names names;
    collect(parsed_->root, names);
    return names.calls.ordered;
}

std::vector<Diagnostic> Expression::faults(Environment& environment) const {
    std::vector<Diagnostic> located;
    for (const TermFault& fault : faultsIn(parsed_->root, environment)) {
        located.push_back(locate(fault, parsed_->text, where()));
    }
    return located;
}

std::vector<Diagnostic> Expression::doubts() const {
    std::vector<Diagnostic> located;
    for (const TermFault& doubt : doubtsAbout(parsed_->root)) {
        located.push_back(locate(doubt, parsed_->text, where(), Severity::Warning));
    }
    return located;
}

std::vector<std::string> Expression::strings() const {
    Names names;
    collect(parsed_->root, names);
    return names.strings.ordered;
}

bool Expression::assigns() const {
    return parsed_->root.kind == Term::Kind::Assign;
}

const SourceLocation& Expression::where() const {
    return parsed_->where;
}

} // namespace diorama::dialogue
