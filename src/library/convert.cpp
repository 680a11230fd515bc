#include "library/convert.h"

#include "world/presence.h"

namespace diorama::core {
namespace {

using Own = diorama::Action;

/// In the order of the public ones, so that the engine's may change.
constexpr std::array ownActions{Own::Up,     Own::Down,    Own::Left,     Own::Right,  Own::Jump,        Own::Interact,
                                Own::Cancel, Own::Ability, Own::Ability2, Own::Switch, Own::CenterCamera};
static_assert(ownActions.size() == static_cast<std::size_t>(Action::CenterCamera) + 1);

diorama::Value numberOf(double number) {
    constexpr double largestExact = 9007199254740992.0;
    const bool isWhole = std::abs(number) <= largestExact && number == std::floor(number);
    return isWhole ? diorama::Value(static_cast<std::int64_t>(number)) : diorama::Value(number);
}

/// A driver can give NaN for a pad that has just been unplugged.
diorama::Stick stickOf(Stick stick) {
    const auto axis = [](double position) { return std::isnan(position) ? 0 : position; };
    return diorama::Stick::quantised({axis(stick.x), axis(stick.y)});
}

} // namespace

Value toPublic(const diorama::Value& value) {
    if (const auto* elements = value.as<diorama::Array>()) {
        Value::List list;
        for (const diorama::Value& element : *elements) {
            list.push_back(toPublic(element));
        }
        return list;
    }
    if (const auto* entries = value.as<diorama::Dictionary>()) {
        Value::Table table;
        for (const auto& [key, held] : *entries) {
            table.emplace_back(toText(key), toPublic(held));
        }
        return table;
    }
    if (const auto* text = value.as<std::string>()) {
        return *text;
    }
    if (const auto* truth = value.as<bool>()) {
        return *truth;
    }
    return value.isNull() ? Value() : Value(*value.number());
}

Actions toPublic(ActionSet actions) {
    Actions result;
    for (std::size_t action = 0; action < ownActions.size(); ++action) {
        if (actions.has(ownActions[action])) {
            result.add(static_cast<Action>(action));
        }
    }
    return result;
}

Point toPublic(Vec3 point) {
    return {point.x, point.y, point.z};
}

Message toPublic(const Diagnostic& diagnostic) {
    return {diagnostic.severity == Severity::Error ? Message::Kind::Error : Message::Kind::Warning,
            toString(diagnostic)};
}

Entity toPublic(const World& world, EntityIndex index) {
    const diorama::Entity& entity = world.entities[index];
    const bool isFollower = index >= world.firstFollower();
    return {.id = isFollower ? entity.character : entity.definition->id,
            .character = entity.character,
            .position = toPublic(entity.position()),
            .heading = entity.heading,
            .velocity = toPublic(entity.motion),
            .isGrounded = entity.body.footing.has_value(),
            .isShown = isShown(world, entity),
            .data = isFollower ? Value() : toPublic(entity.definition->data)};
}

diorama::Value fromPublic(const Value& value) {
    switch (value.kind()) {
    case Value::Kind::Null:
        break;
    case Value::Kind::Boolean:
        return value.boolean();
    case Value::Kind::Number:
        return numberOf(value.number());
    case Value::Kind::Text:
        return value.text();
    case Value::Kind::List: {
        diorama::Array elements;
        for (const Value& element : value.list()) {
            elements.push_back(fromPublic(element));
        }
        return elements;
    }
    case Value::Kind::Table: {
        diorama::Dictionary entries;
        for (const auto& [key, held] : value.table()) {
            entries.emplace_back(key, fromPublic(held));
        }
        return entries;
    }
    }
    return {};
}

diorama::Input fromPublic(const Input& input) {
    diorama::Input result{{}, stickOf(input.move), stickOf(input.look), input.mouseX, input.mouseY};
    for (std::size_t action = 0; action < ownActions.size(); ++action) {
        if (input.held.has(static_cast<Action>(action))) {
            result.held.add(ownActions[action]);
        }
    }
    return result;
}

} // namespace diorama::core
