#include "world/step.h"

#include "world/abilities/abilities.h"
#include "world/abilities/boomerang.h"
#include "world/camera/direction.h"
#include "world/camera/steering.h"
#include "world/contacts.h"
#include "world/insides/doors.h"
#include "world/leader.h"
#include "world/motion.h"
#include "world/party/following.h"
#include "world/party/party_jump.h"
#include "world/respawn.h"
#include "world/riding.h"
#include "world/routes/planner.h"
#include "world/travel.h"

namespace diorama {
namespace {

void countDown(int& ticks) {
    ticks = std::max(0, ticks - 1);
}

void stepScreen(Screen& screen) {
    if (screen.shade == 0 && !screen.isDarkening) {
        screen.transition.reset();
    }
    screen.shade = std::clamp(screen.shade + (screen.isDarkening ? 1 : -1), 0, fadeTicks);
    screen.shake -= screen.shake / std::max(screen.shakeTicks, 1);
    countDown(screen.shakeTicks);
}

void stepTypes(World& world, std::initializer_list<Phase> phases) {
    for (const Phase phase : phases) {
        for (const Roster::System& system : world.roster->systems) {
            if (system.phase == phase) {
                system.step(world, system.entities);
            }
        }
    }
}

void stepTimers(World& world) {
    if (!world.locks.any()) {
        countDown(world.spottingGrace);
        countDown(world.battleGrace);
        countDown(world.menuDelay);
    }
    for (Effect& effect : world.effects) {
        ++effect.age;
    }
    std::erase_if(world.effects, [](const Effect& effect) { return effect.age >= Effect::lifetime; });
}

} // namespace

void step(World& world, const Controls& controls, GameFunctions* functions) {
    trackSteering(world, controls.input);
    stepScreen(world.screen);
    countDown(world.music.fadeTicksLeft);
    if (world.locks.stopsMap()) {
        return;
    }
    ++world.tick;
    stepTimers(world);
    testConditions(world, functions);
    armUnlockedGates(world);
    world.leaderWas = world.leader().position();
    const bool wasLed = world.leader().walk || world.leader().isSteered || world.jump;

    // The ground moves first, then those who stand on it.
    stepCarriers(world);
    stepTypes(world, {Phase::Deciding, Phase::Sliding});
    planRoutes(world);
    stepEntities(world, controls);
    stepLeader(world, withoutBarredAbilities(world, functions, controls));
    world.isDisturbed = false;

    stepPartyJump(world);
    stepPassage(world);
    stepTravel(world);
    stepRespawn(world);

    stepBoomerang(world);
    stepTypes(world, {Phase::Launching, Phase::Weighing, Phase::Collecting});
    fireContacts(world, controls, wasLed);

    stepFollowers(world);
    stepOutsideFade(world);
    stepCamera(world, controls);
}

void takeLock(World& world, Lock lock) {
    if (lock != Lock::Menu) {
        cancelAbility(world);
    }
    world.locks.take(lock);
    world.isSpared = false;
    world.prompt.reset();
}

} // namespace diorama
