#include "base/text.h"
#include "check/static/inspection.h"
#include "world/launching.h"
#include "world/motion.h"
#include "world/routes/planner.h"
#include "world/types/entity_rules.h"

#include <fmt/core.h>

namespace diorama {
namespace {

/// A walk that is still under way after this long is taken to arrive.
constexpr int longestRehearsal = 20'000;

/// A walk that the map orders.
struct PlannedWalk {
    std::string what;
    Vec3 from;
    Vec3 to;
    /// Where the player is meanwhile; for a door, before and after.
    Place place = Place::Outside;
    std::optional<Place> beyond;
    bool isLeaders = true;
    /// The map is left before the leader could fall far.
    bool mayFall = false;
};

std::vector<PlannedWalk> walksOf(const Entity& entity) {
    const EntityDefinition& definition = *entity.definition;
    std::vector<PlannedWalk> walks;
    const auto add = [&](const char* key, const std::optional<Vec3>& point, Place place,
                         std::optional<Place> beyond = {}) {
        if (point) {
            walks.push_back({fmt::format("the {}", inQuotes(key)), entity.box().base, *point, place, beyond, true,
                             definition.as<WayOut>() != nullptr});
        }
    };
    if (const auto* spawn = definition.as<Entrance>()) {
        add("walk_to", spawn->walkTo, std::max(definition.place, Place::Outside));
    } else if (const auto* exit = definition.as<WayOut>()) {
        add("walk_to", exit->walkTo, definition.place);
    } else if (const auto* door = definition.as<Junction>()) {
        add("enter_to", door->enterTo, door->from, door->to);
        add("exit_to", door->exitTo, door->to, door->from);
    } else if (const auto* actor = definition.as<Actor>(); actor != nullptr && actor->followsPath() &&
                                                           !actor->path.empty() &&
                                                           definition.movement != Movement::Disabled) {
        Vec3 from = definition.position;
        for (std::size_t i = 0; i <= actor->path.size(); ++i) {
            const std::size_t point = i % actor->path.size();
            walks.push_back(
                {fmt::format("waypoint {}", point + 1), from, actor->path[point].at, definition.place, {}, false});
            from = actor->path[point].at;
        }
    }
    return walks;
}

struct Mishap {
    Vec3 point;
    bool isFall = false;
};

/// With the game's own step for a walker.
std::optional<Mishap> rehearseIn(World& world, EntityIndex owner, const PlannedWalk& walk, Place place) {
    world.place = walk.beyond.value_or(place);
    world.passage = walk.beyond ? std::optional(Passage{place, *walk.beyond}) : std::nullopt;
    // Only a leader who is being walked in or out of a map passes through characters.
    world.arrival.emplace();
    world.reports = {};
    world.effects.clear();
    setPose(world, world.leader(), up * (world.map->killY - 1000), 0);
    Entity& walker = walk.isLeaders ? world.leader() : world.entities[owner];
    teleport(world, walker, walk.from);
    const double speed = std::max(walkingSpeed(world, walker), world.game->movement.npcSpeed);
    startWalk(world, walker, walk.to, speed, walk.isLeaders ? Walk::Kind::Scripted : Walk::Kind::Leg);
    Vec3 lastGround = walker.position();
    for (int tick = 0; tick < longestRehearsal && walker.walk; ++tick) {
        if (walker.position().y < world.map->killY) {
            return Mishap{lastGround, true};
        }
        if (walker.walk->ticksLeft == 1) {
            return Mishap{walker.position()};
        }
        lastGround = walker.body.footing ? walker.position() : lastGround;
        ++world.tick;
        planRoutes(world);
        stepWalker(world, walker, {});
        meetLaunchers(world, walker);
    }
    return std::nullopt;
}

/// What belongs everywhere need only work somewhere.
std::optional<Mishap> rehearse(World& world, EntityIndex owner, const PlannedWalk& walk) {
    const std::optional<Mishap> mishap = rehearseIn(world, owner, walk, std::max(walk.place, Place::Outside));
    const std::size_t insides = walk.place == Place::Everywhere ? world.map->insides.size() : 0;
    for (std::size_t i = 0; mishap && i < insides; ++i) {
        if (!rehearseIn(world, owner, walk, static_cast<Place>(i))) {
            return std::nullopt;
        }
    }
    return mishap;
}

/// The map with everything that can come and go, or with none of it.
World withEverything(World world, bool isThere) {
    for (const std::size_t index : world.roster->conditionalScenery) {
        world.sceneryExists[index] = isThere ? 1 : 0;
    }
    for (Entity& entity : std::span(world.entities).subspan(1)) {
        const EntityDefinition& definition = *entity.definition;
        const bool stays = definition.solid && !rulesOf(definition).removedBy && !definition.as<Course>() &&
                           !definition.when && definition.interact.kind != "item" &&
                           definition.movement == Movement::Disabled && !definition.pushable;
        entity.exists = isThere || stays || definition.as<Launcher>() || entity.isFigure();
    }
    return world;
}

std::string describeMishap(const Mishap& mishap, const PlannedWalk& walk, const EntityDefinition& owner) {
    return fmt::format("the walk to {} of {} {} at [{:.1f}, {:.1f}, {:.1f}]; {}", walk.what, inQuotes(owner.id),
                       mishap.isFall ? "falls off the map" : "is blocked", mishap.point.x, mishap.point.y,
                       mishap.point.z,
                       walk.isLeaders ? "it goes in a straight line, so clear that line or move the point"
                                      : "there is no way round, so make one or move the point");
}

} // namespace

void checkWalks(Inspection& inspection, const World& world) {
    std::set<std::string> misplaced;
    for (const Finding& finding : inspection.findings) {
        if (finding.code == "blocked-point" && finding.map == world.map->id) {
            misplaced.insert(finding.subject);
        }
    }
    World emptiest = withEverything(world, false);
    World fullest = withEverything(world, true);
    for (EntityIndex index = 1; index < world.firstFollower(); ++index) {
        const EntityDefinition& entity = *world.entities[index].definition;
        for (const PlannedWalk& walk :
             misplaced.contains(entity.id) ? std::vector<PlannedWalk>() : walksOf(world.entities[index])) {
            const std::optional<Mishap> bare = rehearse(emptiest, index, walk);
            const std::optional<Mishap> mishap = bare ? rehearse(fullest, index, walk) : std::nullopt;
            // Moving ground may be under the walker in time.
            const bool mayBeCarried = !world.roster->of<Course>().empty() && mishap && mishap->isFall;
            if (!mishap || (bare->isFall && (walk.mayFall || mayBeCarried))) {
                continue;
            }
            inspection.add(Severity::Warning, "blocked-walk", entity.where, describeMishap(*mishap, walk, entity),
                           {world.map->id, entity.id});
            break;
        }
    }
}

} // namespace diorama
