#include "game/saves/upgrade.h"

#include "base/limits.h"
#include "base/text.h"
#include "game/saves/renamed_maps.h"
#include "world/memories.h"

#include <fmt/core.h>

#include <ranges>

namespace diorama {
namespace {

constexpr std::size_t mostLandmarks = 24;

/// Takes out each flag that the author has given a new kind, so that it starts again from its first value.
Dictionary takeRetypedFlags(SavedGame& save, const GameDefinition& game, Diagnostics& diagnostics) {
    Dictionary taken;
    // Such a save cannot tell the author's doing from play's, so it goes by the version.
    if (!save.provenance && save.gameVersion == game.version) {
        return taken;
    }
    const ById<Value> retypedInPlay = save.provenance ? save.provenance->retypedFlags : ById<Value>();
    std::erase_if(save.progress.flags, [&](const auto& flag) {
        const auto& [name, value] = flag;
        const auto first = game.flags.find(name);
        const std::string_view kind = first != game.flags.end() ? kindOf(first->second) : kindOf(value);
        if (kind == kindOf(value) || (retypedInPlay.contains(name) && kind == kindOf(retypedInPlay.at(name)))) {
            return false;
        }
        diagnostics.warning({},
                            fmt::format("the save has {} in the flag {}, which now holds {}; it takes its first value",
                                        kindOf(value), inQuotes(name), kind));
        taken.emplace_back(name, value);
        return true;
    });
    return taken;
}

/// Whoever the game now starts with, and did not before, joins. Nobody leaves, since play may depend on them by now.
void addNewcomers(Progress& progress, const Provenance& former, const GameDefinition& game) {
    const auto isNew = [&](const std::string& id) {
        return std::ranges::none_of(std::array<const std::vector<std::string>*, 4>{&former.party, &former.guests,
                                                                                   &progress.party, &progress.guests},
                                    [&](const auto* members) { return std::ranges::count(*members, id) > 0; });
    };
    std::ranges::copy_if(game.party, std::back_inserter(progress.party), isNew);
    std::ranges::copy_if(game.followers, std::back_inserter(progress.guests), isNew);
}

} // namespace

Provenance provenanceOf(const Progress& progress, const GameDefinition& game, const MapDefinition& map) {
    Provenance provenance{game.mapIds, game.party, game.followers, {}, ambiencesOf(map)};
    for (const auto& [name, first] : game.flags) {
        if (kindOf(progress.flags.at(name)) != kindOf(first)) {
            provenance.retypedFlags[name] = first;
        }
    }
    // The first entity is the player, whom every map has.
    for (const EntityDefinition& definition : map.entities | std::views::drop(1) | std::views::take(mostLandmarks)) {
        provenance.landmarks.push_back(traceOf(map, definition));
    }
    return provenance;
}

Value fitToGame(SavedGame& save, const GameDefinition& game, const Extensions& extensions, Diagnostics& diagnostics) {
    if (save.provenance) {
        followRenamedMaps(save, game, extensions);
        addNewcomers(save.progress, *save.provenance, game);
    } else if (!save.state.empty() && save.gameVersion != game.version) {
        // Such a save cannot tell a key that play removed from a new one, so it goes by the version.
        save.state.front().isWhole = false;
    }
    return fitToGame(save.progress, game, diagnostics, takeRetypedFlags(save, game, diagnostics));
}

Value fitToGame(Progress& progress, const GameDefinition& game, Diagnostics& diagnostics, Dictionary formerFlags) {
    const auto isGone = [&](const auto& things, const std::string& id, const std::string& noun) {
        if (!things.contains(id)) {
            diagnostics.warning({},
                                "the save has the " + noun + ' ' + inQuotes(id) + ", which the game no longer does");
        }
        return !things.contains(id);
    };
    const auto takeGone = [&](auto& saved, const auto& things, const std::string& noun) {
        Dictionary gone;
        std::erase_if(saved, [&](const auto& entry) {
            const bool goes = isGone(things, entry.first, noun);
            if (goes) {
                gone.emplace_back(entry.first, entry.second);
            }
            return goes;
        });
        return gone;
    };
    std::ranges::move(takeGone(progress.flags, game.flags, "flag"), std::back_inserter(formerFlags));
    const Dictionary items = takeGone(progress.inventory, game.items, "item");
    progress.flags.insert(game.flags.begin(), game.flags.end());

    const auto isNoCharacter = [&](const std::string& id) { return isGone(game.characters, id, "character"); };
    std::erase_if(progress.party, isNoCharacter);
    std::erase_if(progress.guests, isNoCharacter);
    std::erase_if(progress.heardMusic, [&](const std::string& id) { return isGone(game.music, id, "music"); });
    if (!progress.vehicle.empty() && isNoCharacter(progress.vehicle)) {
        progress.vehicle.clear();
    }
    if (progress.party.empty()) {
        progress.party = game.party;
    }
    if (progress.party.size() + progress.guests.size() + game.companions.size() > limits::chainLength) {
        diagnostics.error({}, "the save's chain is over the limit of 64");
    }
    return Dictionary{{"flags", formerFlags}, {"inventory", items}};
}

} // namespace diorama
