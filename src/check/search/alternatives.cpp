#include "check/search/alternatives.h"

#include "base/text.h"
#include "world/conditions.h"

#include <set>

namespace diorama {
namespace {

/// Of the values of a condition's flags together.
constexpr std::size_t mostCombinations = 4096;
constexpr int plentyOfItems = 9999;

struct Choice {
    std::string flag;
    /// The first is the value that it has.
    std::vector<dialogue::Value> values;
};

/// The values worth trying are those that the condition compares with, and they are in the author's text.
std::string sourceLineOf(const World& world, const SourceLocation& where) {
    const std::string text = where.line > 0 ? world.game->folder.readText(where.file).value_or("") : "";
    const std::vector<std::string_view> lines = split(text, '\n');
    const auto line = static_cast<std::size_t>(where.line);
    return line > 0 && line <= lines.size() ? std::string(lines[line - 1]) : "";
}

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

std::vector<dialogue::Value> valuesToTry(const World& world, const dialogue::Value& now, const SourceLocation& where) {
    if (const bool* truth = now.as<bool>()) {
        return {now, !*truth};
    }
    std::vector<dialogue::Value> values{now};
    const std::string line = sourceLineOf(world, where);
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

std::string settingOf(const std::string& flag, const dialogue::Value& value) {
    return flag + '=' + (value.as<std::string>() != nullptr ? '"' + toText(value) + '"' : toText(value));
}

/// Leaves the flags so that the condition has `wanted` for its value, and returns those that it changed.
std::optional<std::vector<std::string>> chooseFlags(World& world, const Condition& condition, bool wanted) {
    std::vector<Choice> choices;
    std::size_t combinations = 1;
    for (const std::string& name : condition->variables()) {
        if (const auto flag = world.progress.flags.find(name); flag != world.progress.flags.end()) {
            choices.push_back({name, valuesToTry(world, flag->second, condition->where())});
            combinations = std::min(mostCombinations, combinations * choices.back().values.size());
        }
    }
    for (std::size_t combination = 0; combination < combinations; ++combination) {
        std::vector<std::string> settings;
        std::size_t digits = combination;
        for (const Choice& choice : choices) {
            const std::size_t digit = digits % choice.values.size();
            digits /= choice.values.size();
            world.progress.flags[choice.flag] = choice.values[digit];
            if (digit > 0) {
                settings.push_back(settingOf(choice.flag, choice.values[digit]));
            }
        }
        if (holds(world, condition) == wanted) {
            return settings;
        }
    }
    return std::nullopt;
}

/// Changes flags, or failing that items as well, to flip a condition. If neither does, it changes nothing.
std::optional<Needs> arrangeFlip(World& world, const Condition& condition) {
    const Progress before = world.progress;
    const bool wanted = !holds(world, condition);
    if (const auto flags = chooseFlags(world, condition, wanted)) {
        return Needs{*flags};
    }
    world.progress = before;
    for (const auto& [id, item] : world.game->items) {
        world.progress.inventory[id] = plentyOfItems;
    }
    if (const auto flags = chooseFlags(world, condition, wanted)) {
        return Needs{*flags, true};
    }
    world.progress = before;
    return std::nullopt;
}

/// A condition, and the list of a variant in which its flipping is noted.
struct Switchable {
    const Condition* condition;
    std::vector<std::size_t> Variant::* list;
    std::size_t index;
    bool value;
};

std::vector<Switchable> switchablesOf(const World& world) {
    std::vector<Switchable> all;
    for (const std::size_t index : world.roster->conditionalScenery) {
        const Scenery& piece = world.map->scenery[index];
        if (piece.traits.solid && piece.collider) {
            all.push_back({&piece.traits.when, &Variant::scenery, index, world.sceneryExists[index] != 0});
        }
    }
    for (const EntityIndex index : world.roster->conditionals) {
        const Entity& entity = world.entities[index];
        const bool isOnlySeen = (entity.definition->as<Lamp>() || entity.definition->as<Emitter>()) &&
                                !entity.definition->solid && entity.definition->interact.kind.empty();
        if (entity.definition->when && !isOnlySeen) {
            all.push_back({&entity.definition->when, &Variant::entities, index, entity.exists});
        }
        if (const Gate* gate = entity.definition->gate(); gate != nullptr && gate->lockedWhen) {
            all.push_back({&gate->lockedWhen, &Variant::locks, index, entity.isLocked});
        }
    }
    return all;
}

} // namespace

std::optional<Needs> needsToFlip(World& world, const Condition& condition) {
    const Progress before = world.progress;
    std::optional<Needs> needs = arrangeFlip(world, condition);
    world.progress = before;
    return needs || condition->calls().empty() ? needs : Needs{.takesPlaying = true};
}

std::vector<Variant> variantsOf(World& world) {
    const std::vector<Switchable> all = switchablesOf(world);
    const Progress before = world.progress;
    std::vector<Variant> variants;
    std::set<std::tuple<std::vector<std::string>, bool, std::vector<std::string>>> tried;
    for (const Switchable& one : all) {
        const std::optional<Needs> needs = arrangeFlip(world, *one.condition);
        // What only a script can answer is simply taken the other way, wherever the same is asked.
        const std::vector<std::string> asked = needs ? std::vector<std::string>{} : (*one.condition)->calls();
        Variant variant{.needs = needs.value_or(Needs{.takesPlaying = true})};
        if ((needs || !asked.empty()) && tried.emplace(variant.needs.flags, variant.needs.takesPlaying, asked).second) {
            for (const Switchable& other : all) {
                if (needs ? holds(world, *other.condition) != other.value : (*other.condition)->calls() == asked) {
                    (variant.*other.list).push_back(other.index);
                }
            }
            variants.push_back(std::move(variant));
        }
        world.progress = before;
    }
    return variants;
}

} // namespace diorama
