#pragma once

#include "content/keys/key.h"
#include "content/map_definition.h"

#include <algorithm>

namespace diorama {

/// What reading a map needs to know of one `type` of entity. The types themselves are in `world/types`.
struct EntityType {
    std::string_view name;
    std::string_view help;
    /// An entity of this type before any key is read.
    EntityDefinition defaults;
    /// The keys that it has besides every entity's. They fill an `EntityDefinition`.
    KeyTable keys;
    /// Its box is a region and not a thing, so a mesh that stands for it in a model is not drawn.
    bool isRegion = false;
    /// Only its position matters, so the editor shows it as a pin.
    bool isPoint = false;
    /// Without a picture of its own it is a plain box.
    bool isPlainBox = false;
    /// It can become a block of ice.
    bool freezes = false;

    /// Works out what follows from an entity's keys taken together, and reports contradictions among them.
    void (*finish)(EntityDefinition& entity, const Node& keys, const GameDefinition& game, Reader& reader) = nullptr;
    /// Checks what an entity says about others, once the map has them all.
    void (*link)(const EntityDefinition& entity, const MapDefinition& map, Reader& reader) = nullptr;
};

/// Whether it is, or can become, a block that is pushed about.
[[nodiscard]] inline bool canBeBlock(const EntityDefinition& entity) {
    return entity.pushable || (entity.kind != nullptr && entity.kind->freezes);
}

[[nodiscard]] inline const EntityType* findEntityType(EntityTypes types, std::string_view name) {
    const auto type = std::ranges::find(types, name, &EntityType::name);
    return type == types.end() ? nullptr : &type->get();
}

} // namespace diorama
