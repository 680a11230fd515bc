#include "base/paths.h"
#include "base/text.h"
#include "content/keys/finish_keys.h"
#include "content/keys/tables.h"
#include "content/keys/values.h"
#include "content/kits/declarations.h"

#include <algorithm>

namespace diorama {
namespace {

/// Only the loading of an old save needs it, so it is checked here and stays in the entity's draft.
Key formerIdsKey() {
    Key made = loaderKey("formerly", "a list, each text",
                         "Ids that it has had, by which old saves still know it. The editor's rename adds to it.");
    made.read = [](Reader& reader, const Key& self, const Node& node, void* /*entity*/) {
        std::vector<std::string> ids;
        readValue(reader, self, node, ids);
    };
    return made;
}

} // namespace

std::span<const KeyTable> interactionKeys() {
    using T = Interaction;
    static const std::vector<KeyTable> tables{
        {"conversation",
         {key("file", &T::file, "A `.dialogue` file.").is(Meaning::File).required(),
          key("title", &T::title, "Where in the file it starts.")}},
        {"item",
         {key("item", &T::item, "Granted once; then the entity is gone.").is(Meaning::Item).required(),
          key("count", &T::count, "How many.").range(1)}},
        {"cutscene", {key("event", &T::event, "Starts with the entity as its caller.").required()}},
        {"battle",
         {key("encounter", &T::encounter, "For the battle handler. Default: the enemy's own.").is(Meaning::Encounter)}},
        {"save",
         {key("slot", &T::slot, "Default: the slot that was last loaded or saved, or else \"1\"."),
          key("spawn", &T::spawn, "A spawn at which the saved game goes on. Default: where the player stands.")
              .is(Meaning::Entity),
          key("event", &T::event, "Starts as well, before the save is written.")}},
        {"none", {}}};
    return tables;
}

void readValue(Reader& reader, const Key& key, const Node& node, Interaction& into) {
    static const KeyTable kindKey{"", {diorama::key("kind", &Interaction::kind, "").required()}};
    const Node* kind = node.find("kind");
    if (kind == nullptr || kind->as<std::string>() == nullptr) {
        reader.mismatch(key.name, node, key.typeText(key.meaning));
        return;
    }
    into = {.kind = std::string(trimmed(*kind->as<std::string>())), .where = node.where};
    into.title.where = node.where;
    readValue(reader, key, node, into.params);

    std::vector<std::string> known = reader.extensions.interactionKinds;
    for (const KeyTable& table : interactionKeys()) {
        if (table.title == into.kind) {
            reader.readTable(node, key.name, std::array{Filling{&kindKey, &into}, Filling{&table, &into}});
        }
        known.emplace_back(table.title);
    }
    if (std::ranges::find(known, into.kind) == known.end()) {
        reader.diagnostics.error(kind->where, "unknown kind " + inQuotes(into.kind) + suggestion(into.kind, known));
    }
    checkKitInteraction(reader, into.kind, node);
    if (const auto valid = checkSlotName(into.slot); !valid && !into.slot.empty()) {
        reader.diagnostics.error(node.find("slot")->where, valid.error());
    }
    if (into.kind == "none") {
        into = {};
    }
}

std::string typeText(Tag<Interaction>, Meaning /*meaning*/) {
    return R"(a table with a "kind")";
}

const KeyTable& keysOf(Tag<Waypoint>) {
    static const KeyTable table{
        "Entity: path",
        {key("at", &Waypoint::at, "Where to go.").is(Meaning::Point).required(),
         key("pause", &Waypoint::pause, "How long to wait there. Default: the entity's `pause`.").range(0),
         key("heading", &Waypoint::heading, "Which way a character turns there.").is(Meaning::Heading)}};
    return table;
}

void readValue(Reader& reader, const Key& key, const Node& node, Waypoint& into) {
    if (node.as<Node::Table>() != nullptr) {
        reader.readTable(node, "waypoint", keysOf(Tag<Waypoint>{}), &into);
    } else {
        readValue(reader, Key{.name = key.name, .meaning = Meaning::Point}, node, into.at);
    }
}

std::string typeText(Tag<Waypoint>, Meaning /*meaning*/) {
    return "a point or a table";
}

const KeyTable& keysOf(Tag<EntityDefinition>) {
    using T = EntityDefinition;
    static const KeyTable table{
        "Map: [[entity]]",
        {key("id", &T::id, R"(Unique on its map; "player" is reserved.)").required(),
         key("type", &T::type, "One of the types below.").required(),
         loaderKey("template", "a template's id", "Takes the keys that it does not give itself from there."),
         key("position", &T::position, "Its feet, or the centre of its box's base.").is(Meaning::Point),
         key("heading", &T::heading, "Which way it faces.").is(Meaning::Heading),
         key("size", &T::size, "Its box. Default: its model's, or its type's.").range(tiny, 2 * limits::coordinate),
         key("inside", &T::place, "Where it belongs. Default: the outside; for an exit, everywhere.")
             .is(Meaning::AnyPlace),
         key("hidden_from_outside", &T::hiddenFromOutside, "In an inside, it is not shown from the outside."),
         key("when", &T::when, "It exists only while this holds."),
         key("movement", &T::movement, R"("none" has physics, "disabled" is static, "player" also follows the input.)"),
         key("solid", &T::solid, "Whether it blocks."),
         key("visible", &T::visible, "Whether it is drawn."),
         key("character", &T::character, "Gives it a sprite or a model, a name and a capsule.").is(Meaning::Character),
         key("sprite", &T::sprite, "Its picture."),
         key("color", &T::color,
             "Of its box or plain cut-out; on a sprite or a model, a tint. Of a light, or of particles."),
         key("radius", &T::radius, "Of its capsule, unless it has a character's.").range(0.05, 50),
         key("height", &T::height, "Of its capsule, unless it has a character's.").range(0.1, 100),
         key("interact", &T::interact, "What using it does."),
         key("reach", &T::reach, "How near the leader's capsule must be to use it.").range(0, 1000),
         key("persist", &T::persist,
             R"(How long its removal or state lasts: "save" for items, pickups and `once` triggers.)"),
         key("uid", &T::uid, "A UUID by which saves know it, so that it can be renamed or moved to another map."),
         formerIdsKey(),
         key("data", &T::data, "For scripts.")}};
    return table;
}

const KeyTable& keysOf(Tag<EntityLookKeys>) {
    using T = EntityLookKeys;
    static const KeyTable table = withFinishKeys<T>(
        {"Map: [[entity]]",
         {key<T>("model", &T::model, "The path of a glTF file. Without `size`, a solid one blocks with its triangles."),
          key<T>("scale", &T::scale,
                 "Multiplies its box, capsule and picture. With a `model`, only that, and the box if it has no `size`.")
              .is(Meaning::Scale),
          key<T>("clips", &T::clips, "The model's animation for each clip, besides those of its character."),
          key<T>("hide", &T::hide, "Nodes of its model that are not drawn. Default: its character's."),
          key("texture", &T::texture, "Tiled over its box or model.")}});
    return table;
}

} // namespace diorama
