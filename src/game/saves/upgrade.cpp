#include "game/saves/upgrade.h"

#include "base/limits.h"
#include "base/text.h"

namespace diorama {

dialogue::Value fitToGame(Progress& progress, const GameDefinition& game, Diagnostics& diagnostics) {
    const auto isGone = [&](const auto& things, const std::string& id, const std::string& noun) {
        if (!things.contains(id)) {
            diagnostics.warning({},
                                "the save has the " + noun + ' ' + inQuotes(id) + ", which the game no longer does");
        }
        return !things.contains(id);
    };
    const auto takeGone = [&](auto& saved, const auto& things, const std::string& noun) {
        dialogue::Dictionary gone;
        std::erase_if(saved, [&](const auto& entry) {
            const bool goes = isGone(things, entry.first, noun);
            if (goes) {
                gone.emplace_back(entry.first, entry.second);
            }
            return goes;
        });
        return gone;
    };
    const dialogue::Dictionary flags = takeGone(progress.flags, game.flags, "flag");
    const dialogue::Dictionary items = takeGone(progress.inventory, game.items, "item");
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
    return dialogue::Dictionary{{"flags", flags}, {"inventory", items}};
}

} // namespace diorama
