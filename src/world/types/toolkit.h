#pragma once

#include "base/text.h"
#include "content/keys/reader.h"
#include "content/keys/tables.h"
#include "content/keys/values.h"
#include "world/contacts.h"
#include "world/motion.h"
#include "world/presence.h"
#include "world/types/entity_rules.h"

/// What the file of an entity type is written with.
namespace diorama {

/// A key that fills a member of the entity's details. `Object` is given when the member is inherited.
template <class Object = void, class Holder, class Value>
Key detailKey(std::string_view name, Value Holder::* member, std::string_view help) {
    Key made = key<Object>(name, member, help);
    made.read = [member](Reader& reader, const Key& self, const Node& node, void* entity) {
        using Held = std::conditional_t<std::is_void_v<Object>, Holder, Object>;
        readValue(reader, self, node, static_cast<EntityDefinition*>(entity)->details.edit<Held>().*member);
    };
    return made;
}

/// A type whose details are a `Gate`, and which has that struct's keys after its own.
template <class Held>
EntityRules gateType(EntityRules type, Zone zone) {
    std::vector<Key>& keys = type.keys.keys;
    keys.push_back(detailKey<Held>("opens_on", &Gate::opensOn, R"(With "interact" it is solid until used.)"));
    keys.push_back(detailKey<Held>("locked_when", &Gate::lockedWhen, "While this holds it is solid."));
    keys.push_back(detailKey<Held>("on_locked", &Gate::onLocked, "The event that trying it then starts."));
    type.isRegion = true;
    type.zone = zone;
    type.enter = touchGate;
    return type;
}

/// The colours that stand-ins share.
namespace paints {
inline constexpr Color stone = Color::hex(0x8d8a99);
inline constexpr Color steel = Color::hex(0xd5d9e3);
inline constexpr Color cream = Color::hex(0xfff4dc);
inline constexpr Color gold = Color::hex(0xffcb3d);
inline constexpr Color red = Color::hex(0xe2574c);
} // namespace paints

} // namespace diorama
