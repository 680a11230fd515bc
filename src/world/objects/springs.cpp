#include "world/objects/springs.h"

#include "base/ticks.h"
#include "world/abilities/abilities.h"
#include "world/contacts.h"
#include "world/insides/doors.h"
#include "world/party/party_jump.h"
#include "world/presence.h"

namespace diorama {
namespace {

/// A party jump starts this far above its spring.
constexpr double takeOffHeight = 0.75;
/// Springs further from the leader than this are not heard.
constexpr double earshot = 20;

bool isDropping(const World& world, const Entity& entity) {
    return entity.body.footing ? entity.bouncedAt == world.tick : entity.body.velocity.y < 0;
}

void bounce(World& world, Entity& spring) {
    spring.bouncedAt = world.tick;
    if (length(spring.position() - world.leader().position()) < earshot) {
        world.reports.sound("spring");
    }
}

void tryLaunch(World& world, Entity& springEntity, Entity& character) {
    const Spring& spring = *springEntity.definition->as<Spring>();
    const Capsule& capsule = character.body.capsule;
    // One that it has launched is still within it for some ticks, or for all of a small bounce.
    const bool isOnItsWay =
        !character.body.footing && touches(capsule.at(capsule.feet - character.motion * tickSeconds), springEntity);
    const bool isMet =
        touches(capsule, springEntity) ||
        touchAlong(capsule, character.motion * tickSeconds, springEntity.box(), overlappingGap) == Touch::Crossed;
    if (isOnItsWay || !isMet || !isRunning(world, character) || (spring.fallingOnly && !isDropping(world, character))) {
        return;
    }
    if (&character == &world.leader() && (world.isUsing(Ability::Dig) || world.isUsing(Ability::Fly))) {
        cancelAbility(world);
    }
    launch(character.body, spring.launchSpeed);
    bounce(world, springEntity);
}

} // namespace

void meetSprings(World& world, Entity& character) {
    world.locator.springs.find(character.body.capsule.bounds().swept(character.motion * -tickSeconds),
                               world.locator.shortlist);
    for (const EntityIndex index : world.locator.shortlist) {
        if (Entity& spring = world.entities[index];
            !spring.definition->as<Spring>()->target && isRunning(world, spring)) {
            tryLaunch(world, spring, character);
        }
    }
}

void stepSprings(World& world) {
    if (world.roster->of<Spring>().empty()) {
        return;
    }
    if (!world.jump) {
        meetSprings(world, world.leader());
    }
    for (const EntityIndex actor : world.roster->of<Actor>()) {
        if (actor != world.leaderIndex && world.entities[actor].definition->movement != Movement::Disabled) {
            meetSprings(world, world.entities[actor]);
        }
    }
}

bool throwParty(World& world, EntityIndex index) {
    Entity& entity = world.entities[index];
    const Spring& spring = *entity.definition->as<Spring>();
    if (!spring.target || (spring.fallingOnly && !isDropping(world, world.leader()))) {
        return false;
    }
    if (spring.door) {
        const EntityIndex door = world.map->entityIndices.at(spring.door.name);
        if (!isRunning(world, world.entities[door])) {
            return false;
        }
        if (world.entities[door].isLocked) {
            tryGate(world, door);
            return true;
        }
        startPassage(world, door, false);
    }
    bounce(world, entity);
    startPartyJump(world, {entity.position() + up * takeOffHeight, *spring.target, spring.arc, spring.timeScale,
                           static_cast<bool>(spring.door)});
    return true;
}

} // namespace diorama
