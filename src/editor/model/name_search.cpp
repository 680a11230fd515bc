#include "editor/model/name_search.h"

#include "base/text.h"
#include "content/keys/placement_keys.h"
#include "content/kits/kit.h"
#include "content/load/toml.h"
#include "scan/shipment.h"
#include "scan/written_strings.h"

#include <algorithm>

namespace diorama::editor {
namespace {

using Kind = Thing::Kind;
using Words = std::set<std::string_view>;

/// The names of the keys that take each kind of name, from the key tables.
struct NamingKeys {
    explicit NamingKeys(const GameDefinition& game) {
        for (const KeyTable* table : {&keysOf(Tag<GameDefinition>{}), &keysOf(Tag<MapDefinition>{}),
                                      &keysOf(Tag<SceneryTraits>{}), &keysOf(Tag<EntityDefinition>{})}) {
            learn(*table);
        }
        for (const EntityType& type : game.entityTypes) {
            learn(type.keys);
        }
        std::ranges::for_each(interactionKeys(), [this](const KeyTable& table) { learn(table); });
        for (const auto& kit : game.kits) {
            for (const KeyTable* table : {&kit->inGame, &kit->inMap, &kit->encounter}) {
                learn(*table);
            }
            std::ranges::for_each(kit->interactions, [this](const KeyTable& table) { learn(table); });
        }
    }

    void learn(const KeyTable& table) {
        for (const Key& key : table.keys) {
            if (key.meaning == Meaning::Map) {
                maps.insert(key.name);
            } else if (key.meaning == Meaning::Point || key.meaning == Meaning::Entity || isPath(key)) {
                entities.insert(key.name);
            } else if (namesAnInside(key)) {
                insides.insert(key.name);
            }
            if (key.inner != nullptr) {
                learn(*key.inner);
            }
        }
    }

    Words maps;
    Words entities;
    Words insides;
};

std::vector<std::string> namesAlong(const KeyPath& path) {
    std::vector<std::string> names;
    for (const Step& step : path) {
        if (const auto* name = std::get_if<std::string>(&step)) {
            names.push_back(*name);
        }
    }
    return names;
}

/// Returns the text of a key of an entity, or else that of its templates.
std::string_view inheritedText(const Node& entity, std::string_view key, const GameDefinition& game) {
    const Node* keys = &entity;
    for (int depth = 0; depth < limits::nesting && keys->find(key) == nullptr; ++depth) {
        const auto base = game.templates.find(keys->textAt("template"));
        keys = base != game.templates.end() ? &base->second : keys;
    }
    return keys->textAt(key);
}

bool definesId(const Node& root, std::string_view list, std::string_view id) {
    return std::ranges::any_of(elementsIn(root.find(list)), [&](const Node& keys) { return keys.textAt("id") == id; });
}

/// Returns whether the code around a string shows that it is a text, or the name of an item, an event or the like.
bool namesSomethingElse(const WrittenString& string) {
    static const Words calls{"say", "tr", "print", "error", "require", "on", "has", "count", "choose", ":play"};
    static const Words fields{"type",  "kind", "item",     "event",  "character", "template",
                              "title", "text", "behavior", "sprite", "icon"};
    static constexpr auto families = spelled("inventory.", "audio.", "party.", "game.", "input.", "ui.", "draw.");
    return calls.contains(string.call) || fields.contains(string.field) ||
           std::ranges::any_of(families, [&](std::string_view family) { return string.call.starts_with(family); });
}

class NameSearch {
public:
    NameSearch(const GameDefinition& game, const RenamedName& name,
               const std::function<Text(const std::string&)>& textOf)
        : game_(game), name_(name), textOf_(textOf), keys_(game) {}

    std::vector<NameMention> run() {
        readTomlFiles();
        if (name_.kind != Kind::Map) {
            climb(name_.file, "", 0);
            descend(name_.file);
        }
        findNamesakes();
        for (const auto& [file, root] : roots_) {
            searchToml(file);
        }
        for (const std::string& file : game_.folder.filesUnder("", ".lua")) {
            if (const Text text = textIfMentioned(file)) {
                judgeAll(file, *text, stringsInLua(*text));
            }
        }
        for (const std::string& file : dialogueFilesOf(game_)) {
            if (const Text text = textIfMentioned(file)) {
                judgeAll(file, *text, stringsInDialogue(game_.folder, file, *text));
            }
        }
        for (const std::string& file : game_.folder.filesUnder("", ".input")) {
            searchInputFile(file);
        }
        return std::move(found_);
    }

private:
    [[nodiscard]] Text textIfMentioned(const std::string& file) const {
        return game_.folder.readText(file).value_or("").contains(name_.from) ? textOf_(file) : nullptr;
    }

    /// Parses those that have the name or place a prefab, and the prefabs that those place.
    void readTomlFiles() {
        std::vector<std::string> unread = game_.folder.filesUnder("prefabs", ".toml");
        unread.insert(unread.end(), {"game.toml", name_.file});
        std::ranges::transform(game_.mapIds, std::back_inserter(unread), mapFile);
        for (std::set<std::string> seen; !unread.empty();) {
            const std::string file = std::move(unread.back());
            unread.pop_back();
            std::string text = seen.insert(file).second ? game_.folder.readText(file).value_or("") : "";
            if (!text.contains(name_.from) && !text.contains("prefab")) {
                continue;
            }
            Diagnostics ignored;
            const Node& root = roots_[file] = parseToml(std::move(text), file, ignored).value_or(Node{});
            for (const Node& entry : elementsIn(root.find("prefab"))) {
                if (const auto placed = game_.folder.find(entry.textAt("file"))) {
                    const std::string id(entry.textAt("id"));
                    placements_.push_back({file, *placed, id.empty() ? "" : id + '.'});
                    unread.push_back(*placed);
                }
            }
        }
    }

    /// Notes what the thing is called in each file that places its own, however indirectly.
    void climb(const std::string& file, const std::string& prefix, std::size_t depth) {
        constexpr std::size_t mostNames = 10'000;
        if (depth > placements_.size() || prefixes_.size() > mostNames || !prefixes_.emplace(file, prefix).second) {
            return;
        }
        for (const Placing& placing : placements_) {
            if (placing.prefab == file) {
                climb(placing.owner, placing.prefix + prefix, depth + 1);
            }
        }
    }

    /// A prefab may name what the file that places it defines.
    void descend(const std::string& file) {
        for (const Placing& placing : placements_) {
            const auto root = roots_.find(placing.prefab);
            if (placing.owner == file && root != roots_.end() &&
                !definesId(root->second, listKeyOf(name_.kind), name_.from) &&
                borrowers_.insert(placing.prefab).second) {
                descend(placing.prefab);
            }
        }
    }

    void findNamesakes() {
        const std::string& id = name_.from;
        const auto note = [&](bool isSo, const char* what) {
            namesake_ = isSo ? std::string(what) + " has this name too" : namesake_;
        };
        note(game_.items.contains(id), "an item");
        note(game_.characters.contains(id), "a character");
        note(game_.sounds.contains(id), "a sound");
        note(game_.music.contains(id), "a piece of music");
        note(name_.kind != Kind::Map && std::ranges::count(game_.mapIds, id) > 0, "a map");
        for (const auto& [file, root] : roots_) {
            for (const Kind kind : {Kind::Entity, Kind::Inside, Kind::Prefab}) {
                const bool isOurs = kind == name_.kind && prefixes_.contains({file, ""});
                if (!isOurs && file.starts_with("maps/") && definesId(root, listKeyOf(kind), id)) {
                    (kind == name_.kind ? twin_ : namesake_) = file + " has one of this name too";
                }
            }
        }
    }

    /// Returns the new name if that is the thing's old one under the prefix, or one that a renamed prefab brings.
    [[nodiscard]] std::optional<std::string> renamed(std::string_view value, const std::string& prefix) const {
        const std::string old = prefix + name_.from;
        const bool isIt = name_.kind == Kind::Prefab ? value.starts_with(old + '.') : value == old;
        return isIt ? std::optional(prefix + name_.to + std::string(value.substr(old.size()))) : std::nullopt;
    }

    /// Does the same by any name that the thing has in `file`, or on any map if that is empty.
    [[nodiscard]] std::optional<std::string> renamedIn(std::string_view value, const std::string& file) const {
        if (name_.kind == Kind::Map) {
            return renamed(value, "");
        }
        for (const auto& [owner, prefix] : prefixes_) {
            if (auto result = (file.empty() ? owner.starts_with("maps/") : owner == file) ? renamed(value, prefix)
                                                                                          : std::nullopt) {
                return result;
            }
        }
        return std::nullopt;
    }

    /// Keeps the quotes that the author chose.
    void add(const std::string& file, std::string_view text, Span span, std::string_view value,
             const std::string& result, std::string doubt = "") {
        std::string written(text.substr(span.begin, span.end - span.begin));
        const std::size_t at = written.find(value, value.size() < written.size() ? 1 : 0);
        written = at != std::string::npos ? written.replace(at, value.size(), result) : '"' + result + '"';
        found_.push_back({file, span, std::move(written), std::move(doubt)});
    }

    void searchToml(const std::string& file) {
        const Text text = textIfMentioned(file);
        const auto root = parseFile(text ? *text : "", file);
        if (!text || !root) {
            return;
        }
        for (const Layout::Entry& entry : layoutOf(*text).entries) {
            const Node* node = nodeAt(*root, entry.path);
            const auto* written = node != nullptr ? node->as<std::string>() : nullptr;
            if (written == nullptr || !written->contains(name_.from)) {
                continue;
            }
            const std::string_view value = trimmed(*written);
            const std::vector<std::string> names = namesAlong(entry.path);
            const bool isForScripts =
                std::ranges::count(names, "data") > 0 ||
                (names.size() > 2 && names[1] == "interact" &&
                 interactionTable(nodeAt(*root, {entry.path[0], entry.path[1], names[1]})->textAt("kind")) == nullptr);
            if (isForScripts) {
                judgeAll(file, *text,
                         {{.begin = entry.value.begin,
                           .end = entry.value.end,
                           .value = std::string(value),
                           .field = names.back()}});
            } else if (const auto result = renamedAt(file, *root, entry.path, value)) {
                add(file, *text, entry.value, value, *result);
            }
        }
    }

    [[nodiscard]] std::optional<std::string> renamedAt(const std::string& file, const Node& root, const KeyPath& path,
                                                       std::string_view value) const {
        const std::vector<std::string> names = namesAlong(path);
        const std::string& key = names.back();
        if (name_.kind == Kind::Map) {
            return keys_.maps.contains(key) ? renamed(value, "") : std::nullopt;
        }
        if (key == "spawn" && std::ranges::count(names, "interact") == 0) {
            const Node& holder = *nodeAt(root, KeyPath(path.begin(), path.end() - 1));
            const std::string_view map =
                names.front() == "start" ? game_.start.map : inheritedText(holder, "map", game_);
            return name_.kind != Kind::Inside ? renamedIn(value, mapFile(map)) : std::nullopt;
        }
        const bool isId = key == "id" && names.size() == 2;
        const bool namesEntity =
            keys_.entities.contains(key) || (isId && (names[0] == "entity" || names[0] == "silence"));
        const bool namesInside =
            keys_.insides.contains(key) || (isId && (names[0] == "inside" || names[0] == "silence"));
        const bool fits = (namesEntity && name_.kind != Kind::Inside) || (namesInside && name_.kind != Kind::Entity);
        if (!fits || (file == name_.file && name_.kind != Kind::Prefab)) {
            return std::nullopt;
        }
        return borrowers_.contains(file) ? renamed(value, "") : renamedIn(value, file);
    }

    void judgeAll(const std::string& file, std::string_view text, const std::vector<WrittenString>& strings) {
        for (const WrittenString& string : strings) {
            const bool isTravel = string.call == "map.change" || string.call == "map.push";
            const bool namesSpawn = (isTravel && string.argument == 1) || string.field == "spawn";
            const std::string_view before = trimmed(text.substr(0, string.begin));
            const bool namesMap = (isTravel && string.argument == 0) || keys_.maps.contains(string.field) ||
                                  before.ends_with("map.id() ==") || before.ends_with("map.id() ~=");
            // Code that names the map as well leaves no doubt either way.
            const bool saysWhere = namesSpawn && string.lead && name_.kind != Kind::Map;
            const auto result = renamedIn(string.value, saysWhere ? mapFile(*string.lead) : "");
            const bool isOtherKind =
                name_.kind == Kind::Map ? namesSpawn : namesMap || (namesSpawn && name_.kind == Kind::Inside);
            if (result && !isOtherKind) {
                add(file, text, {string.begin, string.end}, string.value, *result,
                    saysWhere || namesMap ? "" : doubtAbout(string));
            }
        }
    }

    [[nodiscard]] std::string doubtAbout(const WrittenString& string) const {
        if (namesSomethingElse(string)) {
            return "it seems to name something else";
        }
        // No item or character has a prefab's id before its name.
        const bool isPlainName = string.value == name_.from;
        const bool takesEntity = string.call == "entity" || string.call == "walk_to" || string.call == "map.nearby" ||
                                 string.call.starts_with("camera.") || string.call.starts_with(':') ||
                                 string.field == "spawn";
        const bool takesThisKind =
            name_.kind == Kind::Inside ? string.call == "map.set_inside" : name_.kind != Kind::Map && takesEntity;
        if (!twin_.empty() && (isPlainName || name_.kind == Kind::Prefab)) {
            return twin_;
        }
        return takesThisKind || !isPlainName ? "" : namesake_;
    }

    void searchInputFile(const std::string& file) {
        const Text text = textIfMentioned(file);
        std::vector<WrittenString> options;
        std::string map = game_.start.map;
        for (const std::string_view whole : text ? linesOfFile(*text) : std::vector<std::string_view>()) {
            const std::string_view line = trimmed(whole.substr(0, whole.find('#')));
            const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
            const std::string_view value = trimmed(line.substr(gap));
            if (!value.empty() && (line.substr(0, gap) == "@map" || line.substr(0, gap) == "@spawn")) {
                const auto begin = static_cast<std::size_t>(value.data() - text->data());
                options.push_back({.begin = begin,
                                   .end = begin + value.size(),
                                   .value = std::string(value),
                                   .field = std::string(line.substr(1, gap - 1))});
                map = options.back().field == "map" ? value : map;
            }
        }
        for (WrittenString& option : options) {
            option.lead = map;
        }
        judgeAll(file, text ? *text : "", options);
    }

    /// One entry of `[[prefab]]`.
    struct Placing {
        std::string owner;
        std::string prefab;
        std::string prefix;
    };

    const GameDefinition& game_;
    const RenamedName& name_;
    const std::function<Text(const std::string&)>& textOf_;
    NamingKeys keys_;
    ById<Node> roots_;
    std::vector<Placing> placements_;
    /// Each file that has the thing, with what stands before its name there.
    std::set<std::pair<std::string, std::string>> prefixes_;
    /// The prefabs in which its plain name would mean it.
    std::set<std::string> borrowers_;
    /// These say what else has the name: a thing of the same kind on another map, and a thing of another kind.
    std::string twin_;
    std::string namesake_;
    std::vector<NameMention> found_;
};

} // namespace

std::vector<NameMention> findMentions(const GameDefinition& game, const RenamedName& name,
                                      const std::function<Text(const std::string&)>& textOf) {
    return NameSearch(game, name, textOf).run();
}

} // namespace diorama::editor
