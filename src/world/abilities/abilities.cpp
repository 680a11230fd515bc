#include "world/abilities/abilities.h"

#include "base/ticks.h"
#include "world/abilities/blows.h"
#include "world/abilities/boomerang.h"
#include "world/camera/steering.h"
#include "world/motion.h"
#include "world/party/trail.h"
#include "world/solids.h"

namespace diorama {
namespace {

/// A strike or a freeze lands on the first of these ticks, and roots the leader until the second.
constexpr int blowTick = 4;
constexpr int swingTicks = 16;
constexpr double strikeReach = 1.5;
constexpr double freezeReach = 2;

constexpr double dashSpeed = 12.5;
constexpr double dashTurnPerTick = 4;
constexpr double digSlowdown = 1.5;
constexpr double flyingHeight = 1;
constexpr double climbPerTick = 0.1;
constexpr int longestFlight = 240;
constexpr int ticksBetweenDust = 6;

/// Of pieces whose tops are level, the last in the map: a patch is laid on its floor.
std::uint32_t topmostPiece(const World& world, std::uint32_t stoodOn) {
    constexpr double margin = 0.005;
    const Vec3 from = world.leader().position() + up * margin;
    const Vec3 way = up * (-2 * margin);
    const Solids solids(world, world.leader());
    std::uint32_t piece = stoodOn;
    for (const Obstacle& obstacle : solids.vicinity().within(Bounds{from, from}.swept(way)).obstacles) {
        if (!obstacle.owner.movable && crossing(from, way, obstacle)) {
            piece = std::max(piece, obstacle.owner.index);
        }
    }
    return piece;
}

bool isOnDiggableGround(const World& world) {
    const std::optional<Footing>& footing = world.leader().body.footing;
    if (!footing || footing->owner.movable) {
        return false;
    }
    const SceneryTraits& ground = world.map->scenery[topmostPiece(world, footing->owner.index)].traits;
    return ground.diggable && !ground.digUnder;
}

bool hasRoomToSurface(const World& world) {
    return isClear(world, world.leader().body.capsule) && !isLeaderInFigure(world);
}

/// Leaves the leader in the open and under gravity.
void endAbility(World& world) {
    const std::optional<AbilityUse> use = std::exchange(world.ability, std::nullopt);
    if (!use) {
        return;
    }
    if (use->isBuried) {
        teleport(world, world.leader(), use->mark);
    }
    if (use->isBuried || use->ability == Ability::Fly) {
        gatherChain(world);
    }
    if (use->ability == Ability::Dig) {
        world.reports.sound("surface");
        world.show(Effect::Kind::Puff, world.leader().position());
    }
}

bool canStart(World& world, const AbilitySlot& slot) {
    return slot.ability == Ability::Throw ? !world.boomerang
                                          : slot.ability != Ability::Dig || isOnDiggableGround(world);
}

void tryToStart(World& world, const Controls& controls) {
    const Entity& leader = world.leader();
    const auto character = world.game->characters.find(leader.character);
    // A thrower's hands are free while the boomerang is out.
    const bool isOccupied = world.ability && !world.isUsing(Ability::Throw);
    if (isOccupied || !leader.body.footing || !world.progress.vehicle.empty() ||
        character == world.game->characters.end()) {
        return;
    }
    const std::vector<AbilitySlot>& slots = character->second.abilities;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const Action action = i == 0 ? Action::Ability : Action::Ability2;
        if (controls.pressed.has(action) && canStart(world, slots[i])) {
            world.ability = AbilityUse{.ability = slots[i].ability, .action = action, .mark = leader.position()};
            world.reports.sound(std::string(nameOf(slots[i].ability)));
            return;
        }
    }
}

void swing(World& world, Stride& stride) {
    const AbilityUse use = *world.ability;
    const bool isStrike = use.ability == Ability::Strike;
    stride = {.fullSpeed = stride.fullSpeed};
    if (use.ticks == blowTick) {
        const Entity& leader = world.leader();
        world.show(isStrike ? Effect::Kind::Sparks : Effect::Kind::Frost,
                   leader.body.capsule.centre() + directionOf(leader.heading) * 1.2);
        swingAt(world, isStrike ? strikeReach : freezeReach, isStrike ? Blow::Strike : Blow::Freeze);
    } else if (use.ticks >= swingTicks) {
        world.ability.reset();
    }
}

void dash(World& world, Stride& stride) {
    const Entity& leader = world.leader();
    const double wanted = stride.velocity != Vec3{} ? turnBetween(leader.heading, headingOf(stride.velocity)) : 0;
    // It sets off where the player points, and only then turns widely.
    const double turn = world.ability->ticks == 1 ? wanted : std::clamp(wanted, -dashTurnPerTick, dashTurnPerTick);
    stride.velocity = directionOf(leader.heading + turn) * dashSpeed;
    stride.fullSpeed = dashSpeed;
}

/// The edge of diggable ground is a wall to a digger, along which it slides.
void dig(World& world, Vec3 steering, bool isHeld) {
    Entity& leader = world.leader();
    const double speed = world.game->movement.walkSpeed / digSlowdown;
    const Vec3 velocity = (isHeld || steering != Vec3{} ? steering : directionOf(leader.heading)) * speed;
    const Body before = leader.body;
    for (const Vec3 attempt : {velocity, Vec3{velocity.x, 0, 0}, Vec3{0, 0, velocity.z}, Vec3{}}) {
        leader.body = before;
        leader.body.jumpWishTicks = 0;
        stepWalker(world, leader, {.velocity = attempt, .instant = true});
        if (isOnDiggableGround(world)) {
            break;
        }
    }
    world.ability->isBuried = !hasRoomToSurface(world);
    if (!world.ability->isBuried) {
        world.ability->mark = leader.position();
    }
    const bool isAtDeadEnd = steering == Vec3{} && length(leader.motion) < speed / 10;
    if (!isOnDiggableGround(world) || (!isHeld && (!world.ability->isBuried || isAtDeadEnd))) {
        endAbility(world);
    }
}

void fly(World& world, Vec3 steering) {
    Entity& leader = world.leader();
    const MovementSettings& movement = world.game->movement;
    const Vec3 velocity = steering * (movement.walkSpeed / 2);
    const Vec3 before = leader.position();
    const double climb = approach(before.y, world.ability->mark.y + flyingHeight, climbPerTick) - before.y;

    const Solids solids(world, leader);
    Vicinity vicinity = solids.vicinity();
    const Moved moved = move(leader.body.capsule, velocity * tickSeconds + up * climb, std::nullopt,
                             Gait(movement.stepHeight, movement.maxSlope), vicinity);
    leader.body = {.capsule = leader.body.capsule, .velocity = velocity};
    leader.motion = (moved.feet - before) / tickSeconds;
    setPose(world, leader, moved.feet, velocity != Vec3{} ? headingOf(velocity) : leader.heading);
}

} // namespace

bool stepAbility(World& world, const Controls& controls, Stride& stride) {
    tryToStart(world, controls);
    if (!world.ability) {
        return false;
    }
    const int ticks = ++world.ability->ticks;
    const Ability ability = world.ability->ability;
    const bool isHeld = controls.input.held.has(world.ability->action);
    if ((ability == Ability::Dash || ability == Ability::Fly) &&
        (!isHeld || (ability == Ability::Fly && ticks > longestFlight))) {
        endAbility(world);
        return false;
    }
    const bool raisesDust = ability == Ability::Dash || ability == Ability::Dig || ability == Ability::Fly;
    if (raisesDust && ticks % ticksBetweenDust == 1) {
        world.show(Effect::Kind::Dust, world.leader().position());
    }

    switch (ability) {
    case Ability::Throw:
        if (ticks == 1) {
            throwBoomerang(world);
        }
        return false;
    case Ability::Strike:
    case Ability::Freeze:
        swing(world, stride);
        return false;
    case Ability::Dash:
        dash(world, stride);
        return false;
    case Ability::Dig:
        dig(world, steeringOf(world, controls.input), isHeld);
        return true;
    case Ability::Fly:
        fly(world, steeringOf(world, controls.input));
        return true;
    }
    return false;
}

void cancelAbility(World& world) {
    endAbility(world);
    if (world.boomerang) {
        world.boomerang->rangeLeft = 0;
    }
}

} // namespace diorama
