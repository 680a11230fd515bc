#include "project/schemas.h"

#include "base/text.h"
#include "content/keys/placement_keys.h"
#include "content/keys/values.h"
#include "content/kits/kit.h"
#include "content/load/sprite_reader.h"
#include "world/types/entity_types.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace diorama {
namespace {

using Json = nlohmann::ordered_json;

Json ofType(const char* type) {
    return {{"type", type}};
}

Json anyOf(std::vector<Json> choices) {
    return {{"anyOf", std::move(choices)}};
}

Json listOf(Json element) {
    return {{"type", "array"}, {"items", std::move(element)}};
}

Json tupleOf(Json element, int count) {
    return {{"type", "array"}, {"items", std::move(element)}, {"minItems", count}, {"maxItems", count}};
}

Json byId(Json element) {
    return {{"type", "object"}, {"additionalProperties", std::move(element)}};
}

Json definition(const std::string& name) {
    return {{"$ref", "#/definitions/" + name}};
}

Json color() {
    return {{"type", "string"}, {"pattern", R"(^\s*#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})\s*$)"}};
}

/// What stands in quotes in `"a", "b" or "c"`.
Json choicesIn(std::string_view words) {
    Json choices = Json::array();
    const std::vector<std::string_view> pieces = split(words, '"');
    for (std::size_t i = 1; i < pieces.size(); i += 2) {
        choices.push_back(pieces[i]);
    }
    return {{"type", "string"}, {"enum", choices}};
}

Json tableSchema(const KeyTable& table);

/// A key's type is known only by the words that the manual has for it. Words that are not known here allow anything.
Json valueSchema(std::string_view words, const Key& key) {
    const auto ranged = [&](const char* type) {
        return Json{{"type", type}, {"minimum", key.least}, {"maximum", key.most}};
    };
    const Json text = ofType("string");
    const Json number = ranged("number");
    const Json point = anyOf({tupleOf(number, 3), text});
    const Json table = key.inner != nullptr ? tableSchema(*key.inner) : ofType("object");
    const std::pair<std::string_view, Json> phrases[]{
        {"true or false", ofType("boolean")},
        {"a number", number},
        {"a whole number", ranged("integer")},
        {"a heading", anyOf({number, choicesIn(R"("north" "east" "south" "west")")})},
        {"[x, y]", tupleOf(number, 2)},
        {"[x, y, z]", tupleOf(number, 3)},
        {"[x, y, z] or a point's name", point},
        {"a number or [x, y, z]", anyOf({number, tupleOf(number, 3)})},
        {"a colour", color()},
        {"a colour, a list of two, or the path of an image",
         anyOf({color(), tupleOf(color(), 2), {{"type", "string"}, {"pattern", R"(\.)"}}})},
        {"a condition", anyOf({text, ofType("boolean")})},
        {"a table", table},
        {"a point or a table", anyOf({point, table})},
        {"a cell's number or the path of an image", anyOf({ranged("integer"), text})},
        {R"(a table with a "kind")", definition("interaction")},
        {"text", text},
        {"a name", text},
        {"a path", text}};
    for (const auto& [phrase, schema] : phrases) {
        if (words == phrase) {
            return schema;
        }
    }
    if (constexpr std::string_view each = "a table by id, each "; words.starts_with(each)) {
        return byId(valueSchema(words.substr(each.size()), key));
    }
    if (constexpr std::string_view each = "a list, each "; words.starts_with(each)) {
        // One name on its own is taken as a list of one.
        const Json element = valueSchema(words.substr(each.size()), key);
        const std::string type = element.value("type", "");
        return type == "object" ? listOf(element) : anyOf({listOf(element), type == "string" ? element : text});
    }
    if (words.starts_with("a list of ")) {
        return anyOf({listOf(text), text});
    }
    if (words.starts_with('"')) {
        return words.ends_with(orScriptsOwn) ? anyOf({choicesIn(words), text}) : choicesIn(words);
    }
    const bool isName = words.starts_with("the path of ") || words.starts_with("an id from ") ||
                        words.contains("'s id") || words.ends_with("'s name");
    return isName ? text : Json::object();
}

Json scenerySchema() {
    Json scenery = tableSchema(keysOf(Tag<SceneryPlacement>{}));
    scenery["properties"].update(tableSchema(keysOf(Tag<SceneryTraits>{}))["properties"]);
    return scenery;
}

/// For the keys that take more, or something more exact, than their words say.
std::optional<Json> specialSchema(const KeyTable& table, const Key& key) {
    const auto is = [&](const KeyTable& owner, std::string_view name) { return &table == &owner && key.name == name; };
    const KeyTable& game = keysOf(Tag<GameDefinition>{});
    const KeyTable& map = keysOf(Tag<MapDefinition>{});
    if (is(game, "flags") || is(game, "map_defaults")) {
        return definition(key.name == "flags" ? "flags" : "map");
    }
    if (is(game, "templates")) {
        return byId(definition("entity"));
    }
    if (is(map, "entity")) {
        return listOf(definition("entity"));
    }
    if (is(map, "scenery")) {
        return listOf(scenerySchema());
    }
    if (is(keysOf(Tag<TileLayer>{}), "legend")) {
        return byId(anyOf({scenerySchema(), listOf(scenerySchema())}));
    }
    if (is(keysOf(Tag<SceneryPlacement>{}), "size")) {
        const Json number = valueSchema("a number", key);
        return anyOf({tupleOf(number, 3), tupleOf(number, 2), number});
    }
    if (key.name == "abilities" && key.inner != nullptr) {
        const Key& name = *key.inner->find("name");
        const Json ability = valueSchema(name.typeText(name.meaning), name);
        return anyOf({listOf(anyOf({ability, tableSchema(*key.inner)})), ability});
    }
    if (is(spriteKeys(), "clips")) {
        const Json clip = tableSchema(*key.inner);
        return byId(anyOf({clip, clip["properties"]["frames"]}));
    }
    if (is(spriteKeys(), "outline")) {
        return anyOf({valueSchema("a number", key), ofType("boolean")});
    }
    return std::nullopt;
}

Json keySchema(const KeyTable& table, const Key& key) {
    const std::string words = key.typeText(key.meaning);
    Json schema = specialSchema(table, key).value_or(valueSchema(words, key));
    schema["description"] = fmt::format("{} Takes {}.", key.help, words);
    if (const Json value = Json::parse(key.defaultText, nullptr, false); !value.is_discarded()) {
        schema["default"] = value;
    }
    return schema;
}

Json tableSchema(const KeyTable& table) {
    Json schema{{"type", "object"}, {"properties", Json::object()}, {"additionalProperties", false}};
    for (const Key& key : table.keys) {
        schema["properties"][std::string(key.name)] = keySchema(table, key);
        if (key.isRequired) {
            schema["required"].push_back(key.name);
        }
    }
    return schema;
}

/// One of the forms of a table whose keys depend on the value of one of them.
struct Variant {
    std::string_view name;
    std::string_view help;
    const KeyTable* keys = nullptr;
};

/// Editors complete from `properties` and not from conditions, so every variant's keys are offered, and conditions
/// narrow them down. Nothing is required, since a template or a model may give it.
Json variantSchema(const Json& common, const std::string& selector, std::span<const Variant> variants) {
    Json offered = common;
    Json conditions = Json::array();
    std::map<std::string, std::vector<Json>> meanings;
    for (const Variant& variant : variants) {
        Json allowed = tableSchema(*variant.keys)["properties"];
        for (const auto& [name, schema] : allowed.items()) {
            if (std::ranges::find(meanings[name], schema) == meanings[name].end()) {
                meanings[name].push_back(schema);
            }
        }
        for (const auto& shared : common.items()) {
            allowed[shared.key()] = Json::object();
        }
        const Json isThis{{"properties", {{selector, {{"const", variant.name}}}}}};
        conditions.push_back({{"if", isThis}, {"then", {{"properties", allowed}, {"additionalProperties", false}}}});
        offered[selector]["enum"].push_back(variant.name);
        offered[selector]["x-taplo"]["docs"]["enumValues"].push_back(variant.help);
    }
    for (const auto& [name, schemas] : meanings) {
        offered[name] = schemas.size() == 1 ? schemas.front() : anyOf(schemas);
    }
    // Taplo completes nothing in a table that has an `allOf` of its own.
    return {{"type", "object"}, {"properties", offered}, {"dependencies", {{selector, {{"allOf", conditions}}}}}};
}

Json entitySchema() {
    Json common = tableSchema(keysOf(Tag<EntityDefinition>{}))["properties"];
    common.update(tableSchema(keysOf(Tag<EntityLookKeys>{}))["properties"]);
    std::vector<Variant> types;
    for (const EntityType& type : entityTypes()) {
        types.push_back({type.name, type.help, &type.keys});
    }
    Json schema = variantSchema(common, "type", types);
    schema["properties"]["type"]["description"] = "What it is.";
    schema["additionalProperties"] = false;
    return schema;
}

/// A kind that a script defines takes any keys, with any values.
Json interactionSchema(const Kits& kits) {
    std::vector<Variant> kinds;
    const auto addKinds = [&kinds](std::span<const KeyTable> tables) {
        for (const KeyTable& kind : tables) {
            kinds.push_back({kind.title, "", &kind});
        }
    };
    addKinds(interactionKeys());
    for (const auto& kit : kits) {
        addKinds(kit->interactions);
    }
    const Json kind{{"type", "string"}, {"description", "One of the engine's, or one in a script's `interactions`."}};
    Json schema = variantSchema({{"kind", kind}}, "kind", kinds);
    for (Json& offered : schema["properties"]) {
        offered = anyOf({offered, Json::object()});
    }
    return schema;
}

/// Within `[[name]]`, Taplo 0.10 looks for help one list too deep. So such a table is its own `items`, which means
/// nothing to a validator.
void guideTaplo(Json& schema, const std::string& pointer) {
    if (!schema.is_structured()) {
        return;
    }
    for (const auto& [name, inner] : schema.items()) {
        guideTaplo(inner, fmt::format("{}/{}", pointer, name));
    }
    const bool isInList = pointer.ends_with("/items") && !pointer.ends_with("/properties/items");
    if (schema.contains("properties") && (isInList || pointer == "#/definitions/entity")) {
        schema["items"] = {{"$ref", pointer}};
    }
}

std::string document(const char* title, const Json& root, const Json& definitions) {
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                {"$comment", "Written by `diorama new --refresh`, which replaces it."},
                {"title", title}};
    schema.update(root);
    schema["definitions"] = definitions;
    guideTaplo(schema, "#");
    return schema.dump(1) + '\n';
}

Json mapDefinitions(const Kits& kits) {
    Json definitions{{"entity", entitySchema()}, {"interaction", interactionSchema(kits)}};
    for (const auto& kit : kits) {
        for (const char* holder : {"entity", "interaction"}) {
            definitions[holder]["properties"]["encounter"]["properties"].update(
                tableSchema(kit->encounter)["properties"]);
        }
    }
    return definitions;
}

/// `side` is `Kit::inGame` or `Kit::inMap`.
Json schemaWithKits(const KeyTable& table, const Kits& kits, KeyTable Kit::* side) {
    Json schema = tableSchema(table);
    for (const auto& kit : kits) {
        schema["properties"].update(tableSchema((*kit).*side)["properties"]);
    }
    return schema;
}

} // namespace

std::string gameSchema(const Kits& kits) {
    Json definitions = mapDefinitions(kits);
    definitions["map"] = schemaWithKits(keysOf(Tag<MapDefinition>{}), kits, &Kit::inMap);
    definitions["flags"] = byId(anyOf({ofType("boolean"), ofType("number"), ofType("string"), definition("flags")}));
    return document("A Diorama game", schemaWithKits(keysOf(Tag<GameDefinition>{}), kits, &Kit::inGame), definitions);
}

std::string mapSchema(const Kits& kits) {
    return document("A Diorama map", schemaWithKits(keysOf(Tag<MapDefinition>{}), kits, &Kit::inMap),
                    mapDefinitions(kits));
}

std::string spriteSchema() {
    return document("A Diorama sprite", tableSchema(spriteKeys()), Json::object());
}

} // namespace diorama
