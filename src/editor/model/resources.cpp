#include "editor/model/resources.h"

#include "base/text.h"
#include "content/keys/reader.h"
#include "content/load/toml.h"
#include "game/open_game.h"
#include "world/types/entity_types.h"

#include <algorithm>

namespace diorama::editor {
namespace {

using Names = std::vector<std::string>;

Names namesOfSort(const MapVersion& mapVersion, std::string_view sort) {
    Names names;
    for (const Item& item : mapVersion.items) {
        if (item.sort == sort) {
            names.push_back(item.name);
        }
    }
    return names;
}

/// Those in its text: loading the map for those of its models would keep the user waiting.
Names spawnsOf(const GameDefinition& game, std::string_view mapId) {
    Diagnostics ignored;
    const Node root = readToml(game.folder, mapFile(mapId), ignored).value_or(Node{});
    Names names;
    for (const Node& entry : elementsIn(root.find("entity"))) {
        if (entry.textAt("type") == "spawn") {
            names.emplace_back(entry.textAt("id"));
        }
    }
    return names;
}

Names joined(Names first, const Names& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::optional<Names> namesByMeaning(Meaning meaning, const MapVersion& mapVersion) {
    if (meaning == Meaning::Point) {
        return mapVersion.map ? idsOf(mapVersion.map->points) : Names{};
    }
    Diagnostics ignored;
    Assets assets(mapVersion.game->folder, ignored);
    Reader reader(assets, ignored);
    reader.learnNames(*mapVersion.game);
    return reader.names.contains(meaning) ? std::optional(reader.names.at(meaning)) : std::nullopt;
}

} // namespace

void Resources::load(const std::shared_ptr<const GameDefinition>& game, Diagnostics& faults) {
    files = game->folder.filesUnder("", "");

    if (const auto runtime = openScripts(game, {}, {.print = [](std::string_view) {}}, faults)) {
        extensions = runtime->extensions;
        events = namesIn(runtime->scripts.events);
    }
    for (const std::string& file : files) {
        if (!file.ends_with(".dialogue")) {
            continue;
        }
        if (const auto script = dialogue::Script::load(game->folder, file, faults, game->actions)) {
            titles[file] = script->titles();
        }
    }
    for (const std::string& language : game->languages) {
        std::ignore = Texts::load(*game, language, faults);
    }
}

Names Resources::filesFor(const Key& key) const {
    const std::span<const std::string_view> types = fileTypesOf(key);
    Names found;
    std::ranges::copy_if(files, std::back_inserter(found), [&](const std::string& file) {
        const auto isOfType = [&](std::string_view type) { return lowercase(file).ends_with(type); };
        return file != "game.toml" && !file.starts_with("maps/") &&
               !(file.starts_with("prefabs/") && file.ends_with(".toml")) && std::ranges::any_of(types, isOfType);
    });
    return found;
}

bool Resources::canSuggest(const Key& key) {
    constexpr auto references = spelled("event", "behavior", "title", "spawn", "door", "map", "template");
    return key.meaning != Meaning::Plain || !fileTypesOf(key).empty() || key.name.starts_with("on_") ||
           std::ranges::count(references, key.name) > 0;
}

Names Resources::suggestions(const Key& key, const Node& siblings, const MapVersion& mapVersion) const {
    const GameDefinition& game = *mapVersion.game;
    if (std::optional<Names> names = namesByMeaning(key.meaning, mapVersion)) {
        return *names;
    }
    if (!fileTypesOf(key).empty()) {
        return filesFor(key);
    }
    if (namesAnInside(key)) {
        return joined(namesOfSort(mapVersion, "inside"), choicesOf(key));
    }

    // The tables do not say what these refer to.
    if (key.name == "event" || key.name.starts_with("on_")) {
        return events;
    }
    if (key.name == "type") {
        Names types(entityTypes().size());
        std::ranges::transform(entityTypes(), types.begin(), &EntityType::name);
        return types;
    }
    if (key.name == "behavior") {
        constexpr auto builtIn = namesOf(Behavior{});
        return joined({builtIn.begin(), builtIn.end()}, extensions.behaviors);
    }
    if (key.name == "title") {
        const auto found = titles.find(siblings.textAt("file"));
        return found != titles.end() ? found->second : Names{};
    }
    if (key.name == "spawn") {
        return siblings.find("map") != nullptr ? spawnsOf(game, siblings.textAt("map"))
                                               : namesOfSort(mapVersion, "spawn");
    }
    if (key.name == "door") {
        return namesOfSort(mapVersion, "door");
    }
    if (key.name == "map" || key.name == "template") {
        return key.name == "map" ? game.mapIds : idsOf(game.templates);
    }
    return choicesOf(key);
}

} // namespace diorama::editor
