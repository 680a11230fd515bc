#include "base/text.h"
#include "check/static/inspection.h"
#include "world/npc/guards.h"
#include "world/presence.h"
#include "world/solids.h"

#include <fmt/core.h>

namespace diorama {
namespace {

/// A point may be this much too low beyond a step's height, and its capsule this much too tall.
constexpr double slack = 0.1;
constexpr double longestFall = 1000;
/// More than a guard sees to the side of its `vision`, and round its back.
constexpr double sightMargin = 10;

/// A point that the map sends someone to.
struct Destination {
    std::string what;
    Vec3 point;
    /// It is enough for the point to be sound in one of them. Everywhere stands for each that the map has.
    std::vector<Place> places;
    bool isLeaders = true;
};

/// From best to worst.
enum class Verdict { Sound, NoGround, Cramped, Buried };

std::vector<Place> landingPlaces(const MapDefinition& map, Place place, const Launcher& launcher) {
    if (!launcher.door) {
        return {place};
    }
    const Junction& door = *map.entities[map.entityIndices.at(launcher.door.name)].as<Junction>();
    if (place == Place::Everywhere) {
        return {door.from, door.to};
    }
    return {place == door.from ? door.to : door.from};
}

std::vector<Destination> destinationsOf(const MapDefinition& map, const EntityDefinition& entity) {
    std::vector<Destination> destinations;
    const auto add = [&](const char* key, const std::optional<Vec3>& point, std::vector<Place> places) {
        if (point) {
            destinations.push_back({fmt::format("the {} of", inQuotes(key)), *point, std::move(places)});
        }
    };
    if (const auto* spawn = entity.as<Entrance>()) {
        const Place place = std::max(entity.place, Place::Outside);
        // A jump goes through anything, so it may begin in a well or in the air.
        if (!spawn->jumpTo) {
            destinations.push_back({"the spawn", entity.position, {place}});
        }
        add("walk_to", spawn->walkTo, {place});
        add("jump_to", spawn->jumpTo, {place});
    } else if (const auto* door = entity.as<Junction>()) {
        add("enter_to", door->enterTo, {door->to});
        add("exit_to", door->exitTo, {door->from});
    } else if (const auto* launcher = entity.as<Launcher>()) {
        add("target", launcher->target, landingPlaces(map, entity.place, *launcher));
    } else if (const auto* actor = entity.as<Actor>(); actor != nullptr && actor->behavior != Behavior::Fly) {
        for (std::size_t i = 0; i < actor->path.size(); ++i) {
            destinations.push_back({fmt::format("waypoint {} of", i + 1), actor->path[i].at, {entity.place}, false});
        }
    }
    return destinations;
}

/// Finds entities by the ground that they cover, as seen from above.
class Coverage {
public:
    Coverage(const World& world, std::span<const EntityIndex> entities, auto boundsOf)
        : entities_(entities), tree_(static_cast<std::uint32_t>(entities.size()), [&](std::uint32_t i) {
              const Bounds bounds = boundsOf(world.entities[entities[i]]);
              return Bounds{flat(bounds.min), flat(bounds.max)};
          }) {}

    /// Perhaps with a few too many.
    [[nodiscard]] std::vector<EntityIndex> at(Vec3 point) const {
        std::vector<std::uint32_t> found;
        tree_.find(Bounds{}.with(flat(point)), found);
        std::vector<EntityIndex> covering(found.size());
        std::ranges::transform(found, covering.begin(), [this](std::uint32_t i) { return entities_[i]; });
        return covering;
    }

private:
    std::span<const EntityIndex> entities_;
    BoundsTree tree_;
};

double reachOf(const EntityDefinition& platform) {
    return length(flat(platform.size)) / 2 + length(flat(platform.boxOffset));
}

Bounds courseOf(const Entity& platform) {
    Bounds course = Bounds{}.with(platform.position());
    for (const Waypoint& point : platform.definition->as<Course>()->path) {
        course = course.with(point.at);
    }
    return course.grown(reachOf(*platform.definition));
}

bool passesBeneath(const EntityDefinition& entity, const Capsule& capsule) {
    const std::vector<Waypoint>& path = entity.as<Course>()->path;
    const double reach = reachOf(entity);
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Vec3 from = path[i].at;
        const Vec3 way = path[(i + 1) % path.size()].at - from;
        const double share = dot(flat(capsule.feet - from), way) / std::max(lengthSquared(flat(way)), 1e-9);
        const Vec3 nearest = from + way * std::clamp(share, 0.0, 1.0);
        if (length(flat(capsule.feet - nearest)) <= reach && std::min(from.y, from.y + way.y) <= capsule.feet.y) {
            return true;
        }
    }
    return false;
}

/// Gives a point the benefit of every doubt: whatever can vanish does not block it, and whatever can appear carries it.
class Surveyor {
public:
    explicit Surveyor(const World& world)
        : emptiest_(world), fullest_(world), platforms_(world, world.roster->of<Course>(), courseOf) {
        for (std::size_t i = 0; i < world.map->scenery.size(); ++i) {
            emptiest_.sceneryExists[i] = world.map->scenery[i].traits.when ? 0 : 1;
            fullest_.sceneryExists[i] = 1;
        }
        for (std::size_t i = 0; i < world.entities.size(); ++i) {
            emptiest_.entities[i].exists = false;
            fullest_.entities[i].exists = true;
        }
    }

    Verdict judge(const Capsule& capsule, Place place) {
        Verdict best = judgeIn(capsule, std::max(place, Place::Outside));
        const std::size_t insides = place == Place::Everywhere ? fullest_.map->insides.size() : 0;
        for (std::size_t i = 0; i < insides && best != Verdict::Sound; ++i) {
            best = std::min(best, judgeIn(capsule, static_cast<Place>(i)));
        }
        return best;
    }

private:
    Verdict judgeIn(const Capsule& capsule, Place place) {
        emptiest_.place = place;
        fullest_.place = place;
        const double lift = std::min(fullest_.game->movement.stepHeight + slack, capsule.height / 2);
        const auto trunk = [&](double share) {
            const double height = std::max(capsule.height - lift - slack, capsule.height / 4);
            return Capsule{capsule.feet + up * lift, std::min(capsule.radius * share, height / 2), height};
        };
        if (!isClear(emptiest_, trunk(0.1))) {
            return Verdict::Buried;
        }
        if (!isClear(emptiest_, trunk(0.7))) {
            return Verdict::Cramped;
        }
        return hasGround(trunk(0.7)) ? Verdict::Sound : Verdict::NoGround;
    }

    [[nodiscard]] bool hasGround(const Capsule& capsule) const {
        const Solids solids(fullest_);
        const double depth = std::clamp(capsule.feet.y - fullest_.map->killY, 0.0, longestFall);
        return solids.nearby().sweep(capsule, up * -depth) ||
               std::ranges::any_of(platforms_.at(capsule.feet), [&](EntityIndex index) {
                   return passesBeneath(*fullest_.entities[index].definition, capsule);
               });
    }

    World emptiest_;
    World fullest_;
    Coverage platforms_;
};

void checkDestinations(Inspection& inspection, const World& world) {
    constexpr std::array complaints{"", "has no ground beneath it; move it over a floor",
                                    "is too near scenery to stand on; move it further out",
                                    "is inside scenery; move it into the open"};
    Surveyor surveyor(world);
    for (const EntityDefinition& entity : world.map->entities) {
        for (const auto& [what, point, places, isLeaders] : destinationsOf(*world.map, entity)) {
            const Capsule capsule =
                isLeaders ? world.leader().body.capsule.at(point) : Capsule{point, entity.radius, entity.height};
            Verdict verdict = Verdict::Buried;
            for (const Place place : places) {
                verdict = std::min(verdict, surveyor.judge(capsule, place));
            }
            if (verdict != Verdict::Sound) {
                inspection.add(isLeaders && verdict == Verdict::Buried ? Severity::Error : Severity::Warning,
                               "blocked-point", entity.where,
                               fmt::format("{} {}, at [{:g}, {:g}, {:g}], {}", what, inQuotes(entity.id), point.x,
                                           point.y, point.z, complaints[static_cast<std::size_t>(verdict)]),
                               {world.map->id, entity.id});
            }
        }
    }
}

/// A door does not fire again until it is left, so a leader who is not walked clear of it can leave by either side.
void checkDoorways(Inspection& inspection, const World& world) {
    // A launcher or a script that passes a door moves the leader itself.
    std::set<std::string_view> jumpedThrough;
    for (const EntityIndex index : world.roster->of<Launcher>()) {
        jumpedThrough.insert(world.entities[index].definition->as<Launcher>()->door.name);
    }
    for (const EntityIndex index : world.roster->of<Junction>()) {
        const Entity& entity = world.entities[index];
        const EntityDefinition& definition = *entity.definition;
        const Junction& door = *definition.as<Junction>();
        const auto endsInDoorway = [&](const std::optional<Vec3>& point) {
            return !point || entity.distanceTo(world.leader().body.capsule.at(*point)) < 0;
        };
        const bool failsGoingIn = endsInDoorway(door.enterTo);
        if ((failsGoingIn || endsInDoorway(door.exitTo)) && !jumpedThrough.contains(definition.id) &&
            !inspection.firstArguments.contains({"map.use_door", definition.id})) {
            inspection.add(Severity::Warning, "stops-in-doorway", definition.where,
                           fmt::format("the door {} leaves the player in its doorway, free to turn back while counted "
                                       "as {}; set its {} to a point clear of the door",
                                       inQuotes(definition.id), failsGoingIn ? "inside" : "having left",
                                       inQuotes(failsGoingIn ? "enter_to" : "exit_to")),
                           {world.map->id, definition.id});
        }
    }
}

bool sees(const World& world, const Entity& guard, Vec3 feet) {
    const Actor& actor = *guard.definition->as<Actor>();
    const bool isInRange = actor.range && length(feet - guard.position()) <= *actor.range;
    return actor.onSpot && isRunning(world, guard) &&
           (isInRange || isInVision(guard, world.leader().body.capsule.at(feet))) && hasLineOfSight(world, guard, feet);
}

void checkSpawnsInSight(Inspection& inspection, World world) {
    // They stand at another spawn, where they could be seen in front of this one's cover.
    world.chain.followers.clear();
    const Coverage guards(world, world.roster->guards, [&](const Entity& guard) {
        const Actor& actor = *guard.definition->as<Actor>();
        const double furthest = std::max(actor.vision, actor.range.value_or(0)) + world.leader().body.capsule.radius;
        return Bounds{}.with(guard.position()).grown(furthest + sightMargin);
    });
    for (const EntityDefinition& entity : world.map->entities) {
        const auto* spawn = entity.as<Entrance>();
        if (spawn == nullptr) {
            continue;
        }
        world.place = std::max(entity.place, Place::Outside);
        const Vec3 feet = spawn->walkTo.value_or(spawn->jumpTo.value_or(entity.position));
        for (const EntityIndex index : guards.at(feet)) {
            if (const Entity& guard = world.entities[index]; sees(world, guard, feet)) {
                inspection.add(Severity::Warning, "spawn-in-sight", entity.where,
                               fmt::format("the guard {} sees the party as it arrives at {}; turn or move one of "
                                           "them, or put cover between",
                                           inQuotes(guard.definition->id), inQuotes(entity.id)),
                               {world.map->id, entity.id});
            }
        }
    }
}

} // namespace

void checkPoints(Inspection& inspection, const World& world) {
    checkDestinations(inspection, world);
    checkDoorways(inspection, world);
    checkSpawnsInSight(inspection, world);
}

} // namespace diorama
