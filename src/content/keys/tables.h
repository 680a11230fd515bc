#pragma once

#include "content/entity_type.h"
#include "content/keys/key.h"
#include "content/map_definition.h"
#include "content/shapes.h"

/// The key tables of every file, for the loaders and for whatever describes the formats.
namespace diorama {

constexpr auto namesOf(Shape) {
    return spelled("box", "ramp", "cylinder", "sphere", "cone");
}

/// Where a `[[scenery]]` entry stands and what it is made of. Its other keys are its traits.
struct SceneryPlacement {
    Shape shape = Shape::Box;
    Reference model;
    ImageRef sprite;
    Vec3 position;
    double heading = 0;
    Vec3 rotation;
    Vec3 size{1, 1, 1};
    Vec3 scale{1, 1, 1};
    std::vector<Reference> hide;
};

/// The keys of an entity that only serve to make its look.
struct EntityLookKeys : Finish, ModelKeys {
    ImageRef texture;
    Reference animation;
};

[[nodiscard]] const KeyTable& keysOf(Tag<GameDefinition>);
[[nodiscard]] const KeyTable& keysOf(Tag<PackSettings>);
[[nodiscard]] const KeyTable& keysOf(Tag<Theme>);
[[nodiscard]] const KeyTable& keysOf(Tag<MapDefinition>);
[[nodiscard]] const KeyTable& keysOf(Tag<CameraSettings>);
[[nodiscard]] const KeyTable& keysOf(Tag<CameraChange>);
[[nodiscard]] const KeyTable& keysOf(Tag<MapMood>);
[[nodiscard]] const KeyTable& keysOf(Tag<Inside>);
[[nodiscard]] const KeyTable& keysOf(Tag<SceneryPlacement>);
[[nodiscard]] const KeyTable& keysOf(Tag<SceneryTraits>);
[[nodiscard]] const KeyTable& keysOf(Tag<EntityDefinition>);
[[nodiscard]] const KeyTable& keysOf(Tag<EntityLookKeys>);
[[nodiscard]] const KeyTable& keysOf(Tag<Waypoint>);

/// One for each built-in kind of interaction, titled with its name.
[[nodiscard]] std::span<const KeyTable> interactionKeys();

void readValue(Reader& reader, const Key& key, const Node& node, CameraSettings& into);
void readValue(Reader& reader, const Key& key, const Node& node, CameraChange& into);
void readValue(Reader& reader, const Key& key, const Node& node, Waypoint& into);
[[nodiscard]] std::string typeText(Tag<Waypoint>, Meaning meaning);

/// The manual's page of every key, in Markdown.
[[nodiscard]] std::string keyReference(EntityTypes types);
/// The like for a kit's keys, without a title.
[[nodiscard]] std::string keyReference(const Kit& kit);

} // namespace diorama
