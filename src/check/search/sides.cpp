#include "check/search/sides.h"

#include "world/launching.h"
#include "world/leader.h"
#include "world/motion.h"
#include "world/party/party_jump.h"
#include "world/solids.h"

#include <set>

namespace diorama {
namespace {

/// Between a side and its door.
constexpr double clearance = 0.15;
constexpr int longestPassage = 6000;
constexpr double furthestWall = 30;

/// The least open side of a door is taken for its inside.
double opennessAt(const World& world, Vec3 feet) {
    const Solids solids(world);
    NearbyObstacles nearby = solids.nearby();
    double total = 0;
    for (int heading = 0; heading < 360; heading += 15) {
        const Vec3 eye = feet + up * 0.75;
        const std::optional<RayHit> wall = nearby.castRay(eye, directionOf(heading) * furthestWall);
        total += wall ? length(wall->point - eye) : furthestWall;
    }
    return total;
}

/// Straight through the door's box, from its `from` to its `to`.
Vec3 inwardsOf(World& world, const Entity& entity) {
    const Junction& door = *entity.definition->as<Junction>();
    const StandingBox box = entity.box();
    const Vec3 way = turned(flat(door.enterTo.value_or(box.base) - door.exitTo.value_or(box.base)), -box.heading);
    if (length(way) > 0.01) {
        const bool isAlongX = std::abs(way.x) / box.size.x > std::abs(way.z) / box.size.z;
        return turned(normalized(isAlongX ? Vec3{way.x, 0, 0} : Vec3{0, 0, way.z}), box.heading);
    }
    const Vec3 axis = turned(box.size.x < box.size.z ? Vec3{1, 0, 0} : Vec3{0, 0, -1}, box.heading);
    world.place = door.to;
    const double ahead = opennessAt(world, box.base + axis * 1.5);
    const double behind = opennessAt(world, box.base - axis * 1.5);
    if (std::min(ahead, behind) < 0.75 * std::max(ahead, behind)) {
        return ahead < behind ? axis : -axis;
    }
    // As in a long wall, where the two sides look alike: the player presumably starts outside.
    return dot(world.map->entities[world.roster->of<Entrance>().front()].position - box.base, axis) < 0 ? axis : -axis;
}

/// A passage may end in the doorway, or not move the leader at all. The side is then just beyond.
Vec3 clearOf(const StandingBox& box, const Capsule& capsule, Vec3 outwards) {
    if (distanceBetween(capsule, box) >= clearance) {
        return capsule.feet;
    }
    const double depth = std::abs(dot(turned(outwards, -box.heading), box.size)) / 2;
    return capsule.feet + outwards * (depth + capsule.radius + clearance - dot(capsule.feet - box.base, outwards));
}

/// Lets the leader finish its walk and its fall.
std::optional<Vec3> comeToRest(World& world) {
    const Entity& leader = world.leader();
    for (int tick = 0; tick < longestPassage && leader.position().y >= world.map->killY; ++tick) {
        if (!leader.walk && !world.passage && leader.body.footing) {
            return leader.position();
        }
        stepLeader(world, {});
        if (!leader.walk) {
            world.passage.reset();
        }
    }
    return std::nullopt;
}

std::optional<Vec3> landAt(World& world, Vec3 point, Place place) {
    world.passage.reset();
    world.place = place;
    teleport(world, world.leader(), point);
    return comeToRest(world);
}

std::optional<Vec3> walkThrough(World& world, EntityIndex door, Place from, Vec3 point) {
    // Of a passage, only what is solid matters here. The rest looks through every door of the map.
    const Place to = beyond(*world.entities[door].definition->as<Junction>(), from);
    world.passage = Passage{from, to};
    world.place = to;
    world.leader().place = world.leader().place == Place::Everywhere ? Place::Everywhere : to;
    teleport(world, world.leader(), world.entities[door].box().base);
    startWalk(world, world.leader(), point);
    const std::optional<Vec3> end = comeToRest(world);
    // The walk is level, so from the foot of a door that hangs oddly it may end on another storey.
    if (end && std::abs(end->y - point.y) <= Goal::height) {
        return end;
    }
    const std::optional<Vec3> landing = landAt(world, point, to);
    return landing ? landing : end;
}

void addDoorSides(World& world, EntityIndex index, double radius, bool hasLauncher, std::vector<Side>& sides) {
    const Entity& entity = world.entities[index];
    const Junction& door = *entity.definition->as<Junction>();
    const StandingBox box = entity.box();
    const Vec3 inwards = inwardsOf(world, entity);
    for (const bool isEntering : {true, false}) {
        const std::optional<Vec3>& named = isEntering ? door.enterTo : door.exitTo;
        const Capsule widest{named.value_or(box.base), radius,
                             std::max(2 * radius, world.leader().body.capsule.height)};
        const Vec3 point = clearOf(box, widest, isEntering ? inwards : -inwards);
        const Place from = isEntering ? door.from : door.to;
        const std::optional<Vec3> feet = named || !hasLauncher ? walkThrough(world, index, from, point) : std::nullopt;
        if (feet && !overlaps(world.leader().body.capsule.at(*feet), box)) {
            sides.push_back({index, beyond(door, from), *feet, !door.enterTo && !door.exitTo});
        }
    }
}

} // namespace

std::vector<Side> sidesOf(World world, std::span<const Lead> leads) {
    std::vector<Side> sides;
    std::set<EntityIndex> jumpedThrough;
    for (const EntityIndex index : world.roster->of<Launcher>()) {
        const Launcher& launcher = *world.entities[index].definition->as<Launcher>();
        if (!launcher.door) {
            continue;
        }
        const EntityIndex doorIndex = world.map->entityIndices.at(launcher.door.name);
        const Junction& door = *world.entities[doorIndex].definition->as<Junction>();
        const Place here = world.entities[index].place;
        jumpedThrough.insert(doorIndex);
        const std::optional<Vec3> feet = landAt(world, *launcher.target, beyond(door, here));
        if (feet && (here == door.from || here == door.to)) {
            sides.push_back({.door = doorIndex, .place = beyond(door, here), .feet = *feet, .isLanding = true});
        }
    }
    double radius = 0;
    for (const Lead& lead : leads) {
        radius = std::max(radius, lead.capsule.radius);
    }
    for (const EntityIndex index : world.roster->of<Junction>()) {
        addDoorSides(world, index, radius, jumpedThrough.contains(index), sides);
    }
    return sides;
}

std::map<EntityIndex, std::vector<Vec3>> curvesOf(const World& original) {
    std::map<EntityIndex, std::vector<Vec3>> curves;
    World world = original;
    for (const EntityIndex index : world.roster->of<Launcher>()) {
        if (const Reference& door = world.entities[index].definition->as<Launcher>()->door) {
            Entity& gate = world.entities[world.map->entityIndices.at(door.name)];
            gate.exists = true;
            gate.isLocked = false;
            world.place = gate.definition->as<Junction>()->from;
        }
        world.leader().body = {.capsule = world.leader().body.capsule, .velocity = up * -1};
        // The landing is left to the search.
        for (throwParty(world, index); world.jump; stepPartyJump(world)) {
            curves[index].push_back(world.leader().position());
            if (world.jump->ticks + 1 >= world.jump->duration) {
                break;
            }
        }
        world.jump.reset();
        world.passage.reset();
        world.locks = {};
    }
    return curves;
}

} // namespace diorama
