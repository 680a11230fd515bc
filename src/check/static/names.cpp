#include "base/sound_names.h"
#include "check/static/inspection.h"
#include "content/keys/reader.h"
#include "content/kits/kit.h"

namespace diorama {
namespace {

constexpr std::string_view eventRemedy = "define it in a script as a function in \"events\"";

/// One kind of name, and the functions that take it.
struct NameRule {
    std::string_view noun;
    std::vector<std::string> known;
    std::string_view remedy;
    std::vector<std::string_view> functions;
    std::size_t argument = 0;
};

std::vector<NameRule> nameRules(const Inspection& inspection) {
    const GameDefinition& game = inspection.game;
    std::vector<std::string> sounds = idsOf(game.sounds);
    sounds.insert(sounds.end(), builtInSoundNames.begin(), builtInSoundNames.end());
    std::vector<NameRule> rules{
        {"item",
         idsOf(game.items),
         "add it under [items] in game.toml",
         {"inventory.add", "inventory.remove", "inventory.count", "game.item", "has", "count"}},
        {"character",
         idsOf(game.characters),
         "add it under [characters] in game.toml",
         {"party.add_follower", "party.remove_follower", "party.set_vehicle", "game.character"}},
        {"music",
         idsOf(game.music),
         "add it under [music] in game.toml",
         {"audio.play_music", "audio.jukebox", "game.music"}},
        {"sound", sounds, "add it under [sounds] in game.toml", {"audio.play_sound"}},
        {"event", inspection.events, eventRemedy, {"game.queue"}},
        {"event", inspection.events, eventRemedy, {"ui.add_menu_entry"}, 1}};
    // A script does not say which map it runs on, so any map's inside will do.
    if (inspection.hasEveryMap()) {
        NameRule& rule =
            rules.emplace_back(NameRule{"inside", {"outside"}, "add it to a map as an [[inside]]", {"map.set_inside"}});
        for (const auto& [id, map] : inspection.maps) {
            std::ranges::transform(map->insides, std::back_inserter(rule.known), &Inside::id);
        }
    }
    for (NameRule& rule : rules) {
        std::ranges::sort(rule.known);
    }
    return rules;
}

/// Quicker than looking through the entities. A map that has loaded has a first spawn.
bool hasSpawn(const MapDefinition& map, const std::string& id) {
    const auto index = map.entityIndices.find(id);
    return id.empty() || (index != map.entityIndices.end() && map.entities[index->second].as<Entrance>() != nullptr);
}

void checkDestination(Inspection& inspection, const Reference& map, const Reference& spawn, const Subject& subject) {
    inspection.requireKnown("map", map, inspection.game.mapIds, "add its file under maps/", subject);
    if (const auto target = inspection.maps.find(map.name);
        target != inspection.maps.end() && !hasSpawn(*target->second, spawn.name)) {
        inspection.add(Severity::Error, "unknown-spawn", spawn.where, target->second->findSpawn(spawn.name).error(),
                       subject);
    }
}

void checkOpening(Inspection& inspection, std::string_view path, const std::optional<std::string>& title,
                  const SourceLocation& where, const Subject& subject) {
    constexpr std::string_view scheme = "res://";
    const auto file = inspection.game.folder.find(path.substr(path.starts_with(scheme) ? scheme.size() : 0));
    if (!file) {
        inspection.add(Severity::Error, "unknown-file", where, file.error(), subject);
        return;
    }
    const dialogue::Program* program = inspection.dialogueIn(*file);
    // With no "start", a file plays from its top.
    if (program != nullptr && title && !title->empty() && title != "start") {
        if (const auto address = findTitle(*program, 0, *title); !address) {
            inspection.add(Severity::Error, "unknown-title", where, *file + ": " + address.error(), subject);
            return;
        }
    }
    inspection.openings[*file].insert(title);
}

void checkEvent(Inspection& inspection, const Reference& event, const Subject& subject) {
    if (event) {
        inspection.requireKnown("event", event, inspection.events, eventRemedy, subject);
    }
}

void checkEntity(Inspection& inspection, const MapDefinition& map, const EntityDefinition& entity) {
    const Subject subject{map.id, entity.id};
    const Interaction& interaction = entity.interact;
    checkEvent(inspection, interaction.event, subject);
    if (interaction.kind == "conversation") {
        checkOpening(inspection, interaction.file, interaction.title.name, interaction.title.where, subject);
    } else if (interaction.kind == "save") {
        checkDestination(inspection, {map.id}, {interaction.spawn, interaction.where}, subject);
    }

    if (const auto* exit = entity.as<WayOut>()) {
        checkDestination(inspection, exit->map, exit->spawn, subject);
    }
    if (const Gate* gate = entity.gate()) {
        checkEvent(inspection, gate->onLocked, subject);
    } else if (const auto* actor = entity.as<Actor>()) {
        checkEvent(inspection, actor->onSpot, subject);
    }
    checkEvent(inspection, entity.event, subject);
}

void checkSay(Inspection& inspection, const WrittenCall& call) {
    const std::optional<std::string> title = call.arguments.size() > 1 ? call.arguments[1] : "";
    if (const std::string* file = call.literal(0)) {
        checkOpening(inspection, *file, title, call.where, {});
    } else {
        inspection.opensAnyFile = true;
    }
}

void checkCall(Inspection& inspection, const WrittenCall& call, std::span<const NameRule> rules) {
    if (call.function == "say") {
        checkSay(inspection, call);
    } else if ((call.function == "map.change" || call.function == "map.push") && call.literal(0) != nullptr &&
               !kitMapFile(inspection.game, *call.literal(0))) {
        const std::string* spawn = call.literal(1);
        checkDestination(inspection, {*call.literal(0), call.where}, {spawn != nullptr ? *spawn : "", call.where}, {});
    }
    for (const NameRule& rule : rules) {
        const std::string* name = call.literal(rule.argument);
        if (name != nullptr && std::ranges::count(rule.functions, call.function) > 0) {
            inspection.requireKnown(rule.noun, {*name, call.where}, rule.known, rule.remedy);
        }
    }
}

/// Whether scripts may give entities conversations that no map names, by a key of their own or by a template's.
bool mayGiveConversations(const Inspection& inspection) {
    const auto hasConversation = [](const auto& entry) {
        const Node* interact = entry.second.find("interact");
        return interact != nullptr && interact->textAt("kind") == "conversation";
    };
    return std::ranges::count(inspection.mentions.definitions, "interact") > 0 ||
           (std::ranges::count(inspection.mentions.calls, "map.spawn", &WrittenCall::function) > 0 &&
            std::ranges::any_of(inspection.game.templates, hasConversation));
}

/// A script does not say which map it runs on, or who leads, so it is enough that anyone it could mean has the clip.
void checkPlay(Inspection& inspection, const std::string& id, const Reference& clip) {
    std::vector<const std::optional<Look>*> looks;
    for (const auto& [name, map] : inspection.maps) {
        if (const auto index = map->entityIndices.find(id); index != map->entityIndices.end() && index->second > 0) {
            looks.push_back(&map->entities[index->second].look);
        }
    }
    for (const auto& [name, character] : inspection.game.characters) {
        if (name == id || id == "player") {
            looks.push_back(&character.look);
        }
    }
    const auto lacksIt = [&](const std::optional<Look>* look) {
        return *look && !(*look)->model->animations.empty() && animationFor(**look, clip.name) == nullptr;
    };
    if (!looks.empty() && std::ranges::all_of(looks, lacksIt)) {
        inspection.add(Severity::Error, "unknown-animation", clip.where,
                       "unknown animation " + inQuotes(clip.name) + suggestion(clip.name, clipsOf(**looks.front())));
    }
}

bool isGroup(const ById<Value>& flags, const std::string& name) {
    const auto next = flags.lower_bound(name + '.');
    return next != flags.end() && next->first.starts_with(name + '.');
}

} // namespace

void checkNames(Inspection& inspection) {
    for (const Reference& event : inspection.game.kitMentions.events) {
        checkEvent(inspection, event, {});
    }
    for (const auto& [id, map] : inspection.maps) {
        checkEvent(inspection, map->onEnter, {id});
        for (const EntityDefinition& entity : map->entities) {
            checkEntity(inspection, *map, entity);
        }
    }

    const std::vector<NameRule> rules = nameRules(inspection);
    const Mentions& mentions = inspection.mentions;
    // A game that replaces a function decides what its arguments mean.
    const std::set<std::string> replaced(mentions.definitions.begin(), mentions.definitions.end());
    inspection.opensAnyFile = inspection.opensAnyFile || mayGiveConversations(inspection);
    for (const WrittenCall& call : mentions.calls) {
        if (call.function == "say" || !replaced.contains(call.function)) {
            checkCall(inspection, call, rules);
        }
    }

    const bool mayChangeLooks = replaced.contains("model") || replaced.contains("character") ||
                                replaced.contains("sprite") || replaced.contains("clips");
    for (const WrittenCall& call : mentions.plays) {
        if (call.literal(0) != nullptr && call.literal(1) != nullptr && inspection.hasEveryMap() && !mayChangeLooks) {
            checkPlay(inspection, *call.literal(0), {*call.literal(1), call.where});
        }
    }

    const std::vector<std::string> flags = idsOf(inspection.game.flags);
    for (const Reference& flag : mentions.flags) {
        if (!isGroup(inspection.game.flags, flag.name)) {
            inspection.requireKnown("flag", flag, flags, "declare it under [flags] in game.toml");
        }
    }
}

} // namespace diorama
