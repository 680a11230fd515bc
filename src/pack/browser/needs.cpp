#include "pack/browser/needs.h"

#include "content/kits/kit.h"
#include "game/playthrough.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

std::string fileOfMap(const std::string& id) {
    return "maps/" + id + ".toml";
}

/// A map counts as near another that has its name in quotes anywhere. A wrong guess only changes what is fetched first.
std::vector<std::string> mapsFromStart(const GameDefinition& game) {
    std::vector<std::string> order{game.start.map};
    std::vector<std::string> rest = game.mapIds;
    std::erase(rest, game.start.map);
    for (std::size_t next = 0; next < order.size(); ++next) {
        const std::string text = game.folder.readText(fileOfMap(order[next])).value_or("");
        const auto isNamed = [&](const std::string& id) { return text.contains(fmt::format("\"{}\"", id)); };
        std::ranges::copy_if(rest, std::back_inserter(order), isNamed);
        std::erase_if(rest, isNamed);
    }
    order.insert(order.end(), rest.begin(), rest.end());
    return order;
}

/// The game's text is small, and is read at any time, as is whatever its kits have.
bool isText(const std::string& name) {
    const std::string kind = extensionOf(name);
    return name == "game.toml" || isKitFile(name) || kind == ".lua" || kind == ".dialogue" || kind == ".po";
}

} // namespace

LaterNeeds laterNeedsOf(const GameDefinition& game, const Shipment& shipment) {
    GameDefinition watched = game;
    watched.folder = shipment.asPacked();
    std::erase_if(watched.mapIds, [&](const std::string& id) { return !shipment.files().contains(fileOfMap(id)); });
    // The check has reported any faults.
    Diagnostics ignored;
    const auto playthrough = Playthrough::start(std::make_shared<GameDefinition>(watched), {}, ignored);
    LaterNeeds needs{.mapOrder = mapsFromStart(watched)};

    std::set<std::string> texts;
    std::ranges::copy_if(shipment.files(), std::inserter(texts, texts.end()), isText);
    std::set<std::string> early = shipment.reachedFrom(texts);
    for (const std::string& id : playthrough ? needs.mapOrder : std::vector<std::string>()) {
        std::set<std::string> opened;
        watched.folder = game.folder.limitedTo([&](const std::string& name) {
            opened.insert(name);
            return shipment.files().contains(name);
        });
        std::ignore = loadMap(watched, {id}, playthrough->extensions(), ignored);
        for (const std::string& name : opened) {
            needs.mapsOf[name].insert(id);
        }
        // What a map names and does not open is data for scripts.
        std::ranges::set_difference(shipment.reachedFrom({fileOfMap(id)}), opened, std::inserter(early, early.end()));
        // The player learns which maps there are from their files, as it starts.
        early.insert(fileOfMap(id));
    }
    std::erase_if(needs.mapsOf, [&](const auto& entry) { return early.contains(entry.first); });

    for (const auto& [track, music] : game.music) {
        needs.music.insert(music.file);
    }
    for (const auto& [sound, file] : game.sounds) {
        needs.music.erase(file);
    }
    return needs;
}

} // namespace diorama
