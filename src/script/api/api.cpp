#include "script/api/api.h"

#include "base/text.h"

#include <fmt/core.h>

namespace diorama {

void failUnknown(lua::Call& call, std::string_view noun, const std::string& id, const std::vector<std::string>& known) {
    call.fail(fmt::format("unknown {} {}{}", noun, inQuotes(id), suggestion(id, known)));
}

Options::Options(lua::Call& call, int argument, std::initializer_list<std::string_view> keys)
    : call_(call), table_(call.has(argument) ? call.table(argument) : lua::Ref()) {
    for (const lua::Ref& key : table_.keys()) {
        const std::string name = toText(key.toValue().value_or("?"));
        if (std::ranges::find(keys, name) == keys.end()) {
            failUnknown(call, "option", name, {keys.begin(), keys.end()});
        }
    }
}

dialogue::Value Options::value(const char* key, std::string_view type) const {
    const lua::Ref given = get(key);
    if (!given.isNil() && given.type() != type) {
        call_.fail(fmt::format("the option {} must be a {}, not a {}", inQuotes(key), type, given.type()));
    }
    return given.toValue().value_or(dialogue::Value());
}

std::optional<bool> Options::boolean(const char* key) const {
    const dialogue::Value given = value(key, "boolean");
    return given.isNull() ? std::nullopt : std::optional(*given.as<bool>());
}

std::optional<double> Options::number(const char* key, double least, double most) const {
    const std::optional<double> given = value(key, "number").number();
    if (given && (std::isnan(*given) || *given < least || *given > most)) {
        call_.fail(fmt::format("the option {} must be from {} to {}, not {}", inQuotes(key), least, most, *given));
    }
    return given;
}

std::optional<std::string> Options::text(const char* key) const {
    const dialogue::Value given = value(key, "string");
    return given.isNull() ? std::nullopt : std::optional(*given.as<std::string>());
}

std::optional<std::size_t> Options::choice(const char* key, std::span<const std::string_view> names) const {
    const std::optional<std::string> given = text(key);
    if (!given) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(names, *given);
    if (found == names.end()) {
        failUnknown(call_, key, *given, {names.begin(), names.end()});
    }
    return found - names.begin();
}

void requireRunningMap(const Scripts& scripts, lua::Call& call) {
    call.requireWaiting();
    if (scripts.caller == Scripts::Caller::BattleHandler) {
        call.fail("the map stands still during a battle, so this would never end; queue an event for afterwards");
    }
}

void takeTurn(Scripts& scripts, lua::Call& call, lua::Function start, std::function<bool(lua::Call&)> isDone) {
    requireRunningMap(scripts, call);
    const World& world = scripts.world;
    const bool startsNow = !world.isBusy();
    if (startsNow) {
        start(call);
    }
    call.waitUntil([&world, hasStarted = startsNow, start = std::move(start),
                    isDone = std::move(isDone)](lua::Call& waiting) mutable {
        if (hasStarted) {
            return isDone(waiting);
        }
        if (!world.isBusy()) {
            hasStarted = true;
            start(waiting);
        }
        return false;
    });
}

Place placeArgument(const World& world, lua::Call& call, int argument) {
    if (!call.has(argument) || call.text(argument) == "outside") {
        return Place::Outside;
    }
    const auto place = world.map->findInside(call.text(argument));
    if (!place) {
        call.fail(place.error());
    }
    return *place;
}

} // namespace diorama
