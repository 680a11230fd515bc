#include "base/limits.h"
#include "base/text.h"
#include "dialogue/expression/builtins.h"
#include "dialogue/expression/term.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama::dialogue {
namespace {

/// A variable, and the keys that lead from it to a member or an element.
struct Place {
    std::string_view variable;
    Array keys;
};

/// After a fault everything evaluates to null and the environment is left alone, so callers need not check at each
/// step.
class Evaluator {
public:
    explicit Evaluator(Environment& environment) : environment_(environment) {}

    template <class T>
    std::expected<T, TermFault> finish(T result) {
        if (fault_) {
            return std::unexpected(std::move(*fault_));
        }
        return result;
    }

    Value value(const Term& term) {
        if (fault_) {
            return {};
        }
        switch (term.kind) {
        case Term::Kind::Constant:
            return term.constant;
        case Term::Kind::Name:
            return read(term, placeOf(term));
        case Term::Kind::List:
            return arguments(term);
        case Term::Kind::Table:
            return table(term);
        case Term::Kind::Element:
        case Term::Kind::Binary:
            return binary(term);
        case Term::Kind::Function:
        case Term::Kind::Method:
            return call(term);
        case Term::Kind::Not:
            return !holds(term.operands[0]);
        case Term::Kind::And:
            return holds(term.operands[0]) && holds(term.operands[1]);
        case Term::Kind::Or:
            return holds(term.operands[0]) || holds(term.operands[1]);
        case Term::Kind::Choice:
            return value(term.operands[holds(term.operands[1]) ? 0 : 2]);
        case Term::Kind::Assign:
            assign(term);
            break;
        }
        return {};
    }

    Array arguments(const Term& term) {
        Array values;
        std::size_t weight = 0;
        for (const Term& operand : std::span(term.operands).subspan(term.kind == Term::Kind::Method ? 1 : 0)) {
            weight += weightOf(values.emplace_back(value(operand)));
            // A short list can name one large value any number of times.
            if (weight > limits::textBytes) {
                fail(term, "these values together are over the limit of 16 MB");
            }
        }
        return values;
    }

private:
    bool holds(const Term& term) { return isTruthy(value(term)); }

    void fail(const Term& term, std::string message) {
        if (!fault_) {
            fault_ = {term.offset, std::move(message)};
        }
    }

    Value take(const Term& term, Outcome outcome, bool involvesNull = false) {
        if (outcome) {
            return std::move(*outcome);
        }
        if (!involvesNull || !environment_.forgivesNull()) {
            fail(term, std::move(outcome.error()));
        }
        return {};
    }

    Value combine(const Term& term, const Value& left, const Value& right) {
        return take(term, operate(*term.operation, left, right), left.isNull() || right.isNull());
    }

    Value element(const Term& term, const Value& container, const Value& key) {
        if (container.isNull() && term.skipsNull) {
            return {};
        }
        // A stand-in has none of the members of the game's own object.
        const bool standsIn = container.isNull() || !key.number();
        return take(term, elementOf(container, key), standsIn);
    }

    /// A term's value where it already stands somewhere. Conditions are tested on every tick, and copying text
    /// allocates.
    [[nodiscard]] const Value* borrowed(const Term& term) const {
        if (term.kind == Term::Kind::Constant) {
            return &term.constant;
        }
        return term.kind == Term::Kind::Name ? environment_.peek(term.name) : nullptr;
    }

    Value binary(const Term& term) {
        if (const Value *left = borrowed(term.operands[0]), *right = borrowed(term.operands[1]);
            left != nullptr && right != nullptr && term.kind == Term::Kind::Binary) {
            return combine(term, *left, *right);
        }
        const Value left = value(term.operands[0]);
        const Value right = value(term.operands[1]);
        return term.kind == Term::Kind::Element ? element(term, left, right) : combine(term, left, right);
    }

    Value table(const Term& term) {
        const Array parts = arguments(term);
        Dictionary entries;
        for (std::size_t at = 0; at < parts.size(); at += 2) {
            entry(entries, parts[at]) = parts[at + 1];
        }
        return entries;
    }

    static bool isPlace(const Term& term) {
        return term.kind == Term::Kind::Name || (term.kind == Term::Kind::Element && isPlace(term.operands[0]));
    }

    Place placeOf(const Term& term) {
        if (term.kind == Term::Kind::Element) {
            Place place = placeOf(term.operands[0]);
            place.keys.push_back(value(term.operands[1]));
            return place;
        }
        const std::string_view name = term.name;
        const std::string_view variable = variableIn(name, environment_);
        if (variable.empty() || variable == name) {
            return {name};
        }
        Place place{variable};
        for (const std::string_view member : split(name.substr(variable.size() + 1), '.')) {
            place.keys.emplace_back(std::string(member));
        }
        return place;
    }

    Value read(const Term& term, const Place& place) {
        Value found = take(term, environment_.get(place.variable));
        for (const Value& key : place.keys) {
            found = element(term, found, key);
        }
        return found;
    }

    /// `container` with `replacement` at the end of `keys`.
    Value replaced(const Term& term, Value container, std::span<const Value> keys, Value replacement) {
        if (keys.empty()) {
            return replacement;
        }
        if (environment_.forgivesNull() && container.as<Array>() == nullptr && container.as<Dictionary>() == nullptr) {
            container = Dictionary();
        }
        Value inner = replaced(term, element(term, container, keys[0]), keys.subspan(1), std::move(replacement));
        const auto done = setElement(container, keys[0], std::move(inner));
        if (!done) {
            take(term, std::unexpected(done.error()), keys[0].isNull());
        }
        return container;
    }

    void write(const Term& term, const Place& place, Value replacement) {
        Value whole = place.keys.empty() ? Value() : take(term, environment_.get(place.variable));
        whole = take(term, withinLimits(replaced(term, std::move(whole), place.keys, std::move(replacement))));
        if (fault_) {
            return;
        }
        if (const auto done = environment_.set(place.variable, std::move(whole)); !done) {
            fail(term, done.error());
        }
    }

    void assign(const Term& term) {
        const Term& target = term.operands[0];
        Value result = value(term.operands[1]);
        if (!isPlace(target)) {
            // Values are copies, so a change to what a call returned would be lost.
            take(term, std::unexpected("cannot assign to a part of what a call returns"), true);
            return;
        }
        const Place place = placeOf(target);
        if (term.operation) {
            result = combine(term, read(target, place), result);
        }
        write(target, place, std::move(result));
    }

    Value builtin(const Term& term, const Builtin& found, Array& values) {
        const bool involvesNull = std::ranges::any_of(values, &Value::isNull);
        return take(term, invoke(found, values, environment_), involvesNull);
    }

    Value call(const Term& term) {
        const bool isGames = callsGame(term, environment_);
        if (!isGames && term.kind == Term::Kind::Method) {
            return method(term);
        }
        if (const Array* constants = term.constant.as<Array>(); isGames && constants != nullptr) {
            return take(term, environment_.call(term.name, *constants));
        }
        Array values = arguments(term);
        if (fault_) {
            return {};
        }
        return isGames ? take(term, environment_.call(term.name, values))
                       : builtin(term, *findFunction(term.name), values);
    }

    Value method(const Term& term) {
        const Term& owner = term.operands[0];
        const std::optional<Place> place = isPlace(owner) ? std::optional(placeOf(owner)) : std::nullopt;
        Value receiver = place ? read(owner, *place) : value(owner);
        if (receiver.isNull() && term.skipsNull) {
            return {};
        }
        const std::string& name = *term.constant.as<std::string>();
        const Builtin* found = findMethod(receiver, name);
        if (found == nullptr) {
            return take(term, std::unexpected(fmt::format("{} has no method {}", kindOf(receiver), inQuotes(name))),
                        true);
        }
        Array values = arguments(term);
        values.insert(values.begin(), std::move(receiver));
        Value result = builtin(term, *found, values);
        if (found->changesReceiver && place) {
            write(owner, *place, std::move(values[0]));
        }
        return result;
    }

    Environment& environment_;
    std::optional<TermFault> fault_;
};

} // namespace

std::string_view variableIn(std::string_view name, const Environment& environment) {
    while (!name.empty() && !environment.hasVariable(name)) {
        const std::size_t dot = name.rfind('.');
        name = name.substr(0, dot == std::string_view::npos ? 0 : dot);
    }
    return name;
}

bool callsGame(const Term& term, const Environment& environment) {
    if (term.kind == Term::Kind::Function) {
        return environment.hasFunction(term.name) || findFunction(term.name) == nullptr;
    }
    return term.kind == Term::Kind::Method && !term.name.empty() &&
           (environment.hasFunction(term.name) || variableIn(term.operands[0].name, environment).empty());
}

std::expected<Value, TermFault> evaluateTerm(const Term& term, Environment& environment) {
    Evaluator evaluator(environment);
    return evaluator.finish(evaluator.value(term));
}

std::expected<Array, TermFault> evaluateArguments(const Term& term, Environment& environment) {
    Evaluator evaluator(environment);
    return evaluator.finish(evaluator.arguments(term));
}

} // namespace diorama::dialogue
