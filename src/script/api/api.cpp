#include "script/api/api.h"

#include "base/text.h"
#include "base/ticks.h"

#include <fmt/core.h>

namespace diorama {

void failUnknown(lua::Call& call, std::string_view noun, const std::string& id, const std::vector<std::string>& known) {
    call.fail(fmt::format("unknown {} {}{}", noun, inQuotes(id), suggestion(id, known)));
}

Options::Options(lua::Call& call, int argument, std::initializer_list<std::string_view> keys)
    : call_(call), argument_(argument) {
    std::size_t count = 0;
    for (const std::string_view key : keys) {
        entries_.at(count++).key = key;
    }
    if (!call.has(argument) || call.readEntries(argument, std::span(entries_).first(count))) {
        return;
    }
    // In the order of `pairs`, so that every run names the same one.
    for (const lua::Ref& key : call.table(argument).keys()) {
        const std::string name = toText(key.toValue().value_or("?"));
        if (std::ranges::find(keys, name) == keys.end()) {
            failUnknown(call, "option", name, {keys.begin(), keys.end()});
        }
    }
}

lua::Ref Options::get(std::string_view key) const {
    return call_.ref(argument_).get(std::string(key));
}

const lua::Entry* Options::find(std::string_view key, std::string_view type) const {
    const auto entry = std::ranges::find(entries_, key, &lua::Entry::key);
    if (entry == entries_.end() || entry->type == "nil") {
        return nullptr;
    }
    if (entry->type != type) {
        call_.fail(fmt::format("the option {} must be a {}, not a {}", inQuotes(key), type, entry->type));
    }
    return &*entry;
}

std::optional<bool> Options::boolean(std::string_view key) const {
    const lua::Entry* given = find(key, "boolean");
    return given != nullptr ? std::optional(given->boolean) : std::nullopt;
}

std::optional<double> Options::number(std::string_view key, double least, double most) const {
    const lua::Entry* given = find(key, "number");
    if (given == nullptr) {
        return std::nullopt;
    }
    if (std::isnan(given->number) || given->number < least || given->number > most) {
        call_.fail(
            fmt::format("the option {} must be from {} to {}, not {}", inQuotes(key), least, most, given->number));
    }
    return given->number;
}

std::optional<std::string> Options::text(std::string_view key) const {
    return std::optional<std::string>(view(key));
}

std::optional<std::string_view> Options::view(std::string_view key) const {
    const lua::Entry* given = find(key, "string");
    return given != nullptr ? std::optional(given->text) : std::nullopt;
}

std::optional<std::size_t> Options::choice(std::string_view key, std::span<const std::string_view> names) const {
    const std::optional<std::string_view> given = view(key);
    if (!given) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(names, *given);
    if (found == names.end()) {
        failUnknown(call_, key, std::string(*given), {names.begin(), names.end()});
    }
    return found - names.begin();
}

void requireRunningMap(const Scripts& scripts, lua::Call& call) {
    call.requireWaiting();
    if (scripts.caller == Scripts::Caller::BattleHandler && !scripts.world.locks.isStage) {
        call.fail("the map stands still during a battle, so this would never end; queue an event for afterwards, or "
                  "fight on a stage with map.push");
    }
    if (scripts.state.firstInMenu != lua::TaskId::None && call.task() >= scripts.state.firstInMenu) {
        call.fail("the map stands still behind a screen or a list, so this would never end; queue an event instead");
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

std::optional<Timing> timingOf(lua::Call& call, int argument, const Options& options) {
    const int ticks = toTicks(call.numberIn(argument, 0, 1e6));
    const std::optional<std::size_t> ease = options.choice("ease", namesOf(Ease{}));
    return ticks > 0 ? std::optional(Timing{ease ? static_cast<Ease>(*ease) : Ease::InOut, ticks}) : std::nullopt;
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
