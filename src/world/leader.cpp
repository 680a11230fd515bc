#include "world/leader.h"

#include "world/abilities/abilities.h"
#include "world/camera/steering.h"
#include "world/contacts.h"
#include "world/insides/doors.h"
#include "world/motion.h"
#include "world/party/members.h"
#include "world/solids.h"

namespace diorama {
namespace {

/// A softer landing, as at the foot of a kerb, makes no sound.
constexpr double quietestLanding = 6;

/// Where even the place that a fall returns to has no ground, the leader waits in the air for the player.
bool isHeldAloft(const World& world) {
    const Body& body = world.leader().body;
    return world.isSpared && !body.footing && (!world.respawn || world.respawn->isLastResort) &&
           !findGround(world, body.capsule, depthOfMapBelow(world, body.capsule.feet));
}

} // namespace

void stepLeader(World& world, const Controls& controls) {
    const bool hasControl = !world.locks.any() && !world.leader().walk;
    if (hasControl && (controls.input.held != ActionSet{} || controls.input.move != Stick{})) {
        world.isSpared = false;
    }
    if (world.jump || world.leader().isSteered || isHeldAloft(world)) {
        return;
    }
    if (hasControl && !world.ability && controls.pressed.has(Action::Switch)) {
        rotateParty(world);
    }

    Stride stride{.fullSpeed = world.game->movement.walkSpeed, .coasts = !hasControl};
    if (hasControl) {
        stride.velocity = steeringOf(world, controls.input) * stride.fullSpeed;
        stride.jump = controls.pressed.has(Action::Jump) && world.progress.vehicle.empty();
        if (stepAbility(world, controls, stride)) {
            return;
        }
    } else {
        world.leader().body.jumpWishTicks = 0;
    }

    const StrideResult result = stepWalker(world, world.leader(), stride);
    if (result.jumped) {
        world.reports.sound("jump");
    }
    if (result.landingSpeed > quietestLanding) {
        world.reports.sound("land");
        world.show(Effect::Kind::Dust, world.leader().position());
    }
}

void handControlTo(World& world, EntityIndex index) {
    cancelAbility(world);
    cancelWalk(world.entities[index]);
    world.leader().isResting = false;
    const Place partysPlace = world.leaderIndex == 0 ? world.place : world.entities[0].place;
    world.leaderIndex = index;
    world.leaderWas = world.leader().position();
    // A party that waits belongs where it was left, and the view goes back there with the control.
    for (EntityIndex member = 0; member < world.entities.size();
         member = member == 0 ? world.firstFollower() : member + 1) {
        world.entities[member].place = index == 0 ? Place::Everywhere : partysPlace;
    }
    if (index == 0) {
        setInside(world, partysPlace);
    }
    disarmOverlapped(world);
}

} // namespace diorama
