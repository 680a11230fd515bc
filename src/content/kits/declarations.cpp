#include "content/kits/declarations.h"

#include "base/sound_names.h"
#include "content/keys/values.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

struct Declaration {
    Reference type;
    std::string help;
    bool list = false;
    Reference by;
    Reference of;
    std::vector<std::string> choices;
    bool required = false;
    double least = -limits::coordinate;
    double most = limits::coordinate;
};

/// How one value of a declared key is read and described.
struct Element {
    std::function<Value(Reader&, const Key&, const Node&)> read;
    std::string words;
    Meaning meaning = Meaning::Plain;
    const KeyTable* inner = nullptr;
    /// The tools must find it, and they look only in game.toml.
    bool isForGameOnly = false;
};

/// Checks a value as the engine would for a `T`. Scripts get it as it was written.
template <class T>
Element elementLike(Meaning meaning = Meaning::Plain) {
    const auto read = [](Reader& reader, const Key& key, const Node& node) {
        T checked{};
        readValue(reader, key, node, checked);
        if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, int>) {
            return Value(checked);
        } else {
            return plainValueOf(node);
        }
    };
    return {read, typeText(Tag<T>{}, meaning), meaning};
}

/// Also keeps each value in a list of the game's, for the tools.
template <class T>
Element notedIn(std::vector<T> KitMentions::* list, const char* words) {
    const auto read = [list](Reader& reader, const Key& key, const Node& node) {
        readValue(reader, key, node, (reader.kitMentions.*list).emplace_back());
        return plainValueOf(node);
    };
    return {.read = read, .words = words, .isForGameOnly = true};
}

/// `known` returns the names that it may take.
Element nameAmong(std::string noun, std::string words, std::function<std::vector<std::string>(const Reader&)> known) {
    const auto read = [noun = std::move(noun), known = std::move(known)](Reader& reader, const Key& key,
                                                                         const Node& node) {
        std::string name;
        readValue(reader, key, node, name);
        if (const std::vector<std::string> names = known(reader);
            node.as<std::string>() != nullptr && std::ranges::count(names, name) == 0) {
            reader.checkErrorCount(node.where);
            reader.diagnostics.error(node.where,
                                     fmt::format("unknown {} {}{}", noun, inQuotes(name), suggestion(name, names)));
        }
        return Value(name);
    };
    return {read, std::move(words)};
}

Element soundElement() {
    return nameAmong("sound", "a sound's name", [](const Reader& reader) {
        std::vector<std::string> names = idsOf(reader.game->sounds);
        names.insert(names.end(), builtInSoundNames.begin(), builtInSoundNames.end());
        return names;
    });
}

/// A kit's own maps count too.
Element mapElement() {
    Element element = elementLike<std::string>(Meaning::Map);
    element.read = [usual = element.read](Reader& reader, const Key& key, const Node& node) {
        const auto* id = node.as<std::string>();
        return id != nullptr && kitMapFile(*reader.game, *id) ? Value(*id) : usual(reader, key, node);
    };
    return element;
}

const ById<Element>& plainElements() {
    static const ById<Element> elements{{"any", elementLike<Value>()},
                                        {"boolean", elementLike<bool>()},
                                        {"character", elementLike<std::string>(Meaning::Character)},
                                        {"color", elementLike<Color>()},
                                        {"condition", notedIn(&KitMentions::conditions, "a condition")},
                                        {"event", notedIn(&KitMentions::events, "an event's name")},
                                        {"file", elementLike<std::string>(Meaning::File)},
                                        {"flag", elementLike<std::string>(Meaning::Flag)},
                                        {"integer", elementLike<int>()},
                                        {"item", elementLike<std::string>(Meaning::Item)},
                                        {"map", mapElement()},
                                        {"music", elementLike<std::string>(Meaning::Music)},
                                        {"number", elementLike<double>()},
                                        {"point", elementLike<Vec3>()},
                                        {"sound", soundElement()},
                                        {"sprite", elementLike<SpriteRef>()},
                                        {"string", elementLike<std::string>()},
                                        {"text", notedIn(&KitMentions::texts, "text")}};
    return elements;
}

/// Returns the node with the default of each key that it leaves out.
Node withKitDefaults(const KeyTable& table, const Node& node) {
    Node::Table defaults;
    for (const Key& key : table.keys) {
        if (key.defaultNode) {
            defaults.push_back({std::string(key.name), key.defaultNode->where, *key.defaultNode});
        }
    }
    return overlaid({std::move(defaults), node.where}, node);
}

Element tableElement(const KeyTable& table) {
    const auto read = [&table](Reader& reader, const Key& key, const Node& node) {
        Dictionary values;
        reader.readTable(withKitDefaults(table, node), key.name, table, &values);
        return Value(std::move(values));
    };
    return {.read = read, .words = "a table", .inner = &table};
}

Element listOfElements(Element element) {
    element.words = "a list, each " + element.words;
    element.read = [one = element.read](Reader& reader, const Key& key, const Node& node) {
        Array values;
        for (const Node& each : elementsOf(reader, key.name, node)) {
            reader.checkErrorCount(each.where);
            values.push_back(one(reader, key, each));
        }
        return Value(std::move(values));
    };
    return element;
}

/// A table among its values is told its `id`, and its `index` in the file, which Lua would otherwise lose.
Element elementsById(Element element, const Element& id) {
    element.words = "a table by id, each " + element.words;
    element.read = [one = element.read, id](Reader& reader, const Key& key, const Node& node) {
        Dictionary values;
        for (const NodeEntry& named : entriesOf(reader, key.name, node)) {
            reader.checkErrorCount(named.where);
            id.read(reader, {.name = key.name, .meaning = id.meaning}, {named.key, named.where});
            Value value = one(reader, key, named.node);
            if (auto* fields = key.inner != nullptr ? std::get_if<Dictionary>(&value.held) : nullptr) {
                entry(*fields, "id") = named.key;
                entry(*fields, "index") = std::ssize(values) + 1;
            }
            values.emplace_back(named.key, std::move(value));
        }
        return Value(std::move(values));
    };
    return element;
}

/// As it would be written in a file.
std::string defaultTextOf(const Node& node) {
    const Value value = plainValueOf(node);
    const auto* text = value.as<std::string>();
    return text != nullptr ? showValue(*text) : node.as<Node::Table>() != nullptr ? "" : toText(value);
}

class Declarer {
public:
    Declarer(const Node& root, Reader& reader, Kit& kit) : root_(root), reader_(reader), kit_(kit) {}

    void run() {
        static const KeyTable sections{
            "", {{"description"}, {"tables"}, {"game"}, {"map"}, {"encounter"}, {"interactions"}}};
        reader_.checkKeyNames(root_, std::array{Filling{&sections}});
        for (const NodeEntry& table : section("tables")) {
            const std::string title = fmt::format("{}: {}", kit_.name, table.key);
            Element& element = tables_[table.key] = tableElement(keep(declareTable(title, table.node, true)));
            element.isForGameOnly = std::exchange(hasGameOnlyKey_, false);
        }
        kit_.inGame = wrapped(declareTable("game.toml: " + kit_.name, nodeAt("game"), true));
        kit_.inMap = wrapped(declareTable("Map: " + kit_.name, nodeAt("map"), false));
        kit_.encounter = declareTable("An encounter", nodeAt("encounter"), false);
        for (const NodeEntry& kind : section("interactions")) {
            kit_.interactions.push_back(declareTable(kind.key, kind.node, false));
        }
    }

private:
    [[nodiscard]] const Node& nodeAt(std::string_view key) const {
        static const Node empty;
        const Node* found = root_.find(key);
        return found != nullptr ? *found : empty;
    }
    [[nodiscard]] std::span<const NodeEntry> section(std::string_view key) const {
        return entriesOf(reader_, key, nodeAt(key));
    }
    [[nodiscard]] std::string_view keep(std::string word) const { return kit_.words.emplace_back(std::move(word)); }
    [[nodiscard]] const KeyTable& keep(KeyTable table) const { return kit_.tables.emplace_back(std::move(table)); }

    [[nodiscard]] KeyTable wrapped(KeyTable table) const {
        const Element element = tableElement(keep(std::move(table)));
        Key key = loaderKey(kit_.name, "a table", keep(std::string(root_.textAt("description"))), element.inner);
        key.read = [element](Reader& reader, const Key& self, const Node& node, void* values) {
            (*static_cast<ById<Value>*>(values))[std::string(self.name)] = element.read(reader, self, node);
        };
        return {"", {std::move(key)}};
    }

    KeyTable declareTable(std::string title, const Node& node, bool mayBeInGame) {
        KeyTable table{keep(std::move(title)), {}};
        for (const NodeEntry& named : entriesOf(reader_, table.title, node)) {
            Declaration declared;
            const std::size_t errorsBefore = reader_.diagnostics.errorCount();
            reader_.readTable(named.node, "declaration", declarationKeys(), &declared);
            const auto element = reader_.diagnostics.errorCount() == errorsBefore ? elementOf(declared) : std::nullopt;
            if (element && element->isForGameOnly && !mayBeInGame) {
                reader_.diagnostics.error(declared.type.where,
                                          "a text, a condition or an event can be declared only for game.toml");
            } else if (element) {
                hasGameOnlyKey_ |= element->isForGameOnly;
                table.keys.push_back(keyFor(named, declared, *element));
            }
        }
        return table;
    }

    [[nodiscard]] Key keyFor(const NodeEntry& named, const Declaration& declared, const Element& element) const {
        Key key = loaderKey(keep(named.key), keep(element.words), keep(declared.help), element.inner);
        key.meaning = element.meaning;
        key.least = declared.least;
        key.most = declared.most;
        key.isRequired = declared.required;
        key.read = [read = element.read](Reader& reader, const Key& self, const Node& node, void* values) {
            static_cast<Dictionary*>(values)->emplace_back(std::string(self.name), read(reader, self, node));
        };
        if (const Node* usual = named.node.find("default")) {
            key.defaultNode = std::make_shared<const Node>(*usual);
            key.defaultText = defaultTextOf(*usual);
        } else if (!declared.required && (declared.by || declared.list)) {
            // Scripts then need not ask whether it is there.
            key.defaultNode = std::make_shared<const Node>(declared.by ? Node{Node::Table{}, named.where}
                                                                       : Node{Node::List{}, named.where});
        }
        return key;
    }

    std::optional<Element> elementOf(const Declaration& declared) {
        std::optional<Element> element = declared.type.name == "id"       ? idIn(declared.of, declared.type.where)
                                         : declared.type.name == "choice" ? choiceAmong(declared)
                                                                          : elementCalled(declared.type);
        if (element && declared.list) {
            element = listOfElements(std::move(*element));
        }
        if (!element || !declared.by) {
            return element;
        }
        const std::optional<Element> id = declared.by.name == "id" ? elementLike<std::string>()
                                          : plainElements().contains(declared.by.name)
                                              ? elementCalled(declared.by)
                                              : idIn(declared.by, declared.by.where);
        return id ? std::optional(elementsById(std::move(*element), *id)) : std::nullopt;
    }

    std::optional<Element> elementCalled(const Reference& type) {
        std::vector<std::string> known{"choice", "id"};
        for (const ById<Element>* elements : {&std::as_const(tables_), &plainElements()}) {
            if (const auto found = elements->find(type.name); found != elements->end()) {
                return found->second;
            }
            std::ranges::copy(idsOf(*elements), std::back_inserter(known));
        }
        const bool comesLater = nodeAt("tables").find(type.name) != nullptr;
        reader_.diagnostics.error(type.where,
                                  comesLater ? "declare the table " + inQuotes(type.name) + " before any that holds it"
                                             : "unknown type " + inQuotes(type.name) + suggestion(type.name, known));
        return std::nullopt;
    }

    std::optional<Element> choiceAmong(const Declaration& declared) {
        if (declared.choices.empty()) {
            reader_.diagnostics.error(declared.type.where, R"(a "choice" needs the key "choices")");
            return std::nullopt;
        }
        std::vector<std::string_view> choices;
        choices.reserve(declared.choices.size());
        for (const std::string& choice : declared.choices) {
            choices.push_back(keep(choice));
        }
        const auto read = [choices](Reader& reader, const Key& key, const Node& node) {
            return Value(std::string(choices[readChoice(reader, key, node, choices).value_or(0)]));
        };
        return Element{read, choicesText(choices)};
    }

    /// `table` names one of the kit's keys in game.toml, which holds a table by id.
    std::optional<Element> idIn(const Reference& table, const SourceLocation& where) {
        std::vector<std::string> known;
        for (const NodeEntry& key : section("game")) {
            if (key.node.find("by") != nullptr) {
                known.push_back(key.key);
            }
        }
        if (std::ranges::count(known, table.name) == 0) {
            reader_.diagnostics.error(table ? table.where : where, table ? "[game] has no table by id called " +
                                                                               inQuotes(table.name) +
                                                                               suggestion(table.name, known)
                                                                         : R"(an "id" needs the key "of")");
            return std::nullopt;
        }
        const std::string path = kit_.name + '.' + table.name;
        return nameAmong(fmt::format("id in [{}]:", path), fmt::format("an id from `[{}]`", path),
                         [path](const Reader& reader) { return reader.game->kitIds.at(path); });
    }

    const Node& root_;
    Reader& reader_;
    Kit& kit_;
    ById<Element> tables_;
    bool hasGameOnlyKey_ = false;
};

} // namespace

const KeyTable& declarationKeys() {
    using T = Declaration;
    static const KeyTable table{
        "kit.toml: a key's declaration",
        {key("type", &T::type, "One of the types that [Kits](kits.md) lists, or one of the kit's `[tables]`.")
             .required(),
         key("help", &T::help, "What the key does, for the reference and for editors."),
         loaderKey("default", "anything", "Its value where it is not given. Default: nil, or an empty list or table."),
         key("required", &T::required, "Whether leaving it out is an error."),
         key("list", &T::list, "It takes a list of that type."),
         key("by", &T::by,
             R"(It takes a table by id. The ids are any ("id"), of a type such as "item", or those of another key.)"),
         key("of", &T::of, R"(For the type "id": the key under `[game]` whose ids it takes.)"),
         key("choices", &T::choices, R"(For the type "choice": the words that it takes.)"),
         key("min", &T::least, "The least number that it takes.").range(-2e9, 2e9),
         key("max", &T::most, "The greatest number that it takes.").range(-2e9, 2e9)}};
    return table;
}

void declareKeys(const Node& root, Reader& reader, Kit& kit) {
    Declarer(root, reader, kit).run();
}

void declareIds(const Kit& kit, const Node& game, ById<std::vector<std::string>>& ids) {
    const KeyTable& table = *kit.inGame.keys.front().inner;
    const Node* given = game.find(kit.name);
    const Node whole = withKitDefaults(table, given != nullptr ? *given : Node{});
    for (const Key& key : table.keys) {
        std::vector<std::string>& names = ids[fmt::format("{}.{}", kit.name, key.name)];
        if (const Node* node = whole.find(key.name); node != nullptr && node->as<Node::Table>() != nullptr) {
            std::ranges::transform(*node->as<Node::Table>(), std::back_inserter(names), &NodeEntry::key);
        }
    }
}

ById<Value> readWithKits(Reader& reader, const Node& root, std::string_view name, Filling own, KeyTable Kit::* side) {
    ById<Value> values;
    std::vector<Filling> fillings{own};
    for (const auto& kit : reader.game->kits) {
        fillings.push_back({&((*kit).*side), &values});
    }
    reader.readTable(root, name, fillings);
    for (const auto& kit : reader.game->kits) {
        if (const Key& key = ((*kit).*side).keys.front(); !values.contains(key.name)) {
            key.read(reader, key, {Node::Table{}, root.where}, &values);
        }
    }
    return values;
}

void checkEncounter(Reader& reader, const Node& encounter) {
    if (reader.game == nullptr || encounter.as<Node::Table>() == nullptr) {
        return;
    }
    for (const auto& kit : reader.game->kits) {
        std::vector<std::string> names;
        for (const Key& key : kit->encounter.keys) {
            names.emplace_back(key.name);
        }
        // A game's scripts may read keys of their own, so only a likely slip is refused.
        Node known = encounter;
        std::erase_if(std::get<Node::Table>(known.value),
                      [&](const NodeEntry& given) { return !likelyMeant(given.key, names); });
        Dictionary unused;
        reader.readTable(known, "encounter", kit->encounter, &unused);
    }
}

void checkKitInteraction(Reader& reader, std::string_view kind, const Node& interaction) {
    static const KeyTable common{"", {{"kind"}}};
    for (const auto& kit : reader.game != nullptr ? reader.game->kits : Kits{}) {
        if (const auto keys = std::ranges::find(kit->interactions, kind, &KeyTable::title);
            keys != kit->interactions.end()) {
            Dictionary unused;
            reader.readTable(interaction, "interact", std::array{Filling{&common}, Filling{&*keys, &unused}});
        }
    }
}

} // namespace diorama
