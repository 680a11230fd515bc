#include "game/start_options.h"

#include "base/text.h"
#include "content/keys/reader.h"
#include "world/conditions.h"

#include <fmt/core.h>

namespace diorama {
namespace {

using Applied = std::expected<void, std::string>;

/// By the kind of its first value, or "False" would be text, and so true.
dialogue::Outcome readFlag(const GameDefinition& game, std::string_view name, std::string_view text) {
    const auto declared = game.flags.find(name);
    Value value = parseSetting(text);
    if (declared == game.flags.end()) {
        return value;
    }
    if (declared->second.as<std::string>() != nullptr) {
        return value.as<std::string>() != nullptr ? value : std::string(text);
    }
    if (declared->second.number() && value.number()) {
        return value;
    }
    if (const std::string word = lowercase(text); !declared->second.number() && (word == "true" || word == "false")) {
        return word == "true";
    }
    return std::unexpected(fmt::format("the flag {} takes {}, not {}", inQuotes(name),
                                       declared->second.number() ? "a number" : "true or false", inQuotes(text)));
}

Applied applyFlag(std::string_view setting, const GameDefinition& game, Progress& progress) {
    const std::string_view name = trimmed(setting.substr(0, setting.find('=')));
    const dialogue::Outcome value = readFlag(game, name, trimmed(setting.substr(setting.find('=') + 1)));
    return value ? setFlag(progress, name, *value) : std::unexpected(value.error());
}

Applied applyItem(std::string_view setting, const GameDefinition& game, Progress& progress) {
    const std::string name(trimmed(setting.substr(0, setting.rfind('='))));
    const std::string_view written = trimmed(setting.substr(setting.rfind('=') + 1));
    const std::optional<std::int64_t> count = parseInteger(written);
    if (!game.items.contains(name)) {
        return std::unexpected("unknown item " + inQuotes(name) + suggestionAmong(name, game.items));
    }
    if (!count || *count < 0 || !std::in_range<int>(*count)) {
        return std::unexpected(
            fmt::format("the item {} takes a whole number, 0 or more, not {}", inQuotes(name), inQuotes(written)));
    }
    progress.inventory[name] = static_cast<int>(*count);
    if (*count == 0) {
        progress.inventory.erase(name);
    }
    return {};
}

Applied applyParty(std::string_view list, const GameDefinition& game, Progress& progress) {
    std::vector<std::string> party;
    for (const std::string_view written : split(list, ',')) {
        const std::string id(trimmed(written));
        if (!game.characters.contains(id)) {
            return std::unexpected("unknown character " + inQuotes(id) + suggestionAmong(id, game.characters));
        }
        if (std::ranges::count(party, id) > 0) {
            return std::unexpected(inQuotes(id) + " is in the party twice");
        }
        party.push_back(id);
        std::erase(progress.guests, id);
        if (party.size() + progress.guests.size() + game.companions.size() > limits::chainLength) {
            return std::unexpected(fmt::format("the chain would be over the limit of {}", limits::chainLength));
        }
    }
    progress.party = std::move(party);
    return {};
}

} // namespace

std::optional<BattleResult> battleResultCalled(std::string_view name) {
    constexpr auto names = namesOf(BattleResult{});
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    return index < names.size() ? std::optional(static_cast<BattleResult>(index)) : std::nullopt;
}

bool applyOptions(const StartOptions& options, const GameDefinition& game, Progress& progress,
                  Diagnostics& diagnostics) {
    const std::size_t errorsBefore = diagnostics.errorCount();
    const auto report = [&](const Applied& applied) {
        if (!applied) {
            diagnostics.error({}, applied.error());
        }
    };
    for (const std::string& setting : options.flags) {
        report(applyFlag(setting, game, progress));
    }
    for (const std::string& setting : options.items) {
        report(applyItem(setting, game, progress));
    }
    if (options.party) {
        report(applyParty(*options.party, game, progress));
    }
    return diagnostics.errorCount() == errorsBefore;
}

StartOptions StartOptions::over(StartOptions others) const {
    const auto take = [](auto& theirs, const auto& ours) { theirs = ours ? ours : theirs; };
    // A spawn belongs to the map that it was named with.
    if (map && others.map && map != others.map) {
        others.spawn.reset();
    }
    take(others.map, map);
    take(others.spawn, spawn);
    take(others.seed, seed);
    take(others.language, language);
    take(others.textSpeed, textSpeed);
    take(others.load, load);
    take(others.party, party);
    take(others.battles, battles);
    take(others.encounter, encounter);
    take(others.usualSlot, usualSlot);
    take(others.lastSlot, lastSlot);
    take(others.saves, saves);
    others.title |= title;
    others.flags.insert(others.flags.end(), flags.begin(), flags.end());
    others.items.insert(others.items.end(), items.begin(), items.end());
    for (const auto& [slot, save] : slots) {
        others.slots[slot] = save;
    }
    return others;
}

} // namespace diorama
