#include "check/playtest/arguments.h"

#include "base/limits.h"
#include "base/text.h"
#include "game/playthrough.h"
#include "game/saves/saved_game.h"
#include "world/placement.h"

#include <fmt/core.h>

namespace diorama::playtest {
namespace {

using lua::Call;

ById<Value> flattened(const Value& table, const std::string& prefix = "") {
    ById<Value> entries;
    if (const auto* dictionary = table.as<Dictionary>()) {
        for (const auto& [key, value] : *dictionary) {
            if (value.as<Dictionary>() != nullptr) {
                entries.merge(flattened(value, prefix + toText(key) + '.'));
            } else {
                entries[prefix + toText(key)] = value;
            }
        }
    }
    return entries;
}

void addGuests(Call& call, const Options& options, const GameDefinition& game, std::vector<std::string>& guests) {
    const Value given =
        options.get("followers").isNil() ? Array{} : options.get("followers").toValue().value_or(Value());
    if (given.as<Array>() == nullptr) {
        call.fail(R"(the option "followers" must be a list of characters)");
    }
    for (const Value& guest : *given.as<Array>()) {
        const std::string id = toText(guest);
        if (!game.characters.contains(id)) {
            failUnknown(call, "character", id, idsOf(game.characters));
        }
        if (std::ranges::count(guests, id) == 0) {
            guests.push_back(id);
        }
    }
}

} // namespace

std::string shown(const Value& value) {
    if (const auto* text = value.as<std::string>()) {
        return '"' + *text + '"';
    }
    return value.isNull() ? "nil" : toText(value);
}

ById<Value> tableOption(Call& call, const Options& options, const char* key) {
    const auto table = options.get(key).toValue();
    if (!table || (!table->isNull() && table->as<Dictionary>() == nullptr && *table != Array{})) {
        call.fail(fmt::format("the option {} must be a table of names and values", inQuotes(key)));
    }
    return flattened(*table);
}

Vec3 pointOf(Call& call, const MapDefinition& map, const Value& where) {
    if (const auto* name = where.as<std::string>()) {
        if (!map.points.contains(*name)) {
            failUnknown(call, "point", *name, idsOf(map.points));
        }
        return map.points.at(*name);
    }
    const auto* list = where.as<Array>();
    const auto isCoordinate = [](const Value& it) { return std::abs(it.number().value_or(NAN)) <= limits::coordinate; };
    if (list == nullptr || list->size() != 3 || !std::ranges::all_of(*list, isCoordinate)) {
        call.fail("a point is an id on this map or {x, y, z}, not " + shown(where));
    }
    return {*(*list)[0].number(), *(*list)[1].number(), *(*list)[2].number()};
}

StartOptions asSave(Call& call, const Options& options, const Playthrough& fresh) {
    const World& world = fresh.world();
    SavedGame save = saveOf(world, captureState(fresh.scripts()).tables);
    for (const auto& [item, count] : tableOption(call, options, "items")) {
        if (!world.game->items.contains(item)) {
            failUnknown(call, "item", item, idsOf(world.game->items));
        }
        const auto* number = count.as<std::int64_t>();
        if (number == nullptr || *number < 1 || !std::in_range<int>(*number)) {
            call.fail(fmt::format("the count of {} must be a whole number from 1 up", inQuotes(item)));
        }
        save.progress.inventory[item] = static_cast<int>(*number);
    }
    addGuests(call, options, *world.game, save.progress.guests);
    if (!options.get("at").isNil()) {
        save.here.position = pointOf(call, *world.map, options.get("at").toValue().value_or(Value()));
    }
    save.here.inside = options.text("inside").value_or(save.here.inside);
    if (const auto place = world.map->findInside(save.here.inside); !place && !save.here.inside.empty()) {
        call.fail(place.error());
    }
    save.respawnPoint = save.here;
    return {.battles = fresh.options().battles,
            .language = options.text("language"),
            .load = "start",
            .slots = {{"start", encodeSave(save, false)}}};
}

Input inputOf(Call& call, int argument, const ActionList& actions) {
    const std::vector<std::string>& names = actions.names();
    const std::string text = call.text(argument);
    Input input;
    for (const std::string_view word : split(trimmed(text), ' ')) {
        const auto found = std::ranges::find(names, word);
        if (found != names.end()) {
            input.held.add(static_cast<Action>(found - names.begin()));
        } else if (!word.empty()) {
            failUnknown(call, "action", std::string(word), names);
        }
    }
    return input;
}

bool isTrue(const lua::Ref& value) {
    return !value.isNil() && value.toValue() != Value(false);
}

} // namespace diorama::playtest
