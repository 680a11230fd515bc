#include "base/text.h"
#include "dialogue/button_waits.h"
#include "dialogue/expression/builtins.h"
#include "dialogue/expression/term.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama::dialogue {
namespace {

class CallReviewer {
public:
    explicit CallReviewer(Environment& environment) : environment_(environment) {}

    std::vector<TermFault> faults;

    void review(const Term& term) {
        const bool isGames = callsGame(term, environment_);
        if (term.kind == Term::Kind::Function && !isGames) {
            reviewCount(term, *findFunction(term.name));
        } else if (term.kind == Term::Kind::Function && lowercase(term.name) == "wait") {
            reviewWait(term);
        } else if (term.kind == Term::Kind::Method && !isGames) {
            reviewMethod(term);
        } else if (term.kind == Term::Kind::Element && term.operands[1].constant.as<std::string>() != nullptr) {
            reviewMember(term, sampleOf(term.operands[0]), toText(term.operands[1].constant));
        } else if (term.kind == Term::Kind::Name) {
            reviewName(term);
        }
        // The receiver of the environment's own `a.b()` is only a part of its name.
        for (const Term& operand : std::span(term.operands).subspan(isGames && term.kind == Term::Kind::Method)) {
            review(operand);
        }
    }

private:
    /// A value of the kind that the term will have, or null if only running it can tell.
    Value sampleOf(const Term& term) {
        switch (term.kind) {
        case Term::Kind::Constant:
            return term.constant;
        case Term::Kind::List:
            return Array();
        case Term::Kind::Table:
            return Dictionary();
        case Term::Kind::Name:
            return environment_.hasVariable(term.name) ? environment_.get(term.name).value_or(Value()) : Value();
        default:
            return {};
        }
    }

    void reviewCount(const Term& term, const Builtin& builtin) {
        if (auto fits = checkCount(builtin, term.operands.size()); !fits) {
            faults.push_back({term.offset, std::move(fits.error())});
        }
    }

    void reviewWait(const Term& term) {
        for (const Term& operand : term.operands) {
            if (operand.kind == Term::Kind::List) {
                reviewWait(operand);
            } else if (operand.kind == Term::Kind::Constant) {
                if (const auto awaited = actionsAwaitedBy({"wait", Array{operand.constant}}, environment_.actions());
                    !awaited) {
                    faults.push_back({operand.offset, awaited.error()});
                }
            }
        }
    }

    void reviewMethod(const Term& term) {
        const Value sample = sampleOf(term.operands[0]);
        const std::string name = toText(term.constant);
        Array receivers{sample};
        if (sample.isNull()) {
            receivers = {"", Array(), Dictionary()};
        } else if (term.operands[0].kind == Term::Kind::Name && (sample.number() || sample.as<bool>() != nullptr)) {
            // A flag can be given text later, but never a collection.
            receivers = {""};
        }
        std::vector<std::string> known;
        for (const Value& receiver : receivers) {
            if (const Builtin* method = findMethod(receiver, name)) {
                reviewCount(term, *method);
                return;
            }
            std::ranges::copy(methodNames(receiver), std::back_inserter(known));
        }
        faults.push_back(
            {term.offset,
             fmt::format("{} method {}{}", sample.isNull() ? "there is no" : fmt::format("{} has no", kindOf(sample)),
                         inQuotes(name), suggestion(name, known))});
    }

    void reviewName(const Term& term) {
        const std::string_view variable = variableIn(term.name, environment_);
        if (!variable.empty() && variable != term.name && !environment_.hasFunction(term.name)) {
            reviewMember(term, environment_.get(variable).value_or(Value()), term.name.substr(variable.size() + 1));
        }
    }

    void reviewMember(const Term& term, const Value& sample, const std::string& member) {
        if (!sample.isNull() && sample.as<Dictionary>() == nullptr) {
            const bool isMethod = findMethod(sample, member) != nullptr;
            faults.push_back({term.offset, fmt::format("{} has no member {}{}", kindOf(sample), inQuotes(member),
                                                       isMethod ? fmt::format("; write {}()", member) : "")});
        }
    }

    Environment& environment_;
};

bool isBareComparison(const Term& term) {
    constexpr std::array comparisons{Operator::Equal,   Operator::Unequal, Operator::Less, Operator::AtMost,
                                     Operator::Greater, Operator::AtLeast, Operator::In};
    return term.kind == Term::Kind::Binary && !term.isBracketed && std::ranges::count(comparisons, term.operation) > 0;
}

void addDoubts(const Term& term, std::vector<TermFault>& doubts) {
    const auto isBareAnd = [](const Term& side) { return side.kind == Term::Kind::And && !side.isBracketed; };
    if (term.kind == Term::Kind::Or && std::ranges::any_of(term.operands, isBareAnd)) {
        doubts.push_back({term.offset, R"("and" and "or" are mixed without brackets; here "and" goes first, but )"
                                       "Dialogue Manager reads them from left to right"});
    } else if (term.kind == Term::Kind::Not && isBareComparison(term.operands[0])) {
        doubts.push_back({term.offset, R"("not" stands before a comparison without brackets; here it denies the whole )"
                                       "comparison, but in Dialogue Manager only its left side"});
    }
    for (const Term& operand : term.operands) {
        addDoubts(operand, doubts);
    }
}

} // namespace

std::vector<TermFault> faultsIn(const Term& term, Environment& environment) {
    CallReviewer reviewer(environment);
    reviewer.review(term);
    return std::move(reviewer.faults);
}

std::vector<TermFault> doubtsAbout(const Term& term) {
    std::vector<TermFault> doubts;
    addDoubts(term, doubts);
    return doubts;
}

} // namespace diorama::dialogue
