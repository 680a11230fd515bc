// Turns a script's table into the nodes that a map's file would give.

#include "base/text.h"
#include "content/keys/tables.h"
#include "script/api/api.h"
#include "world/party/members.h"
#include "world/shaping.h"

#include <fmt/core.h>

namespace diorama {
namespace {

class KeyConverter {
public:
    KeyConverter(Scripts& scripts, lua::Call& call) : scripts_(scripts), call_(call), where_(call.where()) {}

    /// `within` is null for the entity's own keys.
    Node table(const lua::Ref& given, const KeyTable* within) {
        Node::Table entries;
        for (const lua::Ref& key : given.keys()) {
            const std::string name = nameOfKey(key.toValue().value_or(Value()));
            entries.push_back(
                {name, where_, entry(name, within != nullptr ? within->find(name) : find(name), given.get(key))});
        }
        return {std::move(entries), where_};
    }

private:
    /// The entity's type may come from a template, and keys that take points do so in every type that has them.
    [[nodiscard]] const Key* find(std::string_view name) const {
        const Key* key = keysOf(Tag<EntityDefinition>{}).find(name);
        for (const EntityType& type : scripts_.world.game->entityTypes) {
            key = key != nullptr ? key : type.keys.find(name);
        }
        return key;
    }

    [[nodiscard]] std::string nameOfKey(const Value& key) const {
        if (key.as<std::string>() == nullptr) {
            call_.fail(
                fmt::format("a key must be text, not {}", key.number() ? toText(key) : std::string(kindOf(key))));
        }
        return *key.as<std::string>();
    }

    Node entry(const std::string& name, const Key* key, const lua::Ref& value) {
        if (key != nullptr && key->meaning == Meaning::Point) {
            return point(name, value);
        }
        if (key != nullptr && key->inner == &keysOf(Tag<Waypoint>{}) && value.length() > 0) {
            Node::List path;
            for (std::int64_t at = 1; at <= value.length(); ++at) {
                const lua::Ref stop = value.get(at);
                path.push_back(stop.get("at").isNil() ? point(name, stop) : table(stop, key->inner));
            }
            return {std::move(path), where_};
        }
        Value plain = plainValue(name, value);
        if (name == "interact" && plain == Value(false)) {
            plain = Dictionary{{"kind", "none"}};
        }
        return nodeOf(plain);
    }

    /// What is not a point is passed on, for the reader to refuse in its own words.
    Node point(const std::string& name, const lua::Ref& value) {
        const bool isLive = value.type() == "string" ? namesEntity(toText(plainValue(name, value)))
                                                     : scripts_.handles.isHandle(value) || !value.get("x").isNil();
        if (!isLive) {
            return nodeOf(plainValue(name, value));
        }
        const Vec3 at = scripts_.handles.point(call_, value);
        return nodeOf(Array{at.x, at.y, at.z});
    }

    [[nodiscard]] bool namesEntity(const std::string& id) const {
        return findEntity(scripts_.world, id) || findMember(scripts_.world, id);
    }

    [[nodiscard]] Value plainValue(const std::string& name, const lua::Ref& value) const {
        auto plain = value.toValue(inQuotes(name));
        if (!plain) {
            call_.fail(plain.error());
        }
        return std::move(*plain);
    }

    [[nodiscard]] Node nodeOf(const Value& value) const {
        std::optional<Node> node = nodeOfValue(value, where_);
        if (!node) {
            call_.fail("a list may not have a hole, and a table's keys are text");
        }
        return std::move(*node);
    }

    Scripts& scripts_;
    lua::Call& call_;
    SourceLocation where_;
};

} // namespace

Node entityKeysAt(Scripts& scripts, lua::Call& call, int argument) {
    // Reading keys takes about as long as this many instructions.
    constexpr std::int64_t cost = 2000;
    call.charge(cost);
    if (scripts.handles.isHandle(call.table(argument))) {
        call.reject(argument, "a table of keys");
    }
    return KeyConverter(scripts, call).table(call.table(argument), nullptr);
}

} // namespace diorama
