#include "base/text.h"
#include "check/static/inspection.h"

#include <fmt/core.h>

namespace diorama {
namespace {

void checkDoors(Inspection& inspection, const MapDefinition& map) {
    std::map<std::pair<Place, Place>, int> counts;
    std::set<Place> served;
    for (const EntityDefinition& entity : map.entities) {
        const auto* door = entity.as<Junction>();
        if (door == nullptr) {
            continue;
        }
        served.insert({door->from, door->to});
        if (++counts[{door->from, door->to}] == 2 && !map.tieInsideDoors) {
            inspection.add(Severity::Warning, "untied-doors", entity.where,
                           fmt::format("{} has several doors, and leaving by another than the way in does not bring "
                                       "the camera back as it was; set tie_inside_doors = true on the map",
                                       inQuotes(map.idOf(door->to))),
                           {map.id, map.idOf(door->to)});
        }
    }
    for (std::size_t i = 0; i < map.insides.size(); ++i) {
        const std::string& id = map.insides[i].id;
        if (!served.contains(static_cast<Place>(i)) && !inspection.firstArguments.contains({"map.set_inside", id})) {
            inspection.add(
                Severity::Warning, "inside-without-door", inspection.locateKey("maps/" + map.id + ".toml", "inside", i),
                fmt::format("the inside {0} has no door; add one with to = {0}", inQuotes(id)), {map.id, id});
        }
    }
}

void checkGuards(Inspection& inspection, const MapDefinition& map) {
    for (const EntityDefinition& entity : map.entities) {
        if (const auto* actor = entity.as<Actor>(); actor && actor->behavior == Behavior::Guard && !actor->onSpot) {
            inspection.add(
                Severity::Warning, "guard-without-event", entity.where,
                fmt::format(R"(the guard {} never spots anyone; name an event in its "on_spot")", inQuotes(entity.id)),
                {map.id, entity.id});
        }
    }
}

/// Each is reported, so that a check of either map shows it. Loading catches two on one map.
void checkUids(Inspection& inspection) {
    ById<std::vector<std::pair<Subject, SourceLocation>>> owners;
    for (const auto& [id, map] : inspection.maps) {
        for (const EntityDefinition& entity : map->entities) {
            if (!entity.uid.empty()) {
                owners[entity.uid].push_back({{id, entity.id}, entity.where});
            }
        }
    }
    for (const auto& [uid, sharers] : owners) {
        for (std::size_t i = 0; sharers.size() > 1 && i < sharers.size(); ++i) {
            const Subject& other = sharers[i == 0 ? 1 : 0].first;
            inspection.add(Severity::Error, "duplicate-uid", sharers[i].second,
                           fmt::format("{} on the map {} has this uid too, so saves take them for one; make a new one",
                                       inQuotes(other.id), inQuotes(other.map)),
                           sharers[i].first);
        }
    }
}

/// The characters whom no map admits as guests.
std::set<std::string> unwelcomeIn(const Inspection& inspection) {
    std::set<std::string> unwelcome;
    for (const auto& [id, character] : inspection.game.characters) {
        unwelcome.insert(id);
    }
    for (const auto& [id, map] : inspection.maps) {
        if (map->allowedFollowers.everyone) {
            return {};
        }
        for (const std::string& guest : map->allowedFollowers.characters) {
            unwelcome.erase(guest);
        }
    }
    return unwelcome;
}

void checkGuests(Inspection& inspection) {
    if (!inspection.hasEveryMap()) {
        return;
    }
    const std::set<std::string> unwelcome = unwelcomeIn(inspection);
    const auto report = [&](const std::string& guest, const SourceLocation& where) {
        inspection.add(Severity::Warning, "guest-never-admitted", where,
                       fmt::format(R"(no map admits the guest {}; add it to a map's or an area's "allowed_followers")",
                                   inQuotes(guest)));
    };
    const GameDefinition& game = inspection.game;
    for (std::size_t i = 0; i < game.followers.size(); ++i) {
        if (unwelcome.contains(game.followers[i])) {
            report(game.followers[i], inspection.locateKey("game.toml", "followers", i));
        }
    }
    for (const WrittenCall& call : inspection.mentions.calls) {
        const std::string* guest = call.function == "party.add_follower" ? call.literal(0) : nullptr;
        if (guest != nullptr && unwelcome.contains(*guest)) {
            report(*guest, call.where);
        }
    }
}

} // namespace

void checkLayout(Inspection& inspection) {
    for (const auto& [id, map] : inspection.maps) {
        checkDoors(inspection, *map);
        checkGuards(inspection, *map);
    }
    checkUids(inspection);
    checkGuests(inspection);
}

} // namespace diorama
