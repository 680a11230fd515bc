#include "check/search/shoves.h"

#include "base/ticks.h"
#include "check/search/trials.h"
#include "world/blocks.h"
#include "world/presence.h"
#include "world/respawn.h"
#include "world/routes/planner.h"
#include "world/types/entity_rules.h"

#include <algorithm>

namespace diorama {
namespace {

/// One push is a metre long, unless something stops the block.
constexpr int ticksOfPush = 24;
constexpr double pushLength = ticksOfPush * pushingSpeed * tickSeconds;
constexpr int longestBlockFall = 300;
/// For one block from one spot. On open ground that is everywhere within about 25 pushes.
constexpr std::size_t mostShoves = 1300;
/// The leader stands this far behind a block, so as not to push it by standing there.
constexpr double standOff = pushingReach + 0.08;
/// A spot is within reach of a block that is at most this far away.
constexpr double shovingReach = 1.2;
/// A block is worth standing on if something else to stand on is this near.
constexpr double hoppingReach = 2.5;

std::array<std::int64_t, 5> placeKey(EntityIndex block, Vec3 position, bool isStopped) {
    const auto index = [](double value) { return static_cast<std::int64_t>(std::floor(value / 0.7 + 0.37)); };
    return {static_cast<std::int64_t>(block), index(position.x), index(position.y), index(position.z),
            isStopped ? 1 : 0};
}

/// Returns whether it comes to rest on the map.
bool letFall(World& world, Entity& block) {
    for (int tick = 0; tick < longestBlockFall && !block.body.footing; ++tick) {
        slideBlock(world, block, {});
    }
    return block.body.footing && block.position().y >= world.map->killY;
}

/// The variant in which an ability has made a block of it.
std::optional<std::uint32_t> variantThatFreezes(const SearchSpace& space, EntityIndex index) {
    const auto freezes = [&](const Variant::Part& part) {
        return part.kind == Variant::Part::Kind::Ice && part.index == index;
    };
    const auto found = std::ranges::find_if(space.variants, [&](const Variant& variant) {
        return variant.tool && std::ranges::any_of(variant.parts, freezes);
    });
    return found != space.variants.end() ? std::optional<std::uint32_t>(found - space.variants.begin()) : std::nullopt;
}

/// Whether a walk would set off a door, an exit or a launcher, and so end somewhere else.
bool leadsAway(Probe& probe, Vec3 from, Vec3 to) {
    const World& world = probe.world();
    const Capsule end = world.leader().body.capsule.at(to);
    return std::ranges::any_of(probe.landmarksIn(end.bounds().swept(from - to)), [&](const Landmark* landmark) {
        if (landmark->kind != Landmark::Kind::Entity || !probe.isLive(landmark->index)) {
            return false;
        }
        const Entity& zone = world.entities[landmark->index];
        return (zone.definition->gate() != nullptr || zone.definition->as<Launcher>()) &&
               touchAlong(end, to - from, zone.box(), overlappingGap) >= Touch::Crossed;
    });
}

bool hasMoved(const Shove* last, EntityIndex block) {
    while (last != nullptr && last->block != block) {
        last = last->before.get();
    }
    return last != nullptr;
}

void poseBlock(std::deque<TemporaryPose>& poses, World& world, const Shove& shove) {
    Entity& block = world.entities[shove.block];
    poses.emplace_back(world, Station{shove.block, shove.rest, block.heading});
    block.isFrozen = !block.definition->pushable;
}

} // namespace

ShovedBlocks::ShovedBlocks(World& world, const Shove* last) {
    std::vector<EntityIndex> posed;
    for (; last != nullptr; last = last->before.get()) {
        if (std::ranges::count(posed, last->block) == 0) {
            posed.push_back(last->block);
            poseBlock(poses_, world, *last);
        }
    }
}

void settleBlocks(World& world) {
    for (Entity& block : world.entities) {
        if (const Vec3 home = block.position(); block.isBlock() && !letFall(world, block)) {
            setPose(world, block, home, block.heading);
        }
    }
}

std::vector<Move> Shover::movesFrom(const Spot& from) {
    std::vector<Move> moves;
    std::vector<std::uint32_t> near;
    const Capsule leader = space_.leads.front().capsule.at(from.feet);
    space_.world.locator.blocks.find(leader.bounds().grown(shovingReach), near);
    for (const EntityIndex index : near) {
        const Entity& block = world_.entities[index];
        const std::optional<std::uint32_t> variant = block.isBlock() ? std::nullopt : variantThatFreezes(space_, index);
        const double distance = block.distanceTo(leader);
        if ((block.isBlock() || (variant && distance > 0)) && distance < shovingReach &&
            !hasMoved(from.shove.get(), index)) {
            pushAbout(from, index, variant, moves);
        }
    }
    return moves;
}

void Shover::pushAbout(const Spot& from, EntityIndex block, std::optional<std::uint32_t> variant,
                       std::vector<Move>& moves) {
    const ShovedBlocks others(world_, from.shove.get());
    if (!probe_.stand(from.feet, from.place, 0) || !probe_.isLive(block)) {
        return;
    }
    const Entity& entity = world_.entities[block];
    const Shove start{.block = block, .rest = entity.position(), .feet = from.feet};
    const int firstCost = abilityCost + (variant ? costOf(space_.variants[*variant].needs) : 0);
    visited_.insert(placeKey(block, start.rest, false));
    // Breadth first, with the number of pushes so far. The first stands for none.
    std::vector<std::pair<std::shared_ptr<const Shove>, int>> found{{from.shove, 0}};
    for (std::size_t i = 0; i < found.size() && found.size() < mostShoves; ++i) {
        const auto [last, pushes] = found[i];
        for (const double turn : {0, 90, 180, 270}) {
            std::optional<Shove> shove = tryPush(pushes > 0 ? *last : start, from.place, entity.heading + turn);
            if (!shove) {
                continue;
            }
            shove->before = last;
            const auto& kept = found.emplace_back(std::make_shared<const Shove>(std::move(*shove)), pushes + 1).first;
            if (keepsAll || pushes < 2 || std::abs(kept->rest.y - last->rest.y) > 0.01 ||
                mayOpenWay(*kept, from.place)) {
                moves.push_back({.to = {.feet = kept->feet, .place = from.place, .shove = kept},
                                 .maneuver = {.kind = Maneuver::Kind::Push, .entity = block},
                                 .variant = variant,
                                 .cost = firstCost + stuntCost * pushes});
            }
        }
    }
}

std::optional<Shove> Shover::tryPush(const Shove& last, Place place, double heading) {
    const Vec3 direction = directionOf(heading);
    if (visited_.contains(placeKey(last.block, last.rest + direction * pushLength, false))) {
        return std::nullopt;
    }
    std::deque<TemporaryPose> pose;
    poseBlock(pose, world_, last);
    Entity& block = world_.entities[last.block];
    Entity& leader = world_.leader();
    block.body.footing = Footing{};
    const StandingBox box = block.box();
    for (int tick = 0; tick < ticksOfPush && block.body.footing; ++tick) {
        slideBlock(world_, block, direction * pushingSpeed);
        ++probe_.steps;
        if (block.motion == Vec3{}) {
            break;
        }
    }
    const bool comesToRest = letFall(world_, block) && !(block.isFrozen && isInDanger(world_, block.body.capsule));
    const Vec3 rest = block.position();
    const double distance = dot(rest - last.rest, direction);
    const auto key = placeKey(last.block, rest, distance < pushLength - 1e-3);
    if (!comesToRest || distance < 0.1 || visited_.contains(key)) {
        return std::nullopt;
    }

    setPose(world_, block, last.rest, block.heading);
    const double depth = std::abs(dot(turned(direction, -box.heading), box.size)) / 2;
    const Vec3 behind = box.base - direction * (depth + leader.body.capsule.radius + standOff);
    leader.body.capsule.feet = last.feet;
    world_.place = place;
    std::optional<std::vector<Vec3>> approach =
        findCorners(world_, leader, behind, {standOff, 4 * (box.size.x + box.size.z) + 4, 1});
    if (!approach) {
        return std::nullopt;
    }
    leader.body.capsule.feet = approach->empty() ? last.feet : approach->back();
    leader.body.capsule.feet = approach->emplace_back(tryWalk(world_, leader, behind).feet);
    const bool isLowEnough = leader.position().y < box.base.y + box.size.y / 2;

    setPose(world_, block, rest, block.heading);
    const Vec3 feet = tryWalk(world_, leader, behind + direction * distance).feet;
    probe_.steps += ticksOfPush;
    if (!isLowEnough || dot(feet - behind, direction) < distance - standOff) {
        return std::nullopt;
    }
    Vec3 from = last.feet;
    for (const Vec3 point : *approach) {
        if (leadsAway(probe_, std::exchange(from, point), point)) {
            return std::nullopt;
        }
    }
    if (leadsAway(probe_, from, feet)) {
        return std::nullopt;
    }
    visited_.insert(key);
    return Shove{
        .block = last.block, .approach = std::move(*approach), .direction = direction, .rest = rest, .feet = feet};
}

/// Whether the leader is on new ground, or the block may be a stepping stone or a stool there.
bool Shover::mayOpenWay(const Shove& shove, Place place) {
    std::deque<TemporaryPose> pose;
    poseBlock(pose, world_, shove);
    Entity& block = world_.entities[shove.block];
    const StandingBox box = block.box();
    if (!isKnown_({shove.feet, place}) || isInDanger(world_, block.body.capsule)) {
        return true;
    }
    const MovementSettings& movement = world_.game->movement;
    const Vec3 jump = up * (movement.jumpSpeed * movement.jumpSpeed / (2 * movement.gravity) + 0.1);
    const Vec3 top = box.base + up * box.size.y;
    const double reach = std::max(box.size.x, box.size.z) / 2 + hoppingReach;
    const Bounds overhead = world_.leader().body.capsule.at(top + jump).bounds().grown({reach, 0, reach});
    if (std::ranges::any_of(probe_.landmarksIn(overhead),
                            [&](const Landmark* landmark) { return landmark->bounds.min.y > box.base.y + jump.y; })) {
        return true;
    }
    block.isAway = true;
    for (int i = 0; i < directions; ++i) {
        const Vec3 way = directionOf(box.heading + 360.0 * i / directions) * reach;
        if (probe_.room(top + jump, way) > probe_.room(box.base + jump, way) + 0.01) {
            return true;
        }
    }
    return false;
}

} // namespace diorama
