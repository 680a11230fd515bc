#include "check/search/alternatives.h"

#include "base/text.h"
#include "dialogue/expression/term.h"
#include "world/conditions.h"

#include <set>

namespace diorama {
namespace {

/// Of the values of a condition's flags together.
constexpr std::size_t mostCombinations = 4096;

struct Choice {
    /// Of a flag, or else of an item, whose values are its counts.
    std::string name;
    bool isItem = false;
    /// The first is the value that it has.
    std::vector<Value> values;
};

std::vector<std::string> piecesOf(std::string_view text, auto isSeparator) {
    std::vector<std::string> pieces(1);
    for (const char letter : text) {
        if (!isSeparator(letter)) {
            pieces.back() += letter;
        } else if (!pieces.back().empty()) {
            pieces.emplace_back();
        }
    }
    return pieces;
}

/// The values worth trying are those that the condition compares with, and they are in the author's text.
std::vector<Value> valuesToTry(SourceLines& lines, const Value& now, const SourceLocation& where) {
    if (const bool* truth = now.as<bool>()) {
        return {now, !*truth};
    }
    std::vector<Value> values{now};
    const std::string_view line = lines.at(where);
    if (now.as<std::string>() != nullptr) {
        for (std::string& word : piecesOf(line, [](char c) { return c == '"' || c == '\'' || c == '\\'; })) {
            if (!word.contains('=') && !word.contains('#')) {
                values.emplace_back(std::move(word));
            }
        }
        values.emplace_back("other");
        return values;
    }
    values.insert(values.end(), {1, 0});
    for (const std::string& digits : piecesOf(line, [](char c) { return (c < '0' || c > '9') && c != '-'; })) {
        if (const std::optional<std::int64_t> number = parseInteger(digits);
            number && std::abs(*number / 2) < INT32_MAX) {
            values.insert(values.end(), {*number, *number + 1, *number - 1});
        }
    }
    values.insert(values.end(), {1000, -1000});
    return values;
}

std::string settingOf(const std::string& flag, const Value& value) {
    return flag + '=' + (value.as<std::string>() != nullptr ? '"' + toText(value) + '"' : toText(value));
}

void hold(Progress& progress, const std::string& item, std::int64_t count) {
    if (count > 0) {
        progress.inventory[item] = static_cast<int>(std::min<std::int64_t>(count, INT32_MAX));
    } else {
        progress.inventory.erase(item);
    }
}

/// The flags that a condition reads, and then the items that it names.
std::vector<Choice> choicesIn(const World& world, SourceLines& lines, const Condition& condition) {
    std::vector<Choice> choices;
    for (const std::string& name : condition->variables()) {
        if (const auto flag = world.progress.flags.find(name); flag != world.progress.flags.end()) {
            choices.push_back({name, false, valuesToTry(lines, flag->second, condition->where())});
        }
    }
    for (const std::string& name : condition->strings()) {
        if (world.game->items.contains(name)) {
            choices.push_back({name, true, valuesToTry(lines, world.progress.countOf(name), condition->where())});
        }
    }
    return choices;
}

/// Leaves the flags and items so that the condition has `wanted` for its value, and returns those that it changed.
std::optional<Needs> chooseValues(World& world, GameFunctions* functions, std::span<const Choice> choices,
                                  const Condition& condition, bool wanted) {
    std::size_t combinations = 1;
    for (const Choice& choice : choices) {
        combinations = std::min(mostCombinations, combinations * choice.values.size());
    }
    for (std::size_t combination = 0; combination < combinations; ++combination) {
        Needs needs;
        std::size_t digits = combination;
        for (const Choice& choice : choices) {
            const std::size_t digit = digits % choice.values.size();
            digits /= choice.values.size();
            Value value = choice.values[digit];
            if (choice.isItem) {
                hold(world.progress, choice.name, *value.as<std::int64_t>());
                value = world.progress.countOf(choice.name);
            } else {
                world.progress.flags[choice.name] = value;
            }
            if (digit > 0) {
                (choice.isItem ? needs.items : needs.flags).push_back(settingOf(choice.name, value));
            }
        }
        if (holds(world, functions, condition) == wanted) {
            return needs;
        }
    }
    return std::nullopt;
}

/// A condition, and the part of a map that hangs on it.
struct Switchable {
    const Condition* condition;
    Variant::Part part;
    bool value;
};

std::vector<Switchable> switchablesOf(const World& world) {
    std::vector<Switchable> all;
    for (const std::size_t index : world.roster->conditionalScenery) {
        const Scenery& piece = world.map->scenery[index];
        if (piece.traits.solid && piece.collider) {
            all.push_back({&piece.traits.when, {Variant::Part::Kind::Scenery, index}, world.sceneryExists[index] != 0});
        }
    }
    for (const EntityIndex index : world.roster->conditionals) {
        const Entity& entity = world.entities[index];
        const bool isOnlySeen = (entity.definition->as<Lamp>() || entity.definition->as<Emitter>()) &&
                                !entity.definition->solid && entity.definition->interact.kind.empty();
        if (entity.definition->when && !isOnlySeen) {
            all.push_back({&entity.definition->when, {Variant::Part::Kind::Entity, index}, entity.exists});
        }
        // Ground with a course is tried at each of its stations instead.
        if (entity.definition->activeWhen && !entity.definition->as<Course>()) {
            all.push_back({&entity.definition->activeWhen, {Variant::Part::Kind::Activity, index}, entity.isActive});
        }
        if (const Gate* gate = entity.definition->gate(); gate != nullptr && gate->lockedWhen) {
            all.push_back({&gate->lockedWhen, {Variant::Part::Kind::Lock, index}, entity.isLocked});
        }
    }
    return all;
}

/// Indices of the conditions, by what they depend on, so that a change need not test them all.
struct Dependents {
    Dependents(World& world, std::span<const Switchable> all) {
        const WorldEnvironment environment(world);
        for (std::size_t i = 0; i < all.size(); ++i) {
            const Condition& condition = *all[i].condition;
            for (const std::string& name : condition->variables()) {
                byFlag[std::string(variableIn(name, environment))].push_back(i);
            }
            if (const std::vector<std::string> calls = condition->calls(); !calls.empty()) {
                byCalls[calls].push_back(i);
                callers.push_back(i);
            }
        }
    }

    /// Those whose value may be another once the needs are met.
    [[nodiscard]] std::set<std::size_t> of(const Needs& needs) {
        std::set<std::size_t> found;
        for (const std::string& setting : needs.flags) {
            const std::vector<std::size_t>& readers = byFlag[setting.substr(0, setting.find('='))];
            found.insert(readers.begin(), readers.end());
        }
        if (!needs.items.empty()) {
            found.insert(callers.begin(), callers.end());
        }
        return found;
    }

    ById<std::vector<std::size_t>> byFlag;
    std::map<std::vector<std::string>, std::vector<std::size_t>> byCalls;
    std::vector<std::size_t> callers;
};

} // namespace

Alternatives::Alternatives(World& world, GameFunctions* functions)
    : world_(world), functions_(functions), before_(world.progress), lines_(world.game->folder) {}

std::optional<Needs> Alternatives::arrangeFlip(const Condition& condition) {
    const bool wanted = !holds(world_, functions_, condition);
    return chooseValues(world_, functions_, choicesIn(world_, lines_, condition), condition, wanted);
}

void Alternatives::restore(const Condition& condition) {
    for (const std::string& name : condition->variables()) {
        if (const auto flag = before_.flags.find(name); flag != before_.flags.end()) {
            world_.progress.flags[name] = flag->second;
        }
    }
    world_.progress.inventory = before_.inventory;
    world_.progress.random = before_.random;
}

std::optional<Needs> Alternatives::needsToFlip(const Condition& condition) {
    std::optional<Needs> needs = arrangeFlip(condition);
    restore(condition);
    return needs || condition->calls().empty() ? needs : Needs{.takesPlaying = true};
}

std::vector<Variant> Alternatives::variants() {
    const std::vector<Switchable> all = switchablesOf(world_);
    Dependents dependents(world_, all);
    std::vector<Variant> variants;
    std::set<Needs> tried;
    std::set<std::vector<std::string>> asked;
    for (const Switchable& one : all) {
        const std::optional<Needs> needs = arrangeFlip(*one.condition);
        if (needs && tried.insert(*needs).second) {
            Variant& variant = variants.emplace_back(Variant{.needs = *needs});
            for (const std::size_t other : dependents.of(*needs)) {
                if (holds(world_, functions_, *all[other].condition) != all[other].value) {
                    variant.parts.push_back(all[other].part);
                }
            }
        } else if (const std::vector<std::string> calls = (*one.condition)->calls();
                   !needs && !calls.empty() && asked.insert(calls).second) {
            // What only a script can answer is simply taken the other way, wherever the same is asked.
            Variant& variant = variants.emplace_back(Variant{.needs = {.takesPlaying = true}});
            for (const std::size_t other : dependents.byCalls.at(calls)) {
                variant.parts.push_back(all[other].part);
            }
        }
        restore(*one.condition);
    }
    return variants;
}

} // namespace diorama
