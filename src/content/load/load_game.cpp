#include "base/paths.h"
#include "base/sound_names.h"
#include "base/text.h"
#include "content/keys/tables.h"
#include "content/keys/values.h"
#include "content/kits/declarations.h"
#include "content/load/model_keys.h"
#include "content/load/toml.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

/// The leader of a game that names no party.
constexpr const char* plainLeader = "player";

/// A group's name is part of every flag in it.
constexpr std::size_t longestFlagName = 1000;

void readFlags(Reader& reader, const Node& table, const std::string& prefix, ById<Value>& flags) {
    for (const NodeEntry& entry : entriesOf(reader, "flags", table)) {
        const std::string name = prefix + entry.key;
        if (name.size() > longestFlagName) {
            reader.diagnostics.error(entry.where,
                                     fmt::format("a flag's name is over the limit of {} bytes", longestFlagName));
            reader.checkErrorCount(entry.where);
        } else if (entry.node.as<Node::Table>() != nullptr) {
            readFlags(reader, entry.node, name + '.', flags);
        } else if (entry.node.as<Node::List>() != nullptr) {
            reader.mismatch(name, entry.node, "true or false, a number or text");
        } else if (flags.contains(name)) {
            reader.diagnostics.error(entry.where, fmt::format("the flag {} is declared twice", inQuotes(name)));
        } else {
            readValue(reader, Key{.name = name}, entry.node, flags[name]);
        }
    }
}

/// Makes an empty entry for everything that has an id, so that a key may name what stands later in the file.
template <class T>
void declare(const Node& root, std::string_view key, ById<T>& things) {
    if (const Node* node = root.find(key); node != nullptr && node->as<Node::Table>() != nullptr) {
        for (const NodeEntry& entry : *node->as<Node::Table>()) {
            things[entry.key] = {};
        }
    }
}

template <class T>
void nameAfterIds(ById<T>& things) {
    for (auto& [id, thing] : things) {
        thing.name = thing.name.empty() ? id : thing.name;
    }
}

/// Ids and languages become the names of files.
void checkId(const Node* node, std::string_view what, std::string_view name, Diagnostics& diagnostics) {
    if (const auto valid = checkFileName(name, what, 200, "-_. @"); !valid) {
        diagnostics.error(node->where, valid.error());
    }
}

/// The files of these are found by listing them, so a folder that cannot be listed would just seem empty.
void checkFolders(const GameFolder& folder, Diagnostics& diagnostics) {
    const std::vector<std::string> names = namesIn(folder.root(), "");
    for (const std::string wanted : {"maps", "scripts"}) {
        const auto spelled = std::ranges::find(names, wanted, lowercase);
        if (hasStrayLink(folder.root(), wanted)) {
            diagnostics.error({wanted}, folder.find(wanted).error());
        } else if (spelled != names.end() && !std::ranges::binary_search(names, wanted)) {
            diagnostics.error({*spelled},
                              fmt::format("letter case counts; rename this folder to {}", inQuotes(wanted)));
        }
    }
    for (const std::string& name : folder.filesUnder("scripts", "")) {
        if (!lowercase(name).ends_with(".lua") && hasStrayLink(folder.root(), name)) {
            diagnostics.warning({name},
                                "this link is broken or leaves the game folder, so no script is loaded from it");
        }
    }
}

void checkChain(const GameDefinition& game, const Node& root, Diagnostics& diagnostics) {
    const auto whereIs = [&](std::string_view key) {
        const Node* given = root.find(key);
        return given != nullptr ? given->where : root.where;
    };
    std::set<std::string> seen;
    const auto join = [&](const std::string& character, std::string_view key) {
        if (!character.empty() && !seen.insert(character).second) {
            diagnostics.error(whereIs(key), fmt::format("{} is in the chain twice; keep one", inQuotes(character)));
        } else if (seen.size() == limits::chainLength + 1) {
            diagnostics.error(whereIs(key), fmt::format("the chain is over the limit of {}", limits::chainLength));
        }
    };
    for (const std::string& member : game.party) {
        join(member, "party");
    }
    for (const std::string& guest : game.followers) {
        join(guest, "followers");
    }
    for (const Companion& companion : game.companions) {
        join(companion.character, "companions");
    }
}

/// The values can only be judged on a map, but a misspelt key should not wait for one that uses it.
void checkSharedKeys(const GameDefinition& game, Reader& reader) {
    std::vector<Filling> entityKeys{{&keysOf(Tag<EntityDefinition>{})}, {&keysOf(Tag<EntityLookKeys>{})}};
    for (const EntityType& type : game.entityTypes) {
        entityKeys.push_back({&type.keys});
    }
    for (const auto& [id, keys] : game.templates) {
        reader.checkKeyNames(keys, entityKeys);
    }
    std::vector<Filling> mapKeys{{&keysOf(Tag<MapDefinition>{})}};
    for (const auto& kit : game.kits) {
        mapKeys.push_back({&kit->inMap});
    }
    reader.checkKeyNames(game.mapDefaults, mapKeys);
}

void checkTypingSound(const GameDefinition& game, Diagnostics& diagnostics) {
    std::vector<std::string> known = idsOf(game.sounds);
    known.insert(known.begin(), {std::string(Theme::voices), std::string(Theme::silence)});
    known.insert(known.end(), builtInSoundNames.begin(), builtInSoundNames.end());
    if (const Reference& sound = game.theme.typingSound; std::ranges::count(known, sound.name) == 0) {
        diagnostics.error(sound.where, "unknown sound " + inQuotes(sound.name) + suggestion(sound.name, known));
    }
}

/// "ice_beam" becomes "Ice beam".
std::string labelFor(std::string name) {
    std::ranges::replace(name, '_', ' ');
    if (!name.empty() && name.front() >= 'a' && name.front() <= 'z') {
        name.front() = static_cast<char>(name.front() - 'a' + 'A');
    }
    return name;
}

/// An id stands as one word in input files, where the sticks have names too.
std::string faultOfActionId(const std::string& id, const ActionList& known) {
    const auto fitsInWord = [](char c) { return isLetterOrDigit(c) || c == '_' || c == '-'; };
    const auto isAlike = [&id](std::string_view other) { return lowercase(other) == lowercase(id); };
    if (id.empty() || !std::ranges::all_of(id, fitsInWord)) {
        return R"(an action's id has only letters, digits, "_" and "-")";
    }
    if (std::ranges::any_of(known.names(), isAlike) || std::ranges::any_of(spelled("move", "look", "mouse"), isAlike)) {
        return fmt::format("the id {} is taken; choose another", inQuotes(id));
    }
    return known.names().size() == ActionList::most ? "the game is over the limit of 20 actions of its own" : "";
}

void fillInActions(GameDefinition& game, const Node& root, Diagnostics& diagnostics) {
    for (auto& [id, own] : game.ownActions) {
        own.where = root.find("actions")->find(id)->where;
        if (std::string fault = faultOfActionId(id, game.actions); !fault.empty()) {
            diagnostics.error(own.where, std::move(fault));
            continue;
        }
        own.action = static_cast<Action>(game.actions.names().size());
        game.actions.add(id);
        game.input[id] = own.keys;
    }
    nameAfterIds(game.ownActions);
}

void fillInCharacters(GameDefinition& game, const Node& root, Diagnostics& diagnostics) {
    if (game.party.empty()) {
        game.party = {plainLeader};
        game.characters.try_emplace(plainLeader);
    }
    for (auto& [id, character] : game.characters) {
        character.sprite = fitted(character.sprite, character.height);
        character.height = std::max(character.height, 2 * character.radius);
        for (AbilitySlot& slot : character.abilities) {
            slot.label = slot.label.empty() ? labelFor(slot.name.name) : slot.label;
        }
        if (character.abilities.size() > 2) {
            diagnostics.error(root.find("characters")->find(id)->find("abilities")->where,
                              "a character has at most two abilities");
        }
    }
}

void fillInDefaults(GameDefinition& game, const Node& root, Diagnostics& diagnostics) {
    fillInCharacters(game, root, diagnostics);
    fillInActions(game, root, diagnostics);
    nameAfterIds(game.characters);
    nameAfterIds(game.items);
    nameAfterIds(game.music);
    if (game.title.empty()) {
        game.title = game.folder.root().filename();
    }
    if (game.id.empty()) {
        game.id = idFromTitle(game.title);
    } else {
        checkId(root.find("id"), "the game's id", game.id, diagnostics);
    }
    if (game.languages.empty()) {
        game.languages = GameDefinition{}.languages;
    }
    for (const std::string& language : game.languages) {
        checkId(root.find("languages"), "a language", language, diagnostics);
    }
    if (game.mapIds.empty()) {
        diagnostics.error(root.where, "the game has no map; add one as maps/NAME.toml");
    } else if (game.start.map.empty()) {
        game.start.map = game.mapIds.front();
    }
    game.inputWhere = root.find("input") != nullptr ? root.find("input")->where : root.where;
}

/// A newer game's keys would all look like mistakes, so nothing else is read.
bool isTooNew(const Node& root, Diagnostics& diagnostics) {
    const Node* format = root.find("format");
    const auto* number = format != nullptr ? format->as<std::int64_t>() : nullptr;
    if (number == nullptr || *number <= GameDefinition::newestFormat) {
        return false;
    }
    diagnostics.error(format->where,
                      fmt::format("this game is in format {}, but this Diorama reads only format {}; get a newer one",
                                  *number, GameDefinition::newestFormat));
    return true;
}

void readGame(const Node& root, GameDefinition& game, Diagnostics& diagnostics) {
    Assets assets(game.folder, diagnostics);
    Reader reader(assets, diagnostics);
    checkFolders(game.folder, diagnostics);
    game.mapIds = game.folder.stems("maps", ".toml");
    std::ranges::sort(game.mapIds);
    if (const Node* flags = root.find("flags")) {
        readFlags(reader, *flags, "", game.flags);
    }
    declare(root, "characters", game.characters);
    declare(root, "items", game.items);
    declare(root, "music", game.music);
    declare(root, "areas", game.areas);
    reader.learnNames(game);
    const std::size_t errorsBefore = diagnostics.errorCount();
    game.kits = loadKits(game.folder, root, diagnostics);
    // The keys of a kit that has not loaded would all look like mistakes.
    if (diagnostics.errorCount() > errorsBefore) {
        return;
    }
    for (const auto& kit : game.kits) {
        declareIds(*kit, root, game.kitIds);
    }

    game.kitValues = readWithKits(reader, root, "game", {&keysOf(Tag<GameDefinition>{}), &game}, &Kit::inGame);
    game.kitMentions = std::move(reader.kitMentions);
    for (auto& [id, character] : game.characters) {
        dressCharacter(character, reader);
    }
    fillInDefaults(game, root, diagnostics);
    checkChain(game, root, diagnostics);
    checkSharedKeys(game, reader);
    checkTypingSound(game, diagnostics);
}

} // namespace

std::string idFromTitle(std::string_view title) {
    constexpr std::size_t longest = 100;
    std::string id;
    for (const char c : lowercase(title)) {
        if (id.size() >= longest && countCodePoints({&c, 1}) == 1) {
            break;
        }
        if (isLetterOrDigit(c)) {
            id += c;
        } else if (!id.empty() && !id.ends_with('-')) {
            id += '-';
        }
    }
    id.resize(id.find_last_not_of('-') + 1);
    return id.empty() ? "game" : id;
}

std::shared_ptr<const GameDefinition> loadGameWith(EntityTypes types, const GameFolder& folder,
                                                   Diagnostics& diagnostics) {
    auto game = std::make_shared<GameDefinition>();
    game->folder = folder;
    game->entityTypes = types;
    const std::size_t errorsBefore = diagnostics.errorCount();
    const std::optional<Node> root = readToml(game->folder, "game.toml", diagnostics);
    if (!root || isTooNew(*root, diagnostics)) {
        return nullptr;
    }

    const std::size_t first = diagnostics.all().size();
    try {
        readGame(*root, *game, diagnostics);
    } catch (const LoadAbandoned&) {
        game = nullptr;
    }
    diagnostics.sortFrom(first);
    return diagnostics.errorCount() > errorsBefore ? nullptr : game;
}

} // namespace diorama
