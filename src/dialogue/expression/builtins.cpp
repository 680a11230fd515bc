#include "dialogue/expression/builtins.h"

#include "base/text.h"
#include "dialogue/expression/operators.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace diorama::dialogue {
namespace {

using Use = const Builtin::Use&;
using Text = std::string;

bool fits(const Value& value, char letter) {
    constexpr std::string_view letters = "--NNSAD";
    const char capital = letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
    return capital == 'V' || capital == letters[value.held.index()];
}

std::string_view lettersOf(const Builtin& builtin) {
    return builtin.signature.substr(0, builtin.signature.find('*'));
}

Outcome toInteger(const Value& value) {
    if (const auto* text = value.as<Text>()) {
        const Value parsed = parseSetting(*text);
        return toInteger(parsed.number() ? parsed : 0);
    }
    if (value.as<bool>() != nullptr) {
        return isTruthy(value) ? 1 : 0;
    }
    const std::optional<std::int64_t> whole = wholePart(value);
    return whole ? Value(*whole) : Outcome(std::unexpect, "cannot make an integer of " + inQuotes(toText(value)));
}

Outcome toReal(const Value& value) {
    if (const auto* text = value.as<Text>()) {
        return parseNumber(trimmed(*text)).value_or(0);
    }
    if (value.as<bool>() != nullptr) {
        return isTruthy(value) ? 1.0 : 0.0;
    }
    return value.number() ? Value(*value.number())
                          : Outcome(std::unexpect, "cannot make a number of " + inQuotes(toText(value)));
}

Outcome length(Use use) {
    if (const auto* text = use[0].as<Text>()) {
        return countCodePoints(*text);
    }
    if (const auto* elements = use[0].as<Array>()) {
        return std::ssize(*elements);
    }
    if (const auto* entries = use[0].as<Dictionary>()) {
        return std::ssize(*entries);
    }
    return std::unexpected(fmt::format("{} has no length", kindOf(use[0])));
}

Outcome joined(const Array& parts, std::string_view separator) {
    Text text;
    for (const Value& part : parts) {
        text.append(&part == parts.data() ? "" : separator).append(toText(part));
        if (text.size() > largestValue) {
            break;
        }
    }
    return withinLimits(std::move(text));
}

Array pieces(std::string_view text, std::string_view separator) {
    if (separator.empty()) {
        return charactersOf(text);
    }
    Array parts;
    for (std::size_t end = text.find(separator); end != Text::npos; end = text.find(separator)) {
        parts.emplace_back(Text(text.substr(0, end)));
        text.remove_prefix(end + separator.size());
    }
    parts.emplace_back(Text(text));
    return parts;
}

/// Changes the case of the Latin-1, Greek and Cyrillic letters whose two cases lie 32 apart.
Text withCase(std::string_view text, bool upper) {
    const auto isCapital = [](char32_t code) {
        return (code >= 'A' && code <= 'Z') || (code >= 0xC0 && code <= 0xDE && code != 0xD7) ||
               (code >= 0x391 && code <= 0x3A9 && code != 0x3A2) || (code >= 0x410 && code <= 0x42F);
    };
    Text changed;
    while (!text.empty()) {
        const char32_t code = takeCodePoint(text);
        const char32_t other = upper ? code - 32 : code + 32;
        appendUtf8(changed, isCapital(upper ? other : code) ? other : code);
    }
    return changed;
}

Outcome capitalize(Use use) {
    Text spaced = withCase(use.get<Text>(0), false);
    std::ranges::replace(spaced, '_', ' ');
    Array characters = charactersOf(spaced);
    for (std::size_t at = 0; at < characters.size(); ++at) {
        if (at == 0 || characters[at - 1] == " ") {
            characters[at] = withCase(toText(characters[at]), true);
        }
    }
    return joined(characters, "");
}

Outcome substring(Use use) {
    const Array all = charactersOf(use.get<Text>(0));
    const auto from =
        static_cast<std::ptrdiff_t>(std::clamp<std::int64_t>(wholePart(use[1]).value_or(0), 0, std::ssize(all)));
    const std::int64_t count = use.arguments.size() > 2 ? wholePart(use[2]).value_or(-1) : -1;
    const auto end = count < 0 || count > std::ssize(all) - from
                         ? all.end()
                         : all.begin() + from + static_cast<std::ptrdiff_t>(count);
    return joined(Array(all.begin() + from, end), "");
}

Outcome randomInteger(Environment& environment, std::int64_t a, std::int64_t b) {
    const auto low = static_cast<std::uint64_t>(std::min(a, b));
    const std::uint64_t count = static_cast<std::uint64_t>(std::max(a, b)) - low + 1;
    const std::uint64_t bits = environment.random().next();
    return static_cast<std::int64_t>(low + (count == 0 ? bits : bits % count));
}

Outcome rollDice(Use use) {
    const std::int64_t sides = wholePart(use[0]).value_or(0);
    return sides < 1 ? Outcome(std::unexpect, "a die needs at least one side")
                     : randomInteger(use.environment, 1, sides);
}

Outcome pickRandom(Use use) {
    const auto& elements = use.get<Array>(0);
    return elements.empty() ? Value() : elements[use.environment.random().next() % elements.size()];
}

Outcome shuffle(Use use) {
    auto& elements = use.get<Array>(0);
    for (std::size_t left = elements.size(); left > 1; --left) {
        std::swap(elements[left - 1], elements[use.environment.random().next() % left]);
    }
    return Value();
}

Outcome pop(Array& elements, bool last) {
    if (elements.empty()) {
        return Value();
    }
    const auto place = last ? elements.end() - 1 : elements.begin();
    Value taken = std::move(*place);
    elements.erase(place);
    return taken;
}

Outcome append(Use use) {
    use.get<Array>(0).push_back(use[1]);
    return Value();
}

Outcome eraseElement(Use use) {
    auto& elements = use.get<Array>(0);
    if (const auto found = std::ranges::find(elements, use[1]); found != elements.end()) {
        elements.erase(found);
    }
    return Value();
}

Outcome eraseKey(Use use) {
    return std::erase_if(use.get<Dictionary>(0), [&](const auto& pair) { return pair.first == use[1]; }) > 0;
}

template <class Container>
Outcome clear(Use use) {
    use.get<Container>(0).clear();
    return Value();
}

Outcome indexOf(Use use) {
    const auto& elements = use.get<Array>(0);
    const auto found = std::ranges::find(elements, use[1]);
    return found == elements.end() ? -1 : found - elements.begin();
}

Outcome getOr(Use use) {
    const Value* found = lookUp(use.get<Dictionary>(0), use[1]);
    if (found != nullptr) {
        return *found;
    }
    return use.arguments.size() > 2 ? use[2] : Value();
}

Outcome column(Use use, Value Dictionary::value_type::* part) {
    Array parts;
    for (const auto& pair : use.get<Dictionary>(0)) {
        parts.push_back(pair.*part);
    }
    return parts;
}

Outcome clamp(Use use) {
    const Value& raised = use[0].number() < use[1].number() ? use[1] : use[0];
    return raised.number() > use[2].number() ? use[2] : raised;
}

Outcome contains(Use use) {
    return operate(Operator::In, use[1], use[0]);
}

Outcome isEmpty(Use use) {
    return !isTruthy(use[0]);
}

constexpr Builtin functions[] = {
    {"str", "v*", [](Use use) { return joined(use.arguments, ""); }},
    {"int", "V", [](Use use) { return toInteger(use[0]); }},
    {"float", "V", [](Use use) { return toReal(use[0]); }},
    {"bool", "V", [](Use use) -> Outcome { return isTruthy(use[0]); }},
    {"len", "V", length},
    {"min", "NN*", [](Use use) -> Outcome { return *std::ranges::min_element(use.arguments, {}, &Value::number); }},
    {"max", "NN*", [](Use use) -> Outcome { return *std::ranges::max_element(use.arguments, {}, &Value::number); }},
    {"abs", "N", [](Use use) { return operate(Operator::Multiply, use[0], use[0].number() < 0.0 ? -1 : 1); }},
    {"sign", "N", [](Use use) -> Outcome { return int{use[0].number() > 0.0} - int{use[0].number() < 0.0}; }},
    {"clamp", "NNN", clamp},
    {"round", "N", [](Use use) { return toInteger(std::round(*use[0].number())); }},
    {"floor", "N", [](Use use) { return toInteger(std::floor(*use[0].number())); }},
    {"ceil", "N", [](Use use) { return toInteger(std::ceil(*use[0].number())); }},
    {"roll_dice", "N", rollDice},
    {"RollDice", "N", rollDice},
    {"randi", "", [](Use use) { return randomInteger(use.environment, 0, 0xFFFF'FFFF); }},
    {"randf", "", [](Use use) -> Outcome { return use.environment.random().unit(); }},
    {"randi_range", "NN",
     [](Use use) {
         return randomInteger(use.environment, wholePart(use[0]).value_or(0), wholePart(use[1]).value_or(0));
     }},
    {"randf_range", "NN",
     [](Use use) {
         return operate(Operator::Add, 0, use.environment.random().between(*use[0].number(), *use[1].number()));
     }},
};

constexpr Builtin methods[] = {
    {"length", "S", length},
    {"is_empty", "S", isEmpty},
    {"contains", "SS", contains},
    {"begins_with", "SS", [](Use use) -> Outcome { return use.get<Text>(0).starts_with(use.get<Text>(1)); }},
    {"ends_with", "SS", [](Use use) -> Outcome { return use.get<Text>(0).ends_with(use.get<Text>(1)); }},
    {"to_upper", "S", [](Use use) -> Outcome { return withCase(use.get<Text>(0), true); }},
    {"to_lower", "S", [](Use use) -> Outcome { return withCase(use.get<Text>(0), false); }},
    {"capitalize", "S", capitalize},
    {"strip_edges", "S", [](Use use) -> Outcome { return Text(trimmed(use.get<Text>(0))); }},
    {"substr", "SNn", substring},
    {"split", "SS", [](Use use) -> Outcome { return pieces(use.get<Text>(0), use.get<Text>(1)); }},
    {"join", "SA", [](Use use) { return joined(use.get<Array>(1), use.get<Text>(0)); }},
    {"replace", "SSS", [](Use use) { return joined(pieces(use.get<Text>(0), use.get<Text>(1)), use.get<Text>(2)); }},
    {"to_int", "S", [](Use use) { return toInteger(use[0]); }},
    {"to_float", "S", [](Use use) { return toReal(use[0]); }},

    {"size", "A", length},
    {"is_empty", "A", isEmpty},
    {"has", "AV", contains},
    {"find", "AV", indexOf},
    {"count", "AV", [](Use use) -> Outcome { return std::ranges::count(use.get<Array>(0), use[1]); }},
    {"front", "A", [](Use use) { return pop(use.get<Array>(0), false); }},
    {"back", "A", [](Use use) { return pop(use.get<Array>(0), true); }},
    {"pick_random", "A", pickRandom},
    {"append", "AV", append, true},
    {"push_back", "AV", append, true},
    {"pop_front", "A", [](Use use) { return pop(use.get<Array>(0), false); }, true},
    {"pop_back", "A", [](Use use) { return pop(use.get<Array>(0), true); }, true},
    {"erase", "AV", eraseElement, true},
    {"clear", "A", clear<Array>, true},
    {"shuffle", "A", shuffle, true},

    {"size", "D", length},
    {"is_empty", "D", isEmpty},
    {"has", "DV", contains},
    {"get", "DVv", getOr},
    {"keys", "D", [](Use use) { return column(use, &Dictionary::value_type::first); }},
    {"values", "D", [](Use use) { return column(use, &Dictionary::value_type::second); }},
    {"erase", "DV", eraseKey, true},
    {"clear", "D", clear<Dictionary>, true},
};

} // namespace

const Builtin* findFunction(std::string_view name) {
    for (const Builtin& function : functions) {
        // GDScript has typed twins of its number functions: mini and minf.
        const bool isTwin = function.signature.starts_with('N') && (name.ends_with('i') || name.ends_with('f')) &&
                            name.substr(0, name.size() - 1) == function.name;
        if (name == function.name || isTwin) {
            return &function;
        }
    }
    return nullptr;
}

const Builtin* findMethod(const Value& receiver, std::string_view name) {
    const auto* const found = std::ranges::find_if(
        methods, [&](const Builtin& method) { return method.name == name && fits(receiver, method.signature[0]); });
    return found == std::end(methods) ? nullptr : found;
}

std::vector<std::string> methodNames(const Value& receiver) {
    std::vector<std::string> names;
    for (const Builtin& method : methods) {
        if (fits(receiver, method.signature[0])) {
            names.emplace_back(method.name);
        }
    }
    return names;
}

std::expected<void, std::string> checkCount(const Builtin& builtin, std::size_t arguments) {
    const std::string_view letters = lettersOf(builtin);
    const bool tooFew = arguments < letters.size() && letters[arguments] < 'a';
    if (tooFew || (arguments > letters.size() && !builtin.signature.ends_with('*'))) {
        return std::unexpected(fmt::format("too {} arguments for {}()", tooFew ? "few" : "many", builtin.name));
    }
    return {};
}

Outcome invoke(const Builtin& builtin, Array& arguments, Environment& environment) {
    if (const auto counted = checkCount(builtin, arguments.size()); !counted) {
        return std::unexpected(counted.error());
    }
    const std::string_view letters = lettersOf(builtin);
    for (std::size_t at = 0; at < arguments.size(); ++at) {
        if (!fits(arguments[at], letters[std::min(at, letters.size() - 1)])) {
            return std::unexpected(fmt::format("{}() cannot take {}", builtin.name, kindOf(arguments[at])));
        }
    }
    return builtin.run({arguments, environment});
}

} // namespace diorama::dialogue
