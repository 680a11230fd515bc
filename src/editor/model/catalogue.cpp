#include "editor/model/catalogue.h"

#include "content/keys/reader.h"
#include "editor/model/house.h"
#include "editor/model/prefabs.h"
#include "world/types/entity_types.h"

namespace diorama::editor {
namespace {

using Kind = Thing::Kind;

Node placed(Node keys, const Site& site) {
    if (!site.inside.empty()) {
        putNode(keys, {"inside"}, textNode(site.inside));
    }
    putNode(keys, {"position"}, pointNode(site.position));
    if (site.heading != 0) {
        putNode(keys, {"heading"},
                headingNode(headingIn(keys.find("heading")).value_or(0) + site.heading, keys.find("heading")));
    }
    return keys;
}

Node entityKeys(MapEdit& edit, std::string_view name, std::string_view type, const Site& site) {
    return placed(tableNode({{"id", textNode(edit.freeId(name))}, {"type", textNode(type)}}), site);
}

Node pathNode(Vec3 from, Vec3 to) {
    return {Node::List{pointNode(from), pointNode(to)}};
}

void addGuard(MapEdit& edit, const Site& site) {
    edit.add(Kind::Entity, overlaid(entityKeys(edit, "guard", "npc", site),
                                    tableNode({{"heading", textNode("east")},
                                               {"behavior", textNode("guard")},
                                               {"path", pathNode(site.position, site.position + Vec3{4, 0, 0})}})));
}

void addThrowingSpring(MapEdit& edit, const Site& site) {
    edit.add(Kind::Entity, overlaid(entityKeys(edit, "spring", "spring", site),
                                    tableNode({{"target", pointNode(site.position + Vec3{6, 0, 0})}})));
}

/// It leads north into the newest inside, or out of the one in view.
void addDoor(MapEdit& edit, const Site& site) {
    std::string to = site.inside;
    for (const Item& item : edit.before.items) {
        to = site.inside.empty() && item.thing.kind == Kind::Inside ? item.name : to;
    }
    if (to.empty()) {
        to = edit.add(Kind::Inside, tableNode({{"id", textNode(edit.freeId("room"))}})).id;
        edit.selection.reset();
    }
    edit.add(Kind::Entity, overlaid(entityKeys(edit, "door", "door", {site.position}),
                                    tableNode({{"to", textNode(to)},
                                               {"enter_to", pointNode(site.position + Vec3{0, 0, -2})},
                                               {"exit_to", pointNode(site.position + Vec3{0, 0, 2})}})));
}

Recipe entityRecipe(const EntityType& type, const Resources& resources) {
    const auto make = [&type, &resources](MapEdit& edit, const Site& site) {
        Node keys = withRequiredKeys(entityKeys(edit, type.name, type.name, site), &type.keys, edit.before, resources);
        if (type.defaults.as<Course>() != nullptr) {
            putNode(keys, {"path"}, {Node::List{pointNode(site.position + Vec3{5, 0, 0})}});
        }
        edit.add(Kind::Entity, std::move(keys));
    };
    Recipe recipe{"Entities", std::string(type.name), std::string(type.help), type.defaults.size, make, true};
    if (type.defaults.as<Junction>() != nullptr) {
        recipe.make = addDoor;
        recipe.canTurn = false;
    } else if (type.defaults.as<Actor>() != nullptr) {
        recipe.size.y = type.defaults.height;
    }
    return recipe;
}

Recipe sceneryRecipe(std::string group, std::string name, std::string help, const Node& keys,
                     std::optional<Vec3> size) {
    const auto make = [keys, size](MapEdit& edit, const Site& site) {
        const Node entry = placed(keys, site);
        edit.add(Kind::Scenery, size ? overlaid(entry, tableNode({{"size", pointNode(*size)}})) : entry);
    };
    return {std::move(group),
            std::move(name),
            std::move(help),
            size.value_or(Vec3{1, 1, 1}),
            make,
            true,
            {size ? overlaid(keys, tableNode({{"size", pointNode(*size)}})) : keys}};
}

/// `keys` follow its id, which is made from its name.
Recipe namedRecipe(std::string group, const std::string& name, std::string help, Kind kind, const Node& keys) {
    const auto make = [name, kind, keys](MapEdit& edit, const Site& site) {
        edit.add(kind, placed(overlaid(tableNode({{"id", textNode(edit.freeId(name))}}), keys), site));
    };
    return {std::move(group), name, std::move(help), {1, 1, 1}, make, true};
}

/// A character faces the usual camera, as the front of any other model does.
Node keysOfType(std::string_view type, const Node& look) {
    Node keys = overlaid(tableNode({{"type", textNode(type)}}), look);
    if (findEntityType(type)->defaults.as<Actor>() != nullptr) {
        putNode(keys, {"heading"}, textNode("south"));
    }
    return keys;
}

void addOwnRecipes(std::vector<Recipe>& recipes, const GameDefinition& game, const Resources& resources) {
    const auto stemOf = [](const std::string& file) { return std::filesystem::path(file).stem().string(); };
    const auto npcWith = [](std::string_view key, const std::string& value) {
        return keysOfType("npc", tableNode({{key, textNode(value)}}));
    };
    for (const std::string& file : prefabFiles(game, resources)) {
        recipes.push_back(
            namedRecipe("Prefabs", stemOf(file), file, Kind::Prefab, tableNode({{"file", textNode(file)}})));
    }
    for (const std::string& id : idsOf(game.templates)) {
        recipes.push_back(namedRecipe("Templates", id, "An entity with the keys of this template.", Kind::Entity,
                                      tableNode({{"template", textNode(id)}})));
    }
    for (const std::string& id : idsOf(game.characters)) {
        recipes.push_back(
            namedRecipe("Characters", id, "An npc who is this character.", Kind::Entity, npcWith("character", id)));
    }
    for (const auto& [group, key] : {std::pair("Models", "model"), std::pair("Sprites", "sprite")}) {
        for (const std::string& file : resources.filesFor(*keysOf(Tag<SceneryPlacement>{}).find(key))) {
            const Node keys = tableNode({{key, textNode(file)}});
            recipes.push_back(sceneryRecipe(group, nameOfScenery(keys), file, keys, std::nullopt));
        }
    }
    for (const std::string& file : resources.filesFor(*keysOf(Tag<EntityDefinition>{}).find("sprite"))) {
        if ((file.ends_with(".toml") || file.ends_with(".json")) && !file.starts_with("kits/")) {
            recipes.push_back(namedRecipe("Sprite sheets", stemOf(file), file, Kind::Entity, npcWith("sprite", file)));
        }
    }
}

} // namespace

std::vector<Recipe> catalogueOf(const GameDefinition& game, const Resources& resources) {
    const auto addInside = [](MapEdit& edit, const Site& site) {
        const Thing inside = edit.add(Kind::Inside, tableNode({{"id", textNode(edit.freeId("room"))}}));
        edit.add(Kind::Scenery,
                 overlaid(placed({}, {site.position, inside.id}), tableNode({{"size", pointNode({6, 0.05, 6})}})));
        edit.selection = {inside};
    };
    std::vector<Recipe> recipes{
        {"Ready-made", "house", "Walls, a roof, an inside, and a door with its points.", houseSize, addHouse},
        {"Ready-made", "guard", "An npc who patrols and watches. Give it an `on_spot` event.", {1, 2, 1}, addGuard},
        {"Ready-made", "party spring", "Throws the whole party to its target.", {1, 0.5, 1}, addThrowingSpring},
        {"Ready-made", "inside", "An interior with only a floor.", {6, 0.05, 6}, addInside},
        sceneryRecipe("Shapes", "wall", "A thin, tall box.", tableNode({}), Vec3{4, 3, 0.5}),
        sceneryRecipe("Shapes", "floor", "A wide, flat box.", tableNode({}), Vec3{8, 0.5, 8})};
    for (const std::string_view shape : namesOf(Shape{})) {
        recipes.push_back(sceneryRecipe("Shapes", std::string(shape), "Solid scenery.",
                                        tableNode({{"shape", textNode(shape)}}), Vec3{2, 2, 2}));
    }
    for (const EntityType& type : entityTypes()) {
        recipes.push_back(entityRecipe(type, resources));
    }
    addOwnRecipes(recipes, game, resources);
    return recipes;
}

Recipe recipeOfTile(const Node::List& tile) {
    const auto make = [tile](MapEdit& edit, const Site& /*site*/) {
        for (const Node& piece : tile) {
            edit.add(Kind::Scenery, piece);
        }
    };
    return {"Tiles", tile.empty() ? "" : nameOfScenery(tile.front()), toToml({tile}), {1, 1, 1}, make, true, tile};
}

Recipe entityLike(const Recipe& scenery, std::string_view type) {
    return namedRecipe(std::string(type), scenery.name, scenery.help, Kind::Entity,
                       keysOfType(type, scenery.tile.front()));
}

Node firstValue(const Key& key, const Node& siblings, const MapVersion& mapVersion, const Resources& resources) {
    if (auto value = parseValue(key.defaultText)) {
        return std::move(*value);
    }
    switch (kindOf(key)) {
    case FieldKind::Switch:
        return {false};
    case FieldKind::WholeNumber:
    case FieldKind::Number:
    case FieldKind::Heading:
        return numberNode(std::clamp(0.0, key.least, key.most));
    case FieldKind::Numbers:
        return {Node::List(countOf(key), numberNode(std::clamp(0.0, key.least, key.most)))};
    case FieldKind::Colour:
        return textNode("#ffffff");
    case FieldKind::Tables:
        return {Node::List{}};
    case FieldKind::Choice:
    case FieldKind::Words: {
        const std::vector<std::string> names = resources.suggestions(key, siblings, mapVersion);
        return textNode(names.empty() ? "my_" + std::string(key.name) : names.front());
    }
    default:
        return tableNode({});
    }
}

Node withRequiredKeys(Node keys, const KeyTable* table, const MapVersion& mapVersion, const Resources& resources) {
    for (const Key& key : table != nullptr ? table->keys : std::span<const Key>()) {
        if (key.isRequired && keys.find(key.name) == nullptr) {
            putNode(keys, {std::string(key.name)}, firstValue(key, keys, mapVersion, resources));
        }
    }
    return keys;
}

} // namespace diorama::editor
