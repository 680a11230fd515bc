#include "world/launching.h"

#include "base/ticks.h"
#include "world/abilities/abilities.h"
#include "world/contacts.h"
#include "world/insides/doors.h"
#include "world/party/party_jump.h"
#include "world/presence.h"

namespace diorama {
namespace {

/// Launchers further from the leader than this are not heard.
constexpr double earshot = 20;

bool isDropping(const World& world, const Entity& entity) {
    return entity.body.footing ? entity.bouncedAt == world.tick : entity.body.velocity.y < 0;
}

void bounce(World& world, Entity& launcher) {
    launcher.bouncedAt = world.tick;
    if (length(launcher.position() - world.leader().position()) < earshot) {
        // Its type's name is also that of its sound.
        world.reports.sound(launcher.definition->type);
    }
}

void tryLaunch(World& world, Entity& entity, Entity& character) {
    const Launcher& launcher = *entity.definition->as<Launcher>();
    const Capsule& capsule = character.body.capsule;
    // One that it has launched is still within it for some ticks, or for all of a small bounce.
    const bool isOnItsWay =
        !character.body.footing && touches(capsule.at(capsule.feet - character.motion * tickSeconds), entity);
    const bool isMet = touches(capsule, entity) || touchAlong(capsule, character.motion * tickSeconds, entity.box(),
                                                              overlappingGap) == Touch::Crossed;
    if (isOnItsWay || !isMet || !isRunning(world, character) ||
        (launcher.fallingOnly && !isDropping(world, character))) {
        return;
    }
    if (&character == &world.leader() && (world.isOffTheGround())) {
        cancelAbility(world);
    }
    launch(character.body, launcher.launchSpeed);
    bounce(world, entity);
}

} // namespace

void meetLaunchers(World& world, Entity& character) {
    world.locator.launchers.find(character.body.capsule.bounds().swept(character.motion * -tickSeconds),
                                 world.locator.shortlist);
    for (const EntityIndex index : world.locator.shortlist) {
        if (Entity& launcher = world.entities[index];
            !launcher.definition->as<Launcher>()->target && isRunning(world, launcher)) {
            tryLaunch(world, launcher, character);
        }
    }
}

void launchCharacters(World& world) {
    if (!world.jump) {
        meetLaunchers(world, world.leader());
    }
    for (const EntityIndex actor : world.roster->of<Actor>()) {
        if (actor != world.leaderIndex && world.entities[actor].definition->movement != Movement::Disabled) {
            meetLaunchers(world, world.entities[actor]);
        }
    }
}

bool throwParty(World& world, EntityIndex index) {
    Entity& entity = world.entities[index];
    const Launcher& launcher = *entity.definition->as<Launcher>();
    if (!launcher.target || (launcher.fallingOnly && !isDropping(world, world.leader()))) {
        return false;
    }
    if (launcher.door) {
        const EntityIndex door = world.map->entityIndices.at(launcher.door.name);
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
    startPartyJump(world, {entity.position() + up * Launcher::takeOffHeight, *launcher.target, launcher.arc,
                           launcher.timeScale, static_cast<bool>(launcher.door)});
    return true;
}

} // namespace diorama
