#include "base/text.h"
#include "check/static/inspection.h"

#include <fmt/core.h>

namespace diorama {
namespace {

bool isSetByScript(const Inspection& inspection, const std::string& inside) {
    return std::ranges::any_of(inspection.mentions.calls, [&](const WrittenCall& call) {
        return call.function == "map.set_inside" && call.literal(0) != nullptr && *call.literal(0) == inside;
    });
}

void checkDoors(Inspection& inspection, const MapDefinition& map) {
    std::map<std::pair<Place, Place>, int> counts;
    std::set<Place> served;
    for (const EntityDefinition& entity : map.entities) {
        const auto* door = entity.as<Door>();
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
        if (!served.contains(static_cast<Place>(i)) && !isSetByScript(inspection, id)) {
            inspection.add(Severity::Warning, "inside-without-door",
                           locateKey(inspection.game.folder, "maps/" + map.id + ".toml", "inside", i),
                           fmt::format("the inside {0} has no door; add one with to = {0}", inQuotes(id)),
                           {map.id, id});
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

bool isAdmittedNowhere(const Inspection& inspection, const std::string& guest) {
    const auto admits = [&](const auto& entry) {
        const Admission& admission = entry.second->allowedFollowers;
        return admission.everyone || std::ranges::count(admission.characters, guest) > 0;
    };
    return inspection.hasEveryMap() && inspection.game.characters.contains(guest) &&
           std::ranges::none_of(inspection.maps, admits);
}

void checkGuests(Inspection& inspection) {
    const auto report = [&](const std::string& guest, const SourceLocation& where) {
        inspection.add(Severity::Warning, "guest-never-admitted", where,
                       fmt::format(R"(no map admits the guest {}; add it to a map's or an area's "allowed_followers")",
                                   inQuotes(guest)));
    };
    const GameDefinition& game = inspection.game;
    for (std::size_t i = 0; i < game.followers.size(); ++i) {
        if (isAdmittedNowhere(inspection, game.followers[i])) {
            report(game.followers[i], locateKey(game.folder, "game.toml", "followers", i));
        }
    }
    for (const WrittenCall& call : inspection.mentions.calls) {
        const std::string* guest = call.function == "party.add_follower" ? call.literal(0) : nullptr;
        if (guest != nullptr && isAdmittedNowhere(inspection, *guest)) {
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
